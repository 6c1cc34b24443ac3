package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integerOrNull;
import static io.donguri.squirrel.library.Arguments.real;

import io.donguri.runtime.Profile;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.text.CFormat;
import io.donguri.runtime.value.StandIn;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Version;

/** One call of {@code format} or {@code printf}. */
final class Formatter {
    private static final int MAX_DIGITS = 2;
    private static final int MAX_SPECIFICATION = 20;

    /** Formatting a number makes some hundred bytes of garbage. */
    private static final int WORK_PER_CONVERSION = 8;

    private final String pattern;
    private final Build build;
    private final Profile profile;
    private int at;

    private Formatter(String pattern, Build build) {
        this.build = build;
        this.profile = build.profile();
        this.pattern = build.version().isAtLeast(Version.V3_1) ? pattern : profile.asInC(pattern);
    }

    /** @param args the pattern, then its values */
    static String format(Run run, Object[] args, Build build) {
        return new Formatter((String) args[0], build).expand(run, args);
    }

    private String expand(Run run, Object[] args) {
        StringBuilder out = new StringBuilder();
        int next = 1;
        for (int mark = pattern.indexOf('%'); mark >= 0; mark = pattern.indexOf('%', at)) {
            out.append(pattern, at, mark);
            at = mark + 1;
            if (accept('%')) {
                out.append('%');
            } else if (next == args.length) {
                String word = build.version().isAtLeast(Version.V3_2) ? "parameters" : "paramters";
                throw ScriptError.of("not enough " + word + " for the given format string");
            } else {
                run.work(WORK_PER_CONVERSION);
                String piece = convert(specification(), args[next++]);
                run.checkSize((long) out.length() + piece.length() + pattern.length() - at);
                out.append(piece);
            }
        }
        run.work(out.length());
        return out.append(pattern, at, pattern.length()).toString();
    }

    private CFormat specification() {
        int start = at;
        while ("-+ #0".indexOf(peek()) >= 0) {
            at++;
        }
        String flags = pattern.substring(start, at);
        int width = number("width");
        int precision = accept('.') ? number("precision") : CFormat.DEFAULT_PRECISION;
        if (at - start > MAX_SPECIFICATION) {
            throw ScriptError.of("format too long");
        }
        return new CFormat(flags, width, precision);
    }

    private int number(String what) {
        int value = 0;
        for (int digits = 0; Ascii.isDigit(peek()); digits++) {
            if (digits == MAX_DIGITS) {
                throw ScriptError.of(what + " format too long");
            }
            value = value * 10 + (pattern.charAt(at++) - '0');
        }
        return value;
    }

    private String convert(CFormat format, Object value) {
        char conversion = peek();
        at++;
        switch (conversion) {
            case 's' -> {
                if (value instanceof String text) {
                    return format.string(profile.asInC(text));
                }
                throw expected("string");
            }
            case 'd', 'i', 'o', 'u', 'x', 'X', 'c' -> {
                Long integer = integerOrNull(value, build);
                if (integer == null) {
                    throw expected("integer");
                }
                if (conversion == 'c') {
                    return format.character(profile.charOf(integer));
                }
                boolean showsLowBits = profile.narrowIntegers() && conversion != 'd' && conversion != 'i';
                return format.integer(conversion, showsLowBits ? Integer.toUnsignedLong(integer.intValue()) : integer);
            }
            case 'f', 'e', 'E', 'g', 'G' -> {
                if (Values.isNumber(StandIn.plain(value))) {
                    return format.floating(conversion, real(profile, value));
                }
                throw expected("float");
            }
            default -> throw ScriptError.of("invalid format");
        }
    }

    private static ScriptError expected(String type) {
        return ScriptError.of(type + " expected for the specified format");
    }

    private char peek() {
        return at < pattern.length() ? pattern.charAt(at) : '\0';
    }

    private boolean accept(char c) {
        boolean found = peek() == c;
        at += found ? 1 : 0;
        return found;
    }
}
