package io.donguri.runtime.text;

import io.donguri.runtime.Run;

/** Finds one string in another without leaving the run's limits behind: the JDK's search is quadratic at worst. */
public final class TextSearch {
    private static final long MOST_UNCHECKED_COMPARISONS = 1 << 26;

    private static final int FIRST_STRETCH = 32;

    private TextSearch() {}

    /** A rope is copied only as far as it is searched. */
    public static int indexOf(Run run, CharSequence text, String wanted, int from) {
        if (text instanceof String flat) {
            return indexOf(run, flat, wanted, from);
        }
        for (long at = from, stretch = (long) FIRST_STRETCH + wanted.length();
                at < text.length();
                at += stretch, stretch *= 2) {
            int end = (int) Math.min(text.length(), at + stretch + wanted.length());
            int found = indexOf(run, text.subSequence((int) at, end).toString(), wanted, 0);
            if (found >= 0) {
                return (int) at + found;
            }
        }
        return -1;
    }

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
