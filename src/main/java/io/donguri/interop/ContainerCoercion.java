package io.donguri.interop;

import static io.donguri.interop.Coercion.MISMATCH;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Converts a script's arrays and tables to Java's. A list or map stays a live view if its contents already have the
 * declared types, as in {@code List<String>}, and is copied if they need converting, as in {@code List<Integer>}.
 */
final class ContainerCoercion {
    private final Frame frame;
    private final HostRealm realm;
    private boolean changed;

    private ContainerCoercion(Frame frame) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
    }

    /** Null if this is not a container going to a container type; {@link Coercion#MISMATCH} if its contents are unfit. */
    static @Nullable Object apply(Frame frame, ScriptObject value, Coercion wanted) {
        Class<?> type = wanted.type;
        Language.Kind kind = frame.realm().language.kindOf(value);
        if (kind == Language.Kind.LIST && type.isArray()) {
            return new ContainerCoercion(frame).toArray(value, wanted);
        }
        if (kind == Language.Kind.LIST
                && (type == List.class || type == Set.class || type == Collection.class || type == Iterable.class)) {
            return new ContainerCoercion(frame).toCollection(value, wanted);
        }
        if (kind == Language.Kind.MAP && type == Map.class) {
            return new ContainerCoercion(frame).toMap(value, wanted);
        }
        return type == byte[].class ? HostRealm.of(frame).embedding.guest.bytesOf(value) : null;
    }

    private Object toArray(ScriptObject list, Coercion wanted) {
        Class<?> component = wanted.type.getComponentType();
        Coercion element = Coercion.to(
                wanted.generic instanceof GenericArrayType generic ? generic.getGenericComponentType() : component);
        List<@Nullable Object> items = convertAll(elementsOf(list), element, null);
        if (items == null) {
            return MISMATCH;
        }
        Object array = Array.newInstance(component, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private @Nullable Object toCollection(ScriptObject list, Coercion wanted) {
        Coercion element = Coercion.to(GenericTypes.argument(wanted.generic, 0));
        boolean isSet = wanted.type == Set.class;
        if (element.type == Object.class && !isSet) {
            return null;
        }
        List<@Nullable Object> items = convertAll(elementsOf(list), element, null);
        if (items == null) {
            return MISMATCH;
        }
        if (!isSet) {
            return changed ? items : Conversions.toJava(realm, list);
        }
        Set<@Nullable Object> set = new LinkedHashSet<>();
        for (Object item : items) {
            // Hashing an item is Java's code, which may lead back into views. They must spend from this run's limits.
            Outside.run(frame, () -> set.add(item));
        }
        return set;
    }

    private @Nullable Object toMap(ScriptObject table, Coercion wanted) {
        Coercion key = Coercion.to(GenericTypes.argument(wanted.generic, 0));
        Coercion value = Coercion.to(GenericTypes.argument(wanted.generic, 1));
        if (key.type == Object.class && value.type == Object.class) {
            return null;
        }
        List<Object> scriptKeys = realm.language.memberKeys(frame, table);
        List<Object> scriptValues = new ArrayList<>();
        for (Object scriptKey : scriptKeys) {
            Object member = realm.language.findMember(frame, table, scriptKey);
            scriptValues.add(member == null ? Nil.NULL : member);
        }
        List<@Nullable Object> keys = convertAll(scriptKeys, key, null);
        List<@Nullable Object> values = convertAll(scriptValues, value, scriptKeys);
        if (keys == null || values == null) {
            return MISMATCH;
        }
        if (!changed) {
            return Conversions.toJava(realm, table);
        }
        Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            int index = i;
            Outside.run(frame, () -> copy.put(keys.get(index), values.get(index)));
        }
        return copy;
    }

    private List<Object> elementsOf(ScriptObject list) {
        return Arrays.asList(realm.language.elements(list).toArray());
    }

    /** Null if any does not fit. The keys are for messages, and null in an array. */
    private @Nullable List<@Nullable Object> convertAll(
            List<Object> values, Coercion coercion, @Nullable List<Object> keys) {
        frame.run.work(values.size());
        List<@Nullable Object> converted = new ArrayList<>(values.size());
        for (Object value : values) {
            Object item;
            try {
                item = coercion.apply(frame, value);
            } catch (ScriptError error) {
                throw DataBinding.within(
                        keys == null ? "[" + converted.size() + "]" : "." + keys.get(converted.size()), error);
            }
            if (item == MISMATCH) {
                return null;
            }
            Object plain = value instanceof ScriptObject object ? object.view() : Conversions.toJava(realm, value);
            changed |= item instanceof String ? !item.equals(plain) : item != plain;
            converted.add(item);
        }
        return converted;
    }
}
