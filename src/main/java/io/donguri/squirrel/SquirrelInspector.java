package io.donguri.squirrel;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Snippet;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Variables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Values as Squirrel's literals would make them. */
final class SquirrelInspector implements Inspector {
    @Override
    public Object identity(ScriptObject value) {
        return value;
    }

    @Override
    public List<?> keys(Frame frame, ScriptObject object) {
        return frame.realm().language.memberKeys(frame, object);
    }

    @Override
    public @Nullable Object peek(Frame frame, Object holder, Object key) {
        return Lookups.findRaw(frame, holder, key);
    }

    @Override
    public String opening(ScriptObject object) {
        return object instanceof Instance ? "instance {" : "{";
    }

    @Override
    public String closing() {
        return "}";
    }

    @Override
    public String separator() {
        return " = ";
    }

    @Override
    public String label(Object key, String writtenKey) {
        return (key instanceof String name && Inspector.isName(name) ? name : "[" + writtenKey + "]") + separator();
    }

    @Override
    public String atom(Frame frame, Object value) {
        if (value instanceof Closure closure) {
            return "<function " + closure.name() + ">";
        }
        if (value instanceof BuiltinFunction function) {
            return "<function " + function.name + ">";
        }
        if (value instanceof ScriptObject) {
            return "<" + Type.nameOf(value) + ">";
        }
        return Inspector.markingReal(value, Values.toText(frame, value));
    }

    @Override
    public List<Variables.Held> variables(Frame frame) {
        return heldIn(frame);
    }

    @Override
    public Object self(Frame frame) {
        return selfIn(frame);
    }

    @Override
    public @Nullable Object constant(Frame frame, String name) {
        Table constants = Root.of(frame).existingConstants();
        return constants == null ? null : constants.find(name);
    }

    @Override
    public String rootPrefix() {
        return "::";
    }

    @Override
    public Snippet snippet(Source source) {
        return new SquirrelSnippet(source);
    }

    /** The locals in the order of their declarations, then what was captured. */
    static List<Variables.Held> heldIn(Frame frame) {
        List<Variables.Held> held = allIn(frame);
        Collections.reverse(held);
        Set<String> seen = new HashSet<>(Set.of("this"));
        held.removeIf(variable -> !seen.add(variable.name()));
        return held;
    }

    /** A function that assigns {@code this} keeps it in a variable. */
    static Object selfIn(Frame frame) {
        for (Variables.Held variable : allIn(frame)) {
            if (variable.name().equals("this")) {
                return variable.value();
            }
        }
        return frame.self;
    }

    private static List<Variables.Held> allIn(Frame frame) {
        return frame.function instanceof Closure closure ? Variables.of(closure, frame) : new ArrayList<>();
    }
}
