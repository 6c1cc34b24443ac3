package io.donguri.tjs2;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FrameVariable;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language.Kind;
import io.donguri.runtime.Snippet;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Routine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values as TJS2's literals would make them. */
final class Tjs2Inspector implements Inspector {
    @Override
    public Object identity(ScriptObject value) {
        // An octet is no object to the language.
        TjsObject object = Values.asObject(value);
        return object != null ? object : value;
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
    public String separator() {
        return ": ";
    }

    @Override
    public String label(Object key, String writtenKey) {
        return key instanceof String name && Inspector.isName(name) ? name + separator() : writtenKey + " => ";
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

    @Override
    public List<FrameVariable> variables(Frame frame) {
        return variablesIn(frame);
    }

    @Override
    public Object self(Frame frame) {
        return frame.self instanceof TjsObject object ? object.asThis() : frame.self;
    }

    @Override
    public @Nullable Object constant(Frame frame, String name) {
        return null;
    }

    @Override
    public String rootPrefix() {
        return "global.";
    }

    @Override
    public Snippet snippet(Source source) {
        return new Tjs2Snippet(source);
    }

    /** In the order of their declarations. */
    static List<FrameVariable> variablesIn(Frame frame) {
        List<FrameVariable> variables = new ArrayList<>();
        if (frame.function instanceof FunctionObject function) {
            for (Routine.Local local : function.code.localsIn(frame)) {
                variables.add(0, new InSlot(local.name(), frame, local.slot()));
            }
        }
        return variables;
    }

    private record InSlot(String name, Frame frame, int slot) implements FrameVariable {
        @Override
        public boolean isCaptured() {
            return false;
        }

        @Override
        public Object value() {
            return frame.slots[slot];
        }

        @Override
        public void assign(Object value) {
            frame.slots[slot] = value;
        }
    }

    private static boolean isFunction(@Nullable Object member) {
        TjsObject object = member == null ? null : Values.asObject(member);
        return object != null && object.isCallable();
    }
}
