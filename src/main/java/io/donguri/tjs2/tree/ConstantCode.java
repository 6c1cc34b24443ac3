package io.donguri.tjs2.tree;

import io.donguri.tjs2.value.Blueprint;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code (const)} array or dictionary. Only the outermost has an index.
 *
 * @param keys null for an array
 * @param values plain values and further blueprints
 */
public record ConstantCode(int index, @Nullable List<String> keys, List<Object> values) implements Blueprint {
    @Override
    public Object create(Unit unit) {
        Object[] items = values.toArray();
        for (int i = 0; i < items.length; i++) {
            if (items[i] instanceof ConstantCode nested) {
                items[i] = nested.create(unit);
            }
        }
        if (keys == null) {
            return unit.global.library.newArray(items);
        }
        Dictionary dictionary = new Dictionary();
        for (int i = 0; i < items.length; i++) {
            dictionary.define(keys.get(i), items[i]);
        }
        return dictionary;
    }
}
