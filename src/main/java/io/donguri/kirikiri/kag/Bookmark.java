package io.donguri.kirikiri.kag;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads a dictionary that {@code KAGParser.store} gave, perhaps in another program. */
record Bookmark(Frame frame, TjsObject data) {
    boolean has(String key) {
        return value(key) != Nil.VOID;
    }

    Object value(String key) {
        return Objects.requireNonNullElse(data.find(frame, key), Nil.VOID);
    }

    String text(String key) {
        return Values.toText(frame, value(key));
    }

    int integer(String key) {
        return Values.toInt(value(key));
    }

    List<TjsObject> objects(String key) {
        ArrayObject list = has(key) ? Values.toObject(value(key)).state(ArrayObject.class) : null;
        if (has(key) && list == null) {
            throw malformed("its " + key + " is no array");
        }
        return list == null
                ? List.of()
                : Stream.of(list.list.toArray()).map(Values::toObject).toList();
    }

    static ScriptError malformed(String why) {
        return ScriptError.of("the bookmark is damaged: " + why);
    }
}
