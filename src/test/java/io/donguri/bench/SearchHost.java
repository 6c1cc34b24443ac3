package io.donguri.bench;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeRelease;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.SquirrelEngineFactory;
import java.util.HashSet;
import java.util.Set;

/** The host's side of the path search in {@code src/bench/lifetimes}: a map, a guard and a list, as OpenTTD has them. */
public final class SearchHost {
    private static final int SIZE = 100;

    private SearchHost() {}

    static DonguriEngine newEngine(String lifetimes) {
        DonguriEngine made =
                new SquirrelEngineFactory().getScriptEngine(Options.none().with("lifetimes", lifetimes));
        made.put("World", World.class);
        made.put("TestMode", TestMode.class);
        made.put("TileList", TileList.class);
        return made;
    }

    @NativeClass
    public static final class World {
        private World() {}

        @NativeMember
        public static int size() {
            return SIZE;
        }

        @NativeMember
        public static boolean isLand(int tile) {
            int x = tile % SIZE;
            int y = tile / SIZE;
            return x > 0 && y > 0 && x < SIZE - 1 && y < SIZE - 1 && (x % 10 != 5 || (y + 3 * x) % 40 < 4);
        }

        @NativeMember
        public static int height(int tile) {
            return (tile * 0x9E3779B1) >>> 27;
        }
    }

    @NativeClass
    public static final class TestMode {
        private static int active;

        @NativeMember
        public TestMode() {
            active++;
        }

        @NativeRelease
        public void end() {
            if (--active < 0) {
                throw new IllegalStateException("a test mode ended twice");
            }
        }
    }

    @NativeClass
    public static final class TileList {
        private final Set<Integer> tiles = new HashSet<>();

        @NativeMember
        public TileList() {}

        @NativeMember
        public void add(int tile) {
            tiles.add(tile);
        }

        @NativeMember
        public boolean has(int tile) {
            return tiles.contains(tile);
        }

        @NativeMember
        public int count() {
            return tiles.size();
        }

        @NativeRelease
        public void free() {
            tiles.clear();
        }
    }
}
