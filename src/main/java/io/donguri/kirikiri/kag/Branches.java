package io.donguri.kirikiri.kag;

import io.donguri.tjs2.value.Dictionary;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** The {@code if}s that are open, in the terms that bookmarks have for them. */
final class Branches {
    private static final int NONE = -1;

    /** @param skippedOutside the level from which text was skipped when it began */
    private record Open(int skippedOutside, boolean wasTaken) {}

    private final Deque<Open> open = new ArrayDeque<>();

    /** The level of the outermost branch that is not taken. */
    private int skippedFrom = NONE;

    boolean isSkipping() {
        return skippedFrom != NONE;
    }

    int depth() {
        return open.size();
    }

    void begin(BooleanSupplier test) {
        boolean isLive = !isSkipping();
        open.add(new Open(skippedFrom, false));
        if (isLive) {
            skippedFrom = open.size();
            alternative(test);
        }
    }

    /** For {@code elsif} and {@code else}. Outside an {@code if}, they do nothing. */
    void alternative(BooleanSupplier test) {
        Open last = open.peekLast();
        if (last != null && last.wasTaken) {
            skippedFrom = open.size();
        } else if (last != null && skippedFrom == open.size() && test.getAsBoolean()) {
            open.pollLast();
            open.add(new Open(last.skippedOutside, true));
            skippedFrom = NONE;
        }
    }

    void end() {
        Open last = open.pollLast();
        skippedFrom = last == null ? skippedFrom : last.skippedOutside;
    }

    Branches copy() {
        Branches copy = new Branches();
        copy.open.addAll(open);
        copy.skippedFrom = skippedFrom;
        return copy;
    }

    void storeIn(Dictionary mark) {
        mark.define("ExcludeLevel", (long) skippedFrom);
        mark.define("IfLevel", (long) open.size());
        mark.define(
                "ExcludeLevelStack",
                open.stream()
                        .map(each -> HexFormat.of().toHexDigits(each.skippedOutside))
                        .collect(Collectors.joining()));
        mark.define(
                "IfLevelExecutedStack",
                open.stream().map(each -> each.wasTaken ? "1" : "0").collect(Collectors.joining()));
    }

    /** Older bookmarks have none of these keys. */
    static Branches restored(Bookmark mark) {
        Branches branches = new Branches();
        String levels = mark.text("ExcludeLevelStack");
        String taken = mark.text("IfLevelExecutedStack");
        if (levels.length() != 8 * taken.length() || !levels.chars().allMatch(HexFormat::isHexDigit)) {
            throw Bookmark.malformed("its stacks of open ifs do not fit each other");
        }
        for (int i = 0; i < taken.length(); i++) {
            branches.open.add(new Open(HexFormat.fromHexDigits(levels, 8 * i, 8 * i + 8), taken.charAt(i) == '1'));
        }
        branches.skippedFrom = mark.has("ExcludeLevel") ? mark.integer("ExcludeLevel") : NONE;
        return branches;
    }
}
