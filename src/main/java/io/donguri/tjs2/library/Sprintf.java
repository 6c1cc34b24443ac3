package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.text.CFormat;
import io.donguri.tjs2.value.Values;

/** The string method {@code sprintf}: {@code %[one of - + #][0][width|*][.precision|*]} and a conversion. */
final class Sprintf {
    /** The reference's bound on the width and precision of a number together. */
    private static final int WIDEST_NUMBER = 900;

    /** Formatting a number makes some hundred bytes of garbage. */
    private static final int WORK_PER_DIRECTIVE = 8;

    private static final long FROM_ARGUMENT = Long.MIN_VALUE;

    private final Frame frame;
    private final String format;
    private final Object[] args;
    private final StringBuilder out = new StringBuilder();
    private int at;
    private int used;

    private Sprintf(Frame frame, String format, Object[] args) {
        this.frame = frame;
        this.format = format;
        this.args = args;
    }

    static Object format(Frame frame, String format, Object[] args) {
        return new Sprintf(frame, format, args).result();
    }

    private String result() {
        frame.run.scan(format);
        for (int percent; (percent = format.indexOf('%', at)) >= 0; ) {
            out.append(format, at, percent);
            at = percent + 1;
            frame.run.work(WORK_PER_DIRECTIVE);
            directive();
        }
        frame.run.work(
                frame.run.checkSize(out.append(format, at, format.length()).length()));
        return out.toString();
    }

    private void directive() {
        int start = at;
        if (peek() == '-' || peek() == '+' || peek() == '#') {
            at++;
        }
        accept('0');
        String flags = format.substring(start, at);
        long width = accept('*') ? FROM_ARGUMENT : digits();
        long precision = CFormat.DEFAULT_PRECISION;
        if (accept('.')) {
            if (peek() != '*' && !Ascii.isDigit(peek())) {
                throw invalid("a precision must follow the '.'");
            }
            precision = accept('*') ? FROM_ARGUMENT : digits();
        }
        if (at == format.length() && precision < 0) {
            throw invalid("it ends inside a directive");
        }
        char conversion = peek();
        if (conversion == '%') {
            out.append(format.charAt(at++));
        } else if ("diouxXfeEgGsc".indexOf(conversion) >= 0) {
            at++;
            long givenWidth = orArgument(width);
            long givenPrecision = orArgument(precision);
            // The reference allows a lone '*' to be negative only as far as the written number makes up for it.
            long sum = givenWidth + (precision == CFormat.DEFAULT_PRECISION ? 0 : givenPrecision);
            if (sum < 0 && width != precision && conversion != 's' && conversion != 'c') {
                throw invalid("the argument for '*' is negative");
            }
            convert(conversion, givenWidth < 0 ? flags + "-" : flags, Math.abs(givenWidth), givenPrecision);
        }
        // Before any other character the directive is dropped, and that character is ordinary text.
    }

    private void convert(char conversion, String flags, long width, long precision) {
        String converted;
        if (conversion == 's' || conversion == 'c') {
            String text = Values.toText(frame, next());
            int longest = conversion == 'c' ? 1 : precision == 0 ? CFormat.DEFAULT_PRECISION : (int) precision;
            converted = text.isEmpty() ? "" : new CFormat(flags, frame.run.checkSize(width), longest).string(text);
        } else if (width + Math.max(0, precision) > WIDEST_NUMBER) {
            throw invalid("the width and precision of a number add up to more than " + WIDEST_NUMBER);
        } else {
            CFormat number = new CFormat(flags, (int) width, (int) precision);
            converted = "diouxX".indexOf(conversion) >= 0
                    ? number.integer(conversion, Values.toInteger(next()))
                    : number.floating(conversion, Values.toReal(next()));
        }
        frame.run.checkSize((long) out.length() + converted.length());
        out.append(converted);
    }

    private long orArgument(long written) {
        return written == FROM_ARGUMENT ? Values.toInt(next()) : written;
    }

    private Object next() {
        if (used == args.length) {
            throw ScriptError.of("sprintf's format needs more than the " + args.length + " arguments given");
        }
        frame.run.scan(args[used]);
        return args[used++];
    }

    private long digits() {
        int start = at;
        at = Ascii.endOfDigits(format, start);
        return Ascii.count(format, start, at);
    }

    private boolean accept(char c) {
        boolean found = peek() == c;
        if (found) {
            at++;
        }
        return found;
    }

    private char peek() {
        return at < format.length() ? format.charAt(at) : 0;
    }

    private static ScriptError invalid(String reason) {
        return ScriptError.of("invalid sprintf format: " + reason);
    }
}
