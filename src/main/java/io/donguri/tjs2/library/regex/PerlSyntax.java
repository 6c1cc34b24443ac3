package io.donguri.tjs2.library.regex;

import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import org.jcodings.Encoding;
import org.jcodings.exception.JCodingsException;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.constants.SyntaxProperties;
import org.joni.exception.JOniException;

/** Compiles the Perl syntax of Oniguruma, which has grown since joni was ported from it. */
final class PerlSyntax {
    /** joni's compiler recurses on groups, and is slow on very long patterns without being interruptible. */
    private static final int MAX_NESTING = 200;

    private static final int MAX_LENGTH = 100_000;

    /** Each use of a Unicode class such as {@code \p{L}}, and any class that ignores case, may compile to its own table of some kilobytes. */
    private static final int MAX_TABLES = 500;

    private static final int CHARACTERS_PER_TABLE = MAX_LENGTH / MAX_TABLES;

    private static final Syntax SYNTAX = new Syntax(
            "TJS2",
            (SyntaxProperties.GNU_REGEX_OP & ~SyntaxProperties.OP_ESC_LTGT_WORD_BEGIN_END)
                    | SyntaxProperties.OP_QMARK_NON_GREEDY
                    | SyntaxProperties.OP_ESC_OCTAL3
                    | SyntaxProperties.OP_ESC_X_BRACE_HEX8
                    | SyntaxProperties.OP_ESC_CONTROL_CHARS
                    | SyntaxProperties.OP_ESC_C_CONTROL,
            SyntaxProperties.OP2_QMARK_GROUP_EFFECT
                    | SyntaxProperties.OP2_OPTION_PERL
                    | SyntaxProperties.OP2_PLUS_POSSESSIVE_REPEAT
                    | SyntaxProperties.OP2_PLUS_POSSESSIVE_INTERVAL
                    | SyntaxProperties.OP2_ESC_P_BRACE_CHAR_PROPERTY
                    | SyntaxProperties.OP2_ESC_P_BRACE_CIRCUMFLEX_NOT
                    | SyntaxProperties.OP2_ESC_CAPITAL_K_KEEP
                    | SyntaxProperties.OP2_ESC_CAPITAL_X_EXTENDED_GRAPHEME_CLUSTER
                    | SyntaxProperties.OP2_QMARK_LPAREN_CONDITION
                    | SyntaxProperties.OP2_QMARK_TILDE_ABSENT,
            0,
            SyntaxProperties.GNU_REGEX_BV | SyntaxProperties.DIFFERENT_LEN_ALT_LOOK_BEHIND,
            Option.SINGLELINE,
            Syntax.Perl.metaCharTable);

    private final String source;
    private final StringBuilder out = new StringBuilder();
    private int at;
    private boolean inClass;
    private int tables;

    PerlSyntax(String source) {
        this.source = source;
    }

    Regex compile(boolean ignoreCase, Encoding encoding) {
        if (source.length() > MAX_LENGTH) {
            throw invalid("the pattern is longer than " + MAX_LENGTH + " characters");
        }
        byte[] bytes = Patterns.encode(respelled(ignoreCase));
        if (tables > MAX_TABLES) {
            throw invalid("the pattern names more than " + MAX_TABLES + " Unicode or case-insensitive classes");
        }
        int options = Option.CAPTURE_GROUP | Option.FIND_NOT_EMPTY | (ignoreCase ? Option.IGNORECASE : 0);
        try {
            return new Regex(bytes, 0, bytes.length, options, encoding, SYNTAX, WarnCallback.NONE);
        } catch (JOniException | JCodingsException e) {
            throw invalid(String.valueOf(e.getMessage()).replace("\0", ""));
        } catch (StackOverflowError e) {
            throw invalid("the pattern is nested too deeply");
        }
    }

    /** The memory that the compiled pattern holds, as the length of a plain pattern that would hold as much. */
    int weight() {
        return source.length() + tables * CHARACTERS_PER_TABLE;
    }

    private static ScriptError invalid(String reason) {
        return ScriptError.of("invalid regular expression: " + reason);
    }

    /** The pattern with the escapes that joni lacks, or would take as single bytes, spelled another way. */
    private String respelled(boolean ignoreCase) {
        boolean foldsCase = ignoreCase;
        int depth = 0;
        while (at < source.length()) {
            char c = source.charAt(at++);
            if (c == '\\' && at < source.length()) {
                escape(source.charAt(at++));
                continue;
            }
            out.append(c);
            if (inClass) {
                classMember(c);
            } else if (c == '[') {
                inClass = true;
                tables += foldsCase ? 1 : 0;
                copyIfNext("^");
                copyIfNext("]");
            } else if (c == '?' && source.startsWith("(", at - 2)) {
                for (int i = at; i < source.length() && Character.isLetter(source.charAt(i)); i++) {
                    foldsCase |= source.charAt(i) == 'i';
                }
            } else if (c == ')') {
                depth--;
            } else if (c == '(' && ++depth > MAX_NESTING) {
                throw invalid("groups are nested more than " + MAX_NESTING + " deep");
            }
        }
        // Refusing empty matches makes joni keep groups on its stack, which it forgets to allocate for a pattern that
        // never backtracks. An empty lookahead makes it allocate one; the line break ends a comment under (?x).
        return source.indexOf('(') < 0 ? out.toString() : out + (source.indexOf('#') < 0 ? "(?=)" : "(?x)\n(?=)");
    }

    private void classMember(char c) {
        if (c == '[' && copyIfNext(":")) {
            tables++;
            while (at < source.length() && (source.charAt(at) == '^' || Character.isLetter(source.charAt(at)))) {
                out.append(source.charAt(at++));
            }
            copyIfNext(":]");
        }
        inClass = c != ']';
    }

    private void escape(char letter) {
        // A grapheme cluster is made of some twenty classes.
        tables += letter == 'X' ? 20 : (inClass ? "pPwW" : "pP").indexOf(letter) >= 0 ? 1 : 0;
        if (letter == 'x' && !source.startsWith("{", at)) {
            code(digits(16, 2));
        } else if (letter == '0') {
            code(digits(8, 2));
        } else if (letter == 'Q' && !inClass) {
            int end = source.indexOf("\\E", at);
            source.substring(at, end < 0 ? source.length() : end).codePoints().forEach(this::code);
            at = end < 0 ? source.length() : end + 2;
        } else if (inClass) {
            out.append('\\').append(letter);
        } else {
            out.append(
                    switch (letter) {
                        case 'N' -> "[^\\n]";
                        case 'O' -> "(?s:.)";
                        case 'R' -> "(?>\\r\\n|[\\n-\\r\\x{85}\\x{2028}\\x{2029}])";
                        default -> "\\" + letter;
                    });
        }
    }

    private int digits(int radix, int most) {
        int value = 0;
        int end = Math.min(source.length(), at + most);
        for (; at < end && Ascii.digit(source.charAt(at), radix) >= 0; at++) {
            value = value * radix + Ascii.digit(source.charAt(at), radix);
        }
        return value;
    }

    private void code(int codePoint) {
        out.append("\\x{").append(Integer.toHexString(codePoint)).append('}');
    }

    private boolean copyIfNext(String text) {
        boolean next = source.startsWith(text, at);
        if (next) {
            out.append(text);
            at += text.length();
        }
        return next;
    }
}
