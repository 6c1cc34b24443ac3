package io.donguri.tools;

/** Writes a string as a literal of either language. */
public final class Quoting {
    private Quoting() {}

    /** Past {@code longest} chars, it only says how many more there are. */
    public static String quoted(String text, int longest) {
        StringBuilder quoted = new StringBuilder("\"");
        int shown = Math.min(text.length(), longest);
        shown -= shown < text.length() && Character.isLowSurrogate(text.charAt(shown)) ? 1 : 0;
        for (char c : text.substring(0, shown).toCharArray()) {
            switch (c) {
                case '"', '\\' -> quoted.append('\\').append(c);
                case '\n' -> quoted.append("\\n");
                case '\r' -> quoted.append("\\r");
                case '\t' -> quoted.append("\\t");
                default ->
                    quoted.append(Character.isISOControl(c) ? String.format("\\x%04x", (int) c) : String.valueOf(c));
            }
        }
        return quoted + "\"" + (shown < text.length() ? "... " + (text.length() - shown) + " more" : "");
    }
}
