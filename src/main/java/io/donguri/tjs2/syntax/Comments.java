package io.donguri.tjs2.syntax;

import io.donguri.runtime.Range;

/** Finds the ends of comments, which nest, and which count inside octets and skipped text too. */
final class Comments {
    private Comments() {}

    /** The offset after any comments that start at this one. */
    static int skip(String text, int start) {
        int at = start;
        while (true) {
            if (text.startsWith("/*", at)) {
                at = endOfBlock(text, at);
            } else if (text.startsWith("//", at)) {
                at = endOfLine(text, at);
            } else {
                return at;
            }
        }
    }

    static int endOfLine(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    /** Inner marks may overlap: in the reference one star both opens and closes when slashes flank it. */
    static int endOfBlock(String text, int start) {
        int depth = 1;
        for (int star = text.indexOf('*', start + 2); star >= 0; star = text.indexOf('*', star + 1)) {
            if (text.charAt(star - 1) == '/') {
                depth++;
            }
            if (text.startsWith("/", star + 1) && --depth == 0) {
                return star + 2;
            }
        }
        throw Scanner.unclosed("comment", new Range(start, text.length()));
    }
}
