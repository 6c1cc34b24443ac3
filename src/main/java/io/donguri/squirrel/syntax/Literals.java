package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Range;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.text.ByteText;
import io.donguri.squirrel.syntax.SquirrelParser.ScalarContext;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Version;
import java.util.HexFormat;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Checks and decodes the tokens of numbers, characters and strings. */
final class Literals {
    private static final String ESCAPES = "tabnrvf0\\\"'";
    private static final String ESCAPED = "\t\007\b\n\r\013\f\0\\\"'";

    private Literals() {}

    /** The value of a constant or an enum member. */
    static Object scalar(ScalarContext scalar, Build build) {
        return switch (scalar.value.getType()) {
            case SquirrelLexer.TRUE -> true;
            case SquirrelLexer.FALSE -> false;
            case SquirrelLexer.STRING -> string(scalar.value, build);
            default -> number(scalar.sign, scalar.value, build);
        };
    }

    /** The {@code Long} or {@code Double} of an INTEGER or FLOAT token, after its {@code -} or {@code ~} if any. */
    static Object number(@Nullable Token sign, Token token, Build build) {
        if (token.getType() == SquirrelLexer.FLOAT) {
            double value = build.profile().round(floating(token));
            return sign == null ? value : -value;
        }
        long value = integer(token, build);
        return build.profile().wrap(sign == null ? value : sign.getType() == SquirrelLexer.MINUS ? -value : ~value);
    }

    static String string(Token token, Build build) {
        String text = token.getText();
        return text.charAt(0) == '@'
                ? build.profile().toScript(text.substring(2, text.length() - 1).replace("\"\"", "\""))
                : unescape(text, token.getStartIndex(), build);
    }

    private static long integer(Token token, Build build) {
        String text = token.getText();
        if (text.charAt(0) == '\'') {
            String character = unescape(text, token.getStartIndex(), build);
            if (character.length() != 1) {
                String unit = build.profile().byteStrings() ? "byte (strings=bytes)" : "character";
                throw new SyntaxError("a character literal must hold exactly one " + unit, Ranges.of(token));
            }
            return build.profile().codeOf(character.charAt(0));
        }
        char second = text.length() > 1 && text.charAt(0) == '0' ? text.charAt(1) : '9';
        int radix = second == 'x' || second == 'X' ? 16 : second <= '7' ? 8 : 10;
        int hexDigits = build.profile().narrowIntegers() ? 8 : 16;
        if (radix == 16 && text.length() > 2 + hexDigits) {
            throw new SyntaxError("a hexadecimal number has at most " + hexDigits + " digits", Ranges.of(token));
        }
        long value = 0;
        for (int i = radix == 16 ? 2 : 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) {
                throw new SyntaxError("an octal number has only the digits 0 to 7", part(token.getStartIndex() + i, 1));
            }
            value = value * radix + digit; // wraps, as in the reference
        }
        return value;
    }

    /** The token may run on past the number, as in {@code 1.2.3}; the rest is ignored. */
    private static double floating(Token token) {
        String text = token.getText();
        int end = text.length();
        boolean hasPoint = false;
        boolean hasExponent = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean exponent = c == 'e' || c == 'E';
            if (c == '.' ? hasPoint || hasExponent : exponent && hasExponent) {
                end = Math.min(end, i);
            }
            hasPoint |= c == '.';
            hasExponent |= exponent;
            if (exponent) {
                int digit = text.startsWith("+", i + 1) || text.startsWith("-", i + 1) ? i + 2 : i + 1;
                if (digit == text.length() || !Character.isDigit(text.charAt(digit))) {
                    throw new SyntaxError("the exponent has no digits", part(token.getStartIndex() + i, digit - i));
                }
            }
        }
        return Double.parseDouble(text.substring(0, end));
    }

    private static String unescape(String quoted, int position, Build build) {
        Profile profile = build.profile();
        int end = quoted.length() - 1;
        if (quoted.indexOf('\\') < 0) {
            return profile.toScript(quoted.substring(1, end));
        }
        StringBuilder out = new StringBuilder(end);
        int i = 1;
        for (int mark = quoted.indexOf('\\'); mark >= 0; mark = quoted.indexOf('\\', i)) {
            out.append(profile.toScript(quoted.substring(i, mark)));
            int escapePosition = position + mark;
            char kind = quoted.charAt(mark + 1);
            i = mark + 2;
            if (ESCAPES.indexOf(kind) >= 0) {
                out.append(ESCAPED.charAt(ESCAPES.indexOf(kind)));
                continue;
            }
            int first = i;
            int maxDigits = maxDigits(kind, build, escapePosition);
            while (i < first + maxDigits && HexFormat.isHexDigit(quoted.charAt(i))) {
                i++;
            }
            if (i == first) {
                throw new SyntaxError("expected hexadecimal digits after '\\" + kind + "'", part(escapePosition, 2));
            }
            int code = HexFormat.fromHexDigits(quoted, first, i);
            if (kind == 'x') {
                out.append(profile.charOf(code));
            } else if (Character.isValidCodePoint(code)) { // the reference drops any other
                out.append(profile.byteStrings() ? utf8(code) : Character.toString(code));
            }
        }
        return out.append(profile.toScript(quoted.substring(i, end))).toString();
    }

    /** The reference encodes half of a surrogate pair like any other code. */
    private static String utf8(int code) {
        if (code < Character.MIN_SURROGATE || code > Character.MAX_SURROGATE) {
            return ByteText.encode(Character.toString(code));
        }
        return new String(new char[] {0xED, (char) (0x80 | ((code >> 6) & 0x3F)), (char) (0x80 | (code & 0x3F))});
    }

    private static int maxDigits(char kind, Build build, int position) {
        if (kind == 'x') {
            return build.version().isAtLeast(Version.V3_1) ? 2 : 4;
        }
        if (build.version().isAtLeast(Version.V3_1) && (kind == 'u' || kind == 'U')) {
            return kind == 'u' && build.version() != Version.V3_1 ? 4 : 8; // 3.1 does not tell the two apart
        }
        throw new SyntaxError("unknown escape '\\" + kind + "'", part(position, 2));
    }

    private static Range part(int position, int length) {
        return new Range(position, position + length);
    }
}
