package io.donguri.tjs2.library;

import io.donguri.runtime.Run;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** Cuts text into the elements of an array. */
final class Splitter {
    private Splitter() {}

    /** @param separator a RegExp, or a string of which each character separates */
    static void split(Run run, String text, Object separator, boolean dropEmpty, ValueList parts) {
        TjsObject object = Values.asObject(separator);
        RegExp regExp = object == null ? null : object.state(RegExp.class);
        if (regExp != null) {
            regExp.split(run, text, dropEmpty, parts);
            return;
        }
        String delimiters = Values.toText(separator);
        for (int start = 0, end; start <= text.length(); start = end + 1) {
            end = next(run, text, delimiters, start);
            if (end > start || !dropEmpty) {
                parts.add(run, text.substring(start, end));
            }
        }
    }

    /** A line ends with CR, LF or both; the last one need not. */
    static void lines(Run run, String text, ValueList lines) {
        for (int start = 0, end; start < text.length(); start = end + (text.startsWith("\r\n", end) ? 2 : 1)) {
            end = next(run, text, "\r\n", start);
            lines.add(run, text.substring(start, end));
        }
    }

    private static int next(Run run, String text, String delimiters, int from) {
        if (delimiters.length() == 1) {
            int found = text.indexOf(delimiters.charAt(0), from);
            int end = found < 0 ? text.length() : found;
            run.work(end - from + 1L);
            return end;
        }
        int at = from;
        for (; at < text.length(); at++) {
            run.work(delimiters.length() + 1L);
            if (delimiters.indexOf(text.charAt(at)) >= 0) {
                break;
            }
        }
        return at;
    }
}
