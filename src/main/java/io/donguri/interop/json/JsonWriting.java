package io.donguri.interop.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import io.donguri.interop.DataMembers;
import io.donguri.interop.DataPath;
import io.donguri.interop.Guest;
import io.donguri.interop.Host;
import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaInspector;
import io.donguri.interop.Records;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import io.donguri.runtime.value.ValueList;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes a script's data as JSON text. What JSON cannot say is an error, and is never left out. */
final class JsonWriting {
    /** Half of a pair has no form in UTF-8, so it must be an escape to survive. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private final Frame frame;
    private final HostRealm realm;
    private final StringWriter text;
    private final JsonGenerator out;
    private final DataPath path = new DataPath();
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

    private JsonWriting(Frame frame, StringWriter text, JsonGenerator out) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
        this.text = text;
        this.out = out;
    }

    static String stringify(Frame frame, Object value, int indent) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = Json.FACTORY.createGenerator(text)) {
            if (indent > 0) {
                out.setPrettyPrinter(indenting(indent));
            }
            new JsonWriting(frame, text, out).write(value);
        } catch (IOException e) {
            throw ScriptError.causedBy("JSON.stringify failed: " + e, e);
        }
        String whole = text.toString();
        if (whole.chars().anyMatch(c -> Character.isSurrogate((char) c))) {
            whole = LONE_SURROGATE
                    .matcher(whole)
                    .replaceAll(half ->
                            "\\\\u" + HexFormat.of().toHexDigits(half.group().charAt(0)));
        }
        whole = HostRealm.of(frame).profile.toScript(whole);
        frame.run.checkSize(whole.length());
        return whole;
    }

    private static DefaultPrettyPrinter indenting(int width) {
        DefaultIndenter indenter = new DefaultIndenter(" ".repeat(width), "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    private void write(Object value) throws IOException {
        frame.run.work(1);
        Object plain = value instanceof StandIn standIn ? standIn.original : value;
        if (plain instanceof Nil) {
            out.writeNull();
        } else if (plain instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (plain instanceof Double real) {
            writeFloat(real);
        } else if (plain instanceof Long || value instanceof StandIn) {
            out.writeNumber(value.toString());
        } else if (Rope.isString(plain)) {
            out.writeString(announced(plain.toString()));
        } else {
            writeObject(plain);
        }
    }

    private void writeFloat(double real) throws IOException {
        if (!Double.isFinite(real)) {
            throw refusal("is " + real + ", which JSON cannot say");
        }
        // Before JDK 19, Java's own digits are not always the shortest.
        String digits = realm.profile.narrowFloats()
                ? NumberOutput.toString((float) real, true)
                : NumberOutput.toString(real, true);
        // Java turns to an exponent at ten million, where a price would look odd.
        if (digits.contains("E") && Math.abs(real) >= 1e-6 && Math.abs(real) < 1e21) {
            digits = new BigDecimal(digits).stripTrailingZeros().toPlainString();
        }
        out.writeNumber(digits.contains(".") ? digits : digits + ".0");
    }

    private void writeObject(Object value) throws IOException {
        String said = value instanceof ScriptObject ? null : JavaInspector.dataText(value);
        if (said != null) {
            out.writeString(said);
            return;
        }
        Object identity = value instanceof ScriptObject object
                ? realm.language.inspector().identity(object)
                : value;
        if (!open.add(identity)) {
            throw refusal("holds itself, and JSON has no cycles");
        }
        frame.run.checkNesting(open.size());
        if (value instanceof ScriptObject object) {
            writeOwn(object);
        } else {
            writeJava(value);
        }
        open.remove(identity);
    }

    private void writeOwn(ScriptObject object) throws IOException {
        Guest guest = realm.embedding.guest;
        Language.Kind kind = realm.language.kindOf(object);
        if (kind == Language.Kind.LIST) {
            writeArray(Arrays.asList(realm.language.elements(object).toArray()).iterator());
        } else if (kind == Language.Kind.MAP && guest.holdsOnlyMembers(object)) {
            writeMembers(DataMembers.of(frame, object).entrySet().iterator());
        } else {
            throw refusal("is of the type " + realm.language.typeName(object)
                    + (kind == Language.Kind.MAP ? " with a built-in or native class" : "")
                    + ", which JSON cannot say");
        }
    }

    private void writeJava(Object value) throws IOException {
        boolean isContainer = value instanceof Map<?, ?>
                || value instanceof Collection<?>
                || value.getClass().isArray();
        Iterator<Map.Entry<Object, Object>> entries = isContainer ? Host.entries(frame, value) : null;
        if (value instanceof Record record) {
            writeMembers(Records.components(frame, record, false).entrySet().iterator());
        } else if (entries == null) {
            throw refusal("is a Java " + JavaInspector.className(value) + ", which JSON cannot say");
        } else if (value instanceof Map<?, ?>) {
            writeMembers(entries);
        } else {
            ValueList items = new ValueList();
            entries.forEachRemaining(entry -> items.add(frame.run, entry.getValue()));
            writeArray(Arrays.asList(items.toArray()).iterator());
        }
    }

    private void writeArray(Iterator<Object> items) throws IOException {
        out.writeStartArray();
        for (int i = 0; items.hasNext(); i++) {
            writeAt(i, items.next());
        }
        out.writeEndArray();
    }

    private void writeMembers(Iterator<Map.Entry<Object, Object>> members) throws IOException {
        out.writeStartObject();
        Set<String> names = new HashSet<>();
        while (members.hasNext()) {
            Map.Entry<Object, Object> member = members.next();
            Object key = member.getKey();
            String name = Rope.isString(key) || key instanceof Long
                    ? announced(key.toString())
                    : JavaInspector.isJava(key) ? JavaInspector.dataText(key) : null;
            if (name == null) {
                throw refusal("has a key of the type " + realm.language.typeName(key) + ", which JSON cannot say");
            } else if (!names.add(name)) {
                throw refusal("has two keys that would both be \"" + realm.profile.toScript(name) + "\"");
            }
            out.writeFieldName(name);
            writeAt(key instanceof Long ? key : realm.profile.toScript(name), member.getValue());
        }
        out.writeEndObject();
    }

    private void writeAt(Object step, Object value) throws IOException {
        path.enter(step);
        write(value);
        path.leave();
        frame.run.checkGrowingSize(text.getBuffer().length());
    }

    /** Java's text for a string that is about to be written. */
    private String announced(String string) {
        frame.run.scanBulk(string.length());
        return realm.profile.toJava(string);
    }

    private ScriptError refusal(String fault) {
        return ScriptError.of("JSON.stringify: " + realm.profile.toScript(path.text(frame)) + " " + fault);
    }
}
