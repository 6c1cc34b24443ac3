package io.donguri.tools.lint;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Tells a slip of the finger from another name. */
final class Spelling {
    /** Any other char makes a sibling. */
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

    private Spelling() {}

    /** Whether one char added, dropped or changed, or two neighbours swapped, makes the one of the other. */
    static boolean isOneEdit(String a, String b) {
        if (Math.abs(a.length() - b.length()) > 1 || a.equals(b)) {
            return false;
        }
        int from = commonPrefix(a, b);
        int rest = commonSuffix(a, b, from);
        int inA = a.length() - from - rest;
        int inB = b.length() - from - rest;
        return (inA <= 1 && inB <= 1)
                || (inA == 2
                        && inB == 2
                        && a.charAt(from) == b.charAt(from + 1)
                        && a.charAt(from + 1) == b.charAt(from));
    }

    /** The known names that are one edit away. It tries each edit, so the number of known names does not matter. */
    static Set<String> neighbours(String name, Predicate<String> isKnown) {
        Set<String> found = new TreeSet<>();
        Consumer<StringBuilder> offer = edited -> {
            String near = edited.toString();
            if (isKnown.test(near) && !near.equals(name)) {
                found.add(near);
            }
        };
        for (int at = 0; at <= name.length(); at++) {
            tryLetters(new StringBuilder(name).insert(at, '_'), at, offer);
            if (at < name.length()) {
                tryLetters(new StringBuilder(name), at, offer);
                offer.accept(new StringBuilder(name).deleteCharAt(at));
                offer.accept(new StringBuilder(name).deleteCharAt(at).insert(Math.max(at - 1, 0), name.charAt(at)));
            }
        }
        return found;
    }

    private static void tryLetters(StringBuilder name, int at, Consumer<StringBuilder> offer) {
        for (int i = 0; i < LETTERS.length(); i++) {
            name.setCharAt(at, LETTERS.charAt(i));
            offer.accept(name);
        }
    }

    /** For two names one edit apart: whether they are as {@code slot1} and {@code slot2}, or {@code posX} and {@code posY}. */
    static boolean areSiblings(String a, String b) {
        int from = commonPrefix(a, b);
        int rest = commonSuffix(a, b, from);
        String differing = a.substring(from, a.length() - rest) + b.substring(from, b.length() - rest);
        boolean isWholeWord = startsWord(a, from)
                && startsWord(b, from)
                && startsWord(a, a.length() - rest)
                && startsWord(b, b.length() - rest);
        return differing.chars().anyMatch(c -> Character.isDigit(c) || c > 0x7F)
                || (isWholeWord && !differing.equals("_") && !a.equalsIgnoreCase(b))
                || (from == 0 && differing.matches("_|[gs]{2}|[GS]{2}"));
    }

    private static boolean startsWord(String name, int at) {
        return at == 0
                || at == name.length()
                || name.charAt(at) == '_'
                || name.charAt(at - 1) == '_'
                || (Character.isUpperCase(name.charAt(at)) && !name.equals(name.toUpperCase(Locale.ROOT)));
    }

    private static int commonPrefix(String a, String b) {
        int length = 0;
        while (length < Math.min(a.length(), b.length()) && a.charAt(length) == b.charAt(length)) {
            length++;
        }
        return length;
    }

    private static int commonSuffix(String a, String b, int prefix) {
        int length = 0;
        while (prefix + length < Math.min(a.length(), b.length())
                && a.charAt(a.length() - 1 - length) == b.charAt(b.length() - 1 - length)) {
            length++;
        }
        return length;
    }
}
