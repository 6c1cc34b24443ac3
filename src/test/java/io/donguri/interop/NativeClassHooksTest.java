package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeError;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeProperty;
import io.donguri.api.NativeRelease;
import io.donguri.api.ScriptValue;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What native classes have in one language only: Squirrel's metamethods and TJS2's {@code invalidate}. */
class NativeClassHooksTest {
    @NativeClass
    static class Pair {
        final Map<String, Long> members = new LinkedHashMap<>();
        int releases;

        @NativeMember
        Pair(long a, long b) {
            members.put("a", a);
            members.put("b", b);
        }

        @NativeMember("_cloned")
        Pair(Pair original) {
            members.putAll(original.members);
        }

        @NativeMember("_get")
        long get(String key) {
            if (!members.containsKey(key)) {
                throw NativeError.throwing(null);
            }
            return members.get(key);
        }

        @NativeMember("_set")
        void set(String key, long value) {
            if (members.replace(key, value) == null) {
                throw NativeError.throwing(null);
            }
        }

        @NativeMember("_nexti")
        String next(String previous) {
            return previous == null ? "a" : previous.equals("a") ? "b" : null;
        }

        @NativeMember("_add")
        Pair plus(Pair other) {
            return new Pair(get("a") + other.get("a"), get("b") + other.get("b"));
        }

        @NativeMember("_tostring")
        String text() {
            return members.toString();
        }

        @NativeProperty
        long sum() {
            return get("a") + get("b");
        }

        @NativeRelease
        void release() {
            releases++;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SQUIRREL", "SQUIRREL2"})
    void metamethodsWorkBesideProperties(Lang lang) throws Exception {
        DonguriEngine engine = lang.newEngine();
        engine.put("Pair", Pair.class);
        assertEquals("a1 b2 3 {a=11, b=22}", engine.eval("""
                p <- Pair(0, 0);
                p.a = 1;
                p["b"] = 2;
                local seen = "";
                foreach (key, value in p) seen += key + value + " ";
                seen + p.sum + " " + (p + Pair(10, 20))"""));
        assertEquals(
                "the index 'c' does not exist",
                assertThrows(DonguriException.class, () -> engine.eval("p.c")).reason());
        assertEquals(true, engine.eval("\"sum\" in p"));
    }

    @ParameterizedTest
    @EnumSource(names = {"SQUIRREL", "SQUIRREL2"})
    void aCloneGetsAJavaObjectOfItsOwn(Lang lang) throws Exception {
        DonguriEngine engine = lang.newEngine();
        engine.put("Pair", Pair.class);
        assertEquals(
                List.of(3L, 12L),
                engine.eval("local p = Pair(1, 2); local q = clone p; q.a = 10; return [p.sum, q.sum];"));
    }

    @Test
    void aTjs2ClassMayHaveTwoNativeBases() throws Exception {
        DonguriEngine engine = Lang.TJS2.newEngine();
        engine.put("Pair", Pair.class);
        engine.put("Test", NativeClassTest.Cell.class);
        assertEquals(28L, engine.eval("""
                class Both extends Pair, Test {
                    function Both() { Pair(1, 2); Test(5); }
                }
                var both = new Both();
                both.sum + both.square"""));
    }

    @Test
    void invalidateReleasesOnceAfterFinalize() throws Exception {
        DonguriEngine engine = Lang.TJS2.newEngine();
        engine.put("Pair", Pair.class);
        Pair pair = ((ScriptValue) engine.eval("""
                var last;
                class Kept extends Pair {
                    function Kept() { super.Pair(1, 2); }
                    function finalize() { global.last = sum; super.finalize(); }
                }
                var p = new Kept();
                p""")).as(Pair.class);
        engine.eval("invalidate p; invalidate p;");
        assertEquals(List.of(3L, 1), List.of(engine.get("last"), pair.releases));
        engine.close();
        assertEquals(1, pair.releases);
    }
}
