package io.donguri.interop.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import io.donguri.interop.Conversions;
import io.donguri.interop.Guest;
import io.donguri.interop.HostRealm;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.runtime.value.ValueList;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a script's values of JSON text. */
final class JsonReading {
    /** Jackson's advice on its own features and places is of no use to a script's author. */
    private static final Pattern ADVICE = Pattern.compile(
            "(?s)(: enable `| \\(for \\w+ starting at|: maybe a \\(non-standard\\)| \\(consider enabling).*");

    private final Frame frame;
    private final HostRealm realm;
    private final Guest guest;
    private final JsonParser parser;

    /** The rows of an array mostly have the same names, and can share them. */
    private final Map<String, String> names = new HashMap<>();

    private JsonReading(Frame frame, JsonParser parser) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
        this.guest = realm.embedding.guest;
        this.parser = parser;
    }

    static Object parse(Frame frame, String string) {
        String text = HostRealm.of(frame).profile.toJava(string);
        // RFC 8259 lets a reader pass over a byte-order mark, which a file may have brought along.
        try (JsonParser parser = Json.FACTORY.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
            return new JsonReading(frame, parser).whole();
        } catch (IOException e) {
            throw ScriptError.causedBy("JSON.parse failed: " + e, e);
        }
    }

    private Object whole() throws IOException {
        try {
            Object value = value(parser.nextToken(), 1);
            if (parser.nextToken() != null) {
                throw ScriptError.of("there is more text after the value");
            }
            return value;
        } catch (JsonProcessingException e) {
            String fault = e instanceof JsonEOFException
                    ? "the text ends too early"
                    : ADVICE.matcher(e.getOriginalMessage()).replaceFirst("");
            throw ScriptError.of(place(e.getLocation() != null ? e.getLocation() : parser.currentLocation())
                    + realm.profile.toScript(fault));
        } catch (ScriptError error) {
            throw error.isCatchable() ? error.after(place(parser.currentTokenLocation())) : error;
        }
    }

    private static String place(JsonLocation at) {
        return "JSON.parse, line " + Math.max(1, at.getLineNr()) + ", column " + Math.max(1, at.getColumnNr()) + ": ";
    }

    private Object value(@Nullable JsonToken token, int level) throws IOException {
        if (token == null) {
            throw ScriptError.of("the text is empty");
        }
        frame.run.work(1);
        return switch (token) {
            case START_OBJECT -> object(level);
            case START_ARRAY -> array(level);
            case VALUE_STRING -> string();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser.getText(), token == JsonToken.VALUE_NUMBER_INT);
            case VALUE_TRUE, VALUE_FALSE -> truth(token == JsonToken.VALUE_TRUE);
            default -> Nil.NULL;
        };
    }

    private Object object(int level) throws IOException {
        frame.run.checkNesting(level);
        Object table = guest.newTable(frame);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = names.computeIfAbsent(string(), first -> first);
            guest.putEntry(frame, table, name, value(parser.nextToken(), level + 1));
        }
        return table;
    }

    private Object array(int level) throws IOException {
        frame.run.checkNesting(level);
        ValueList items = new ValueList();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            items.add(frame.run, value(token, level + 1));
        }
        return guest.newArray(frame, items.toArray());
    }

    private String string() throws IOException {
        String text = realm.profile.toScript(parser.getText());
        frame.run.checkSize(text.length());
        return text;
    }

    private Object number(String digits, boolean isInteger) {
        if (digits.length() > Json.LONGEST_NUMBER) {
            throw ScriptError.of("a number has more than " + Json.LONGEST_NUMBER + " characters");
        }
        frame.run.work(digits.length());
        if (isInteger && digits.length() <= 18) {
            return Conversions.toScript(realm, Long.valueOf(digits));
        }
        double nearest = realm.profile.narrowFloats() ? Float.parseFloat(digits) : Double.parseDouble(digits);
        if (Double.isInfinite(nearest)) {
            throw ScriptError.of("a number is too large for a float");
        } else if (isInteger) {
            BigInteger whole = new BigInteger(digits);
            return Conversions.toScript(realm, whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole);
        }
        try {
            return realm.settings.exactDecimals() ? StandIn.exact(new BigDecimal(digits)) : (Object) nearest;
        } catch (NumberFormatException e) {
            throw ScriptError.of("a number's exponent is too large");
        }
    }

    /** In TJS2 it is 1 or 0 to the script, and yet stays a truth for {@code stringify} and for Java. */
    private Object truth(boolean value) {
        return realm.language.fromBoolean(value) instanceof Boolean own ? own : StandIn.of(value);
    }
}
