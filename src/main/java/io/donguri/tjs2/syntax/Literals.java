package io.donguri.tjs2.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.NumberReader;
import io.donguri.tjs2.value.Octet;
import java.io.ByteArrayOutputStream;
import org.antlr.v4.runtime.Token;

/** Gives the values that literal tokens stand for. */
final class Literals {
    private Literals() {}

    static Object value(Token token) {
        return switch (token.getType()) {
            case Tjs2Lexer.NUMBER -> number(token);
            case Tjs2Lexer.STRING_LITERAL -> {
                String text = token.getText();
                yield unescape(text.substring(1, text.length() - 1), text.charAt(0));
            }
            case Tjs2Lexer.OCTET_LITERAL -> octet(token.getText());
            case Tjs2Lexer.TRUE -> 1L;
            case Tjs2Lexer.FALSE -> 0L;
            case Tjs2Lexer.NULL -> Nil.NULL;
            case Tjs2Lexer.NAN -> Double.NaN;
            case Tjs2Lexer.INFINITY -> Double.POSITIVE_INFINITY;
            default -> Nil.VOID;
        };
    }

    static Number number(Token token) {
        Number number = NumberReader.read(token.getText());
        if (number == null) {
            throw new SyntaxError("'" + token.getText() + "' is not a number", Ranges.of(token));
        }
        return number;
    }

    /** Decodes the inside of a string, in which a pair of bare quotes joins two neighbouring literals. */
    static String unescape(String raw, char quote) {
        String text = unifyLineEnds(raw);
        if (text.indexOf('\\') < 0 && text.indexOf(quote) < 0) {
            return text;
        }
        StringBuilder result = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at++);
            if (c == quote) {
                at = text.indexOf(quote, at) + 1;
            } else if (c == '\\' && at < text.length()) {
                at = appendEscape(text, at, result);
            } else {
                result.append(c);
            }
        }
        return result.toString();
    }

    static String unifyLineEnds(String text) {
        return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static int appendEscape(String text, int start, StringBuilder result) {
        char letter = text.charAt(start);
        int at = start + 1;
        if (letter != 'x' && letter != 'X' && letter != '0') {
            int control = "abtnvfr".indexOf(letter);
            result.append(control < 0 ? letter : (char) (7 + control));
            return at;
        }
        int radix = letter == '0' ? 8 : 16;
        int end = letter == '0' ? text.length() : Math.min(text.length(), at + 4);
        int code = 0;
        for (int digit; at < end && (digit = Ascii.digit(text.charAt(at), radix)) >= 0; at++) {
            code = code * radix + digit;
        }
        if ((char) code != 0) {
            result.append((char) code);
        }
        return at;
    }

    /** Hex digits pair up across anything but a comma. */
    private static Octet octet(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int lone = -1;
        for (int at = 2; at < text.length(); at++) {
            at = Comments.skip(text, at);
            int digit = Ascii.digit(text.charAt(at), 16);
            if (lone < 0) {
                lone = digit;
            } else if (digit >= 0 || text.charAt(at) == ',' || at == text.length() - 1) {
                bytes.write(digit < 0 ? lone : lone << 4 | digit);
                lone = -1;
            }
        }
        return new Octet(bytes.toByteArray());
    }
}
