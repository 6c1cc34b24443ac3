package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import java.io.Serializable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A script's data in the JDK's own classes all through, so that it needs no engine. What is shared or cyclic stays so. */
final class PlainCopy {
    /** What becomes of a function, a class or anything else that is no data. */
    private enum Code {
        /** Hosts serialize every global that a script defines, its functions too. */
        NULL,
        REFUSED,
        KEPT
    }

    private final Frame frame;
    private final Guest guest;
    private final Language language;
    private final Code code;
    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    private final DataPath path = new DataPath();

    private PlainCopy(Frame frame, Code code) {
        this.frame = frame;
        this.guest = HostRealm.of(frame).embedding.guest;
        this.language = guest.language();
        this.code = code;
    }

    /** What is serialized in place of a view. */
    static @Nullable Object of(View view) {
        return view.realm().enterUnchecked(frame -> new PlainCopy(frame, Code.NULL).copy(view.target()));
    }

    static Object copyOut(View view) {
        return Objects.requireNonNull(
                view.realm().enterUnchecked(frame -> new PlainCopy(frame, Code.REFUSED).copy(view.target())));
    }

    /** For what a conversion to the type gave: a view, or a new list, map or array that may hold views. */
    static @Nullable Object detached(Frame frame, @Nullable Object converted, Type declared) {
        return new PlainCopy(frame, Code.KEPT).detach(converted, declared);
    }

    /** It follows the declared type, since a copy is no {@code ScriptValue}, nor a list of the host's own class. */
    private @Nullable Object detach(@Nullable Object converted, Type declared) {
        Class<?> type = GenericTypes.erase(declared);
        ScriptObject own =
                converted instanceof View view && view.isAtHomeIn(HostRealm.of(frame)) ? view.target() : null;
        if (type == Object.class) {
            return own != null && (converted instanceof List<?> || converted instanceof Map<?, ?>)
                    ? copy(own)
                    : converted;
        } else if (type.isArray() && converted instanceof Object[] items) {
            Type element = declared instanceof GenericArrayType array
                    ? array.getGenericComponentType()
                    : type.getComponentType();
            @Nullable Object[] copy = items.clone();
            // The host's array may be of a narrower class than a copy.
            for (int i = 0; i < copy.length && items.getClass() == type; i++) {
                copy[i] = detach(copy[i], element);
            }
            return copy;
        } else if (type == Map.class && converted instanceof Map<?, ?> map) {
            return own != null || map.getClass() == LinkedHashMap.class ? detachMap(map, own, declared) : map;
        }
        boolean takesAnyList = type == List.class || type == Collection.class || type == Iterable.class;
        return takesAnyList && converted instanceof List<?> list && (own != null || list.getClass() == ArrayList.class)
                ? detachList(list, own, GenericTypes.argument(declared, 0))
                : converted;
    }

    private @Nullable Object detachList(List<?> list, @Nullable ScriptObject own, Type element) {
        if (own != null && GenericTypes.erase(element) == Object.class) {
            return copy(own);
        }
        List<@Nullable Object> copy = new ArrayList<>();
        for (Object item : own != null ? language.elements(own).toArray() : list.toArray()) {
            copy.add(detach(own != null ? toJava(item) : item, element));
        }
        return copy;
    }

    private @Nullable Object detachMap(Map<?, ?> map, @Nullable ScriptObject own, Type declared) {
        Type member = GenericTypes.argument(declared, 1);
        if (own != null && GenericTypes.erase(member) == Object.class) {
            return copy(own);
        }
        Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
        if (own != null) {
            DataMembers.of(frame, own).forEach((key, value) -> copy.put(keyOf(key), detach(toJava(value), member)));
        } else {
            map.forEach((key, value) -> copy.put(key, detach(value, member)));
        }
        return copy;
    }

    private @Nullable Object toJava(Object value) {
        frame.run.work(1);
        return Conversions.toJava(HostRealm.of(frame), value);
    }

    private @Nullable Object keyOf(Object key) {
        if (key instanceof ScriptObject) {
            // Such keys differ by identity, and their copies would run together or be hashed without end.
            throw ScriptError.of("cannot " + (code == Code.NULL ? "serialize" : "copy")
                    + " a table that has a key of the type " + language.typeName(key));
        }
        return toJava(key);
    }

    private @Nullable Object copy(Object value) {
        frame.run.work(1);
        if (!(value instanceof ScriptObject object)) {
            return Conversions.toJava(HostRealm.of(frame), value);
        }
        Object known = copies.get(object);
        if (known != null) {
            return known;
        }
        Object whole = code == Code.NULL
                ? Peers.objectOf(frame, object, Serializable.class)
                : Peers.objectOf(frame, object, Object.class);
        whole = whole != null ? whole : guest.plainForm(frame, object);
        if (whole != null) {
            frame.run.work(whole instanceof byte[] bytes ? bytes.length : 0);
            copies.put(object, whole);
            return whole;
        }
        frame.run.checkNesting(path.depth());
        return switch (language.kindOf(object)) {
            case LIST -> copyList(object);
            case MAP -> code == Code.NULL || guest.holdsOnlyMembers(object) ? copyMap(object) : copyCode(object);
            default -> copyCode(object);
        };
    }

    private @Nullable Object copyCode(ScriptObject object) {
        if (code == Code.REFUSED) {
            throw ScriptError.of("cannot copy " + path.text(frame) + " out: a value of the type "
                    + language.typeName(object) + " is no data");
        }
        return code == Code.KEPT ? Conversions.toJava(HostRealm.of(frame), object) : null;
    }

    private @Nullable Object copyAt(Object step, Object value) {
        path.enter(step);
        Object copy = copy(value);
        path.leave();
        return copy;
    }

    private Object copyList(ScriptObject array) {
        Object[] items = language.elements(array).toArray();
        List<@Nullable Object> list = new ArrayList<>(items.length);
        copies.put(array, list);
        for (Object item : items) {
            list.add(copyAt(list.size(), item));
        }
        return list;
    }

    private Object copyMap(ScriptObject object) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        copies.put(object, map);
        for (Map.Entry<Object, Object> member : DataMembers.of(frame, object).entrySet()) {
            Object key = member.getKey();
            map.put(keyOf(key), copyAt(key, member.getValue()));
        }
        return map;
    }
}
