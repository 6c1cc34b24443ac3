package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import org.jspecify.annotations.Nullable;

/** A property that a script declared. */
public final class ScriptProperty extends Property {
    public final @Nullable FunctionObject getter;
    public final @Nullable FunctionObject setter;
    private final String name;

    ScriptProperty(String name, @Nullable FunctionObject getter, @Nullable FunctionObject setter) {
        this.name = name;
        this.getter = getter;
        this.setter = setter;
    }

    @Override
    public Object get(Frame frame, TjsObject self) {
        if (getter == null) {
            throw lacks("getter", name);
        }
        return getter.call(frame, self, Values.NO_ARGUMENTS);
    }

    @Override
    public void set(Frame frame, TjsObject self, Object value) {
        if (setter == null) {
            throw lacks("setter", name);
        }
        setter.call(frame, self, new Object[] {value});
    }
}
