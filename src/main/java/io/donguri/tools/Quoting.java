package io.donguri.tools;

import io.donguri.runtime.text.ByteText;
import java.util.HexFormat;

/** Writes a string as a literal of either language. */
public final class Quoting {
    private Quoting() {}

    /** Past {@code longest} chars, it only says how many more there are. */
    public static String quoted(String text, int longest) {
        return quoted(text, longest, false);
    }

    /** With {@code wasBytes}, {@link ByteText} has decoded the text, so its escapes must spell bytes. */
    public static String quoted(String text, int longest, boolean wasBytes) {
        StringBuilder quoted = new StringBuilder("\"");
        int shown = Math.min(text.length(), longest);
        shown -= shown < text.length() && Character.isLowSurrogate(text.charAt(shown)) ? 1 : 0;
        boolean isInHex = false;
        for (int c : text.substring(0, shown).codePoints().toArray()) {
            int named = "\"\\\n\r\t".indexOf(c);
            // The dialects differ in how many digits an escape takes, so none may follow one.
            isInHex = named < 0 && (isUnprintable(c) || (isInHex && HexFormat.isHexDigit(c)));
            if (isInHex) {
                String units = wasBytes ? ByteText.encode(Character.toString(c)) : Character.toString(c);
                units.chars().forEach(unit -> quoted.append(String.format("\\x%02x", unit)));
            } else if (named >= 0) {
                quoted.append('\\').append("\"\\nrt".charAt(named));
            } else {
                quoted.appendCodePoint(c);
            }
        }
        return quoted + "\"" + (shown < text.length() ? "... " + (text.length() - shown) + " more" : "");
    }

    private static boolean isUnprintable(int c) {
        return Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE;
    }
}
