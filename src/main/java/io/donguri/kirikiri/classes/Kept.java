package io.donguri.kirikiri.classes;

import io.donguri.tjs2.value.Values;
import java.util.HashMap;
import java.util.Map;

/** The native state of an object: its properties by name. Those that were never set have their class's first value. */
class Kept {
    private final Map<String, Object> values = new HashMap<>();

    final Object get(String name, Object otherwise) {
        return values.getOrDefault(name, otherwise);
    }

    final long number(String name, long otherwise) {
        return Values.toInteger(get(name, otherwise));
    }

    final void set(String name, Object value) {
        values.put(name, value);
    }
}
