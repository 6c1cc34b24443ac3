package io.donguri.tjs2;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language.Kind;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values as TJS2's literals would make them. */
final class Tjs2Inspector implements Inspector {
    @Override
    public Object identity(ScriptObject value) {
        return Values.toObject(value);
    }

    /** An instance holds its own copy of every method, which would drown its data. */
    @Override
    public List<?> keys(Frame frame, ScriptObject value) {
        TjsObject object = Values.toObject(value);
        boolean isInstance =
                !(object instanceof Dictionary) && !object.classNames().isEmpty();
        return object.names().stream()
                .filter(name -> !isInstance || !isFunction(object.member(name)))
                .toList();
    }

    @Override
    public @Nullable Object peek(Frame frame, Object holder, Object key) {
        TjsObject object = Values.asObject(holder);
        return object == null ? null : object.member(key.toString());
    }

    @Override
    public String opening(ScriptObject value) {
        TjsObject object = Values.toObject(value);
        List<String> classes = object.classNames();
        String name = object instanceof Dictionary || classes.isEmpty() ? "" : classes.get(0) + " ";
        return (object.isValid() ? "" : "invalidated ") + name + "%[";
    }

    @Override
    public String closing() {
        return "]";
    }

    @Override
    public String label(Object key, String writtenKey) {
        return key instanceof String name && Inspector.isName(name) ? name + ": " : writtenKey + " => ";
    }

    @Override
    public String atom(Frame frame, Object value) {
        if (value instanceof Nil) {
            return value == Nil.VOID ? "void" : "null";
        }
        if (value instanceof Octet) {
            return value.toString();
        }
        TjsObject object = Values.asObject(value);
        if (object == null || !(value instanceof ScriptObject)) {
            return Inspector.markingReal(value, Values.toText(frame, value));
        }
        if (object instanceof Property) {
            return "<property>";
        }
        String kind = frame.realm().language.kindOf(object) == Kind.CLASS ? "class" : "function";
        return "<" + kind + (object instanceof Callee named ? " " + named.name() : "") + ">";
    }

    private static boolean isFunction(@Nullable Object member) {
        TjsObject object = member == null ? null : Values.asObject(member);
        return object != null && object.isCallable();
    }
}
