package io.donguri.squirrel;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import java.util.List;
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
    public String label(Object key, String writtenKey) {
        return (key instanceof String name && Inspector.isName(name) ? name : "[" + writtenKey + "]") + " = ";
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
}
