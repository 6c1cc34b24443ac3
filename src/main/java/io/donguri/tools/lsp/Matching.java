package io.donguri.tools.lsp;

/** How well a name fits what has been typed of it. */
final class Matching {
    private Matching() {}

    /** Whether the name has the typed letters in their order, in any case. */
    static boolean isAbbreviation(String typed, String name) {
        int matched = 0;
        for (int i = 0; i < name.length() && matched < typed.length(); i++) {
            matched += Character.toLowerCase(name.charAt(i)) == Character.toLowerCase(typed.charAt(matched)) ? 1 : 0;
        }
        return matched == typed.length();
    }

    /** Lower is better. */
    static int rank(String typed, String name) {
        return name.equals(typed) ? 0 : name.regionMatches(true, 0, typed, 0, typed.length()) ? 1 : 2;
    }
}
