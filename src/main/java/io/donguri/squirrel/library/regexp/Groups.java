package io.donguri.squirrel.library.regexp;

import io.donguri.runtime.Run;
import io.donguri.squirrel.library.regexp.Regexp.Match;
import org.jspecify.annotations.Nullable;

/**
 * What each group of one regexp last captured. As in the reference, nothing clears them between matches, and failed
 * attempts set them too. So a group that a match never enters shows its last span. The reference keeps an address,
 * which means nothing in another text; there the group is empty.
 */
final class Groups {
    private static final Match EMPTY = new Match(0, 0);

    private final int[] begins;
    private final int[] ends;
    private final @Nullable String[] texts;

    Groups(int count) {
        begins = new int[count];
        ends = new int[count];
        texts = new String[count];
    }

    /** A group that failed has an end before its begin. */
    void set(int group, String text, int begin, int end) {
        begins[group] = begin;
        ends[group] = end;
        texts[group] = text;
    }

    Match spanIn(Run run, int group, String text) {
        run.scan(text);
        return ends[group] > begins[group] && text.equals(texts[group]) ? new Match(begins[group], ends[group]) : EMPTY;
    }
}
