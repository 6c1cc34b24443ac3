package io.donguri.runtime.text;

import io.donguri.runtime.Run;

/** Finds one string in another without leaving the run's limits behind: the JDK's search is quadratic at worst. */
public final class TextSearch {
    private static final long MOST_UNCHECKED_COMPARISONS = 1 << 26;

    private TextSearch() {}

    public static int indexOf(Run run, String text, String wanted, int from) {
        if ((long) (text.length() - from) * wanted.length() <= MOST_UNCHECKED_COMPARISONS) {
            int found = text.indexOf(wanted, from);
            run.work(Math.max(0L, (found < 0 ? text.length() : found) - from) * wanted.length());
            return found;
        }
        char first = wanted.charAt(0);
        int at = text.indexOf(first, from);
        while (at >= 0 && !text.startsWith(wanted, at)) {
            run.work(wanted.length());
            at = text.indexOf(first, at + 1);
        }
        run.work((at < 0 ? text.length() : at) - from);
        return at;
    }
}
