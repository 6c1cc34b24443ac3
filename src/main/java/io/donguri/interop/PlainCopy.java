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
import org.jspecify.annotations.Nullable;

/**
 * What is serialized in place of a view: the JDK's own classes all through, so that whoever reads it needs no engine.
 * What is shared or cyclic stays so. Code is no data, and becomes null: hosts store every global that a script defines,
 * its functions too.
 */
final class PlainCopy {
    private final Frame frame;
    private final Guest guest;
    private final Language language;
    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

    private PlainCopy(Frame frame) {
        this.frame = frame;
        this.guest = HostRealm.of(frame).embedding.guest;
        this.language = guest.language();
    }

    static @Nullable Object of(View view) {
        return view.realm().enterUnchecked(frame -> new PlainCopy(frame).copy(view.target(), 0));
    }

    private @Nullable Object copy(Object value, int level) {
        frame.run.work(1);
        if (!(value instanceof ScriptObject object)) {
            return Conversions.toJava(HostRealm.of(frame), value);
        }
        Object known = copies.get(object);
        if (known != null) {
            return known;
        }
        Object whole = Peers.objectOf(frame, object, Serializable.class);
        whole = whole != null ? whole : guest.plainForm(frame, object);
        if (whole != null) {
            frame.run.work(whole instanceof byte[] bytes ? bytes.length : 0);
            copies.put(object, whole);
            return whole;
        }
        frame.run.checkNesting(level);
        return switch (language.kindOf(object)) {
            case LIST -> copyList(object, level);
            case MAP -> copyMap(object, level);
            default -> null;
        };
    }

    private Object copyList(ScriptObject array, int level) {
        Object[] items = language.elements(array).toArray();
        List<@Nullable Object> list = new ArrayList<>(items.length);
        copies.put(array, list);
        for (Object item : items) {
            list.add(copy(item, level + 1));
        }
        return list;
    }

    private Object copyMap(ScriptObject object, int level) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        copies.put(object, map);
        for (Object key : language.memberKeys(frame, object)) {
            if (key instanceof ScriptObject) {
                // Such keys differ by identity, and their copies would run together or be hashed without end.
                throw ScriptError.of("cannot serialize a table that has a key of the type " + language.typeName(key));
            }
            Object value = guest.isProperty(object, key) ? null : language.findMember(frame, object, key);
            if (value != null && (guest.isTable(object) || !language.isCallable(value))) {
                map.put(copy(key, level), copy(value, level + 1));
            }
        }
        return map;
    }
}
