package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import java.io.Serializable;
import java.util.ArrayList;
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

    /** For what a conversion gave: a view, or a new list or map that may hold views. */
    static @Nullable Object detached(Frame frame, Object converted) {
        return new PlainCopy(frame, Code.KEPT).detach(converted);
    }

    private @Nullable Object detach(@Nullable Object converted) {
        if (converted instanceof View view) {
            return view.isAtHomeIn(HostRealm.of(frame)) ? copy(view.target()) : view;
        } else if (converted instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, value) -> copy.put(key, value instanceof View ? detach(value) : value));
            return copy;
        }
        List<@Nullable Object> copy = new ArrayList<>();
        ((List<?>) Objects.requireNonNull(converted))
                .forEach(item -> copy.add(item instanceof View ? detach(item) : item));
        return copy;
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
            if (key instanceof ScriptObject) {
                // Such keys differ by identity, and their copies would run together or be hashed without end.
                throw ScriptError.of("cannot " + (code == Code.NULL ? "serialize" : "copy")
                        + " a table that has a key of the type " + language.typeName(key));
            }
            map.put(copy(key), copyAt(key, member.getValue()));
        }
        return map;
    }
}
