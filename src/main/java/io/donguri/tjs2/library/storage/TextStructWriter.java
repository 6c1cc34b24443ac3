package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.HexFormat;
import java.util.List;

/** Writes a structure as the {@code (const)} expression that evaluates to it, one element to a line. */
public final class TextStructWriter {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    private final Run run;
    private final Walk walk;
    private final StringBuilder out = new StringBuilder();

    private TextStructWriter(Run run) {
        this.run = run;
        this.walk = new Walk(run);
    }

    public static String write(Run run, TjsObject root) {
        TextStructWriter writer = new TextStructWriter(run);
        writer.value(root);
        // The lexer takes this character for a byte that did not decode.
        return writer.out.toString().replace(String.valueOf(Source.UNDECODABLE), "\\xffff");
    }

    private void value(Object held) {
        Object value = Structures.savedForm(held);
        TjsObject object = Structures.subject(value);
        if (object != null && Structures.isContainer(object)) {
            container(object);
        } else if (Values.isString(value)) {
            string(value.toString());
        } else if (value instanceof Long number) {
            out.append(number.longValue());
        } else if (value instanceof Double real) {
            out.append(exactly(real))
                    .append(" /* ")
                    .append(Values.realToText(real))
                    .append(" */");
        } else if (value instanceof Octet octet) {
            run.checkSize(out.length() + 3L * octet.length());
            out.append("<% ").append(HEX.formatHex(octet.toByteArray())).append(" %>");
        } else {
            out.append(value == Nil.VOID ? "void" : value == Nil.NULL ? "null" : "null /* (object) */");
        }
    }

    private void container(TjsObject object) {
        if (!walk.enter(object)) {
            out.append("null /* object recursion detected */");
            return;
        }
        ValueList array = Structures.array(object);
        List<String> names = array == null ? object.names() : List.of();
        out.append(array == null ? "(const) %[" : "(const) [");
        for (int i = 0, count = array == null ? names.size() : array.size; i < count; i++) {
            newLine(i > 0);
            if (array == null) {
                string(names.get(i));
                out.append(" => ");
            }
            value(array == null ? Structures.member(object, names.get(i)) : array.items[i]);
        }
        walk.leave(object);
        newLine(false);
        out.append(']');
    }

    private void newLine(boolean afterElement) {
        run.checkSize(out.length());
        out.append(afterElement ? ",\r\n" : "\r\n").append(" ".repeat(walk.depth()));
    }

    private void string(String text) {
        Escapes.append(run, out.append('"'), text);
        out.append('"');
    }

    private static String exactly(double real) {
        if (real == 0 || !Double.isFinite(real)) {
            return Values.realToText(real);
        }
        if (Math.abs(real) < Double.MIN_NORMAL) {
            // TJS2 has no hexadecimal literal for a subnormal number.
            return Double.toString(real);
        }
        String fraction = HEX.toHexDigits(Double.doubleToRawLongBits(real), 13);
        return (real < 0 ? "-0x1." : "0x1.") + fraction + "p" + Math.getExponent(real);
    }
}
