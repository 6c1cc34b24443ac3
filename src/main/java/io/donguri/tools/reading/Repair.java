package io.donguri.tools.reading;

import org.jspecify.annotations.Nullable;

/**
 * A change that may mend a text: an insertion, and blanks in place of what follows it. Blanks keep the line breaks.
 *
 * @param length of what is blanked
 * @param cause what to tell the author, if the mistake lies elsewhere than the error shows
 * @param origin where that mistake lies; -1 if there is no cause
 */
record Repair(
        int position,
        String insertion,
        int length,
        @Nullable String cause,
        int origin) {
    static Repair inserting(int position, String insertion) {
        return new Repair(position, insertion, 0, null, -1);
    }

    static Repair replacing(int start, int end, String insertion) {
        return new Repair(start, insertion, end - start, null, -1);
    }

    Repair because(String what, int where) {
        return new Repair(position, insertion, length, what, where);
    }

    String applyTo(String text) {
        StringBuilder result = new StringBuilder(text.length() + insertion.length());
        result.append(text, 0, position).append(insertion);
        for (int i = position; i < position + length; i++) {
            char c = text.charAt(i);
            result.append(c == '\n' || c == '\r' ? c : ' ');
        }
        return result.append(text, position + length, text.length()).toString();
    }

    /** Where a position of the repaired text was before. */
    int before(int repaired) {
        return repaired <= position ? repaired : Math.max(position, repaired - insertion.length());
    }
}
