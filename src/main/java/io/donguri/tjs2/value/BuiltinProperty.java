package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** A property written in Java. All realms share it, so it cannot be changed. */
public final class BuiltinProperty extends Property {
    @FunctionalInterface
    public interface Getter {
        Object get(Frame frame, TjsObject self);
    }

    @FunctionalInterface
    public interface Setter {
        void set(Frame frame, TjsObject self, Object value);
    }

    private final String name;
    private final Getter getter;
    private final @Nullable Setter setter;

    BuiltinProperty(String name, Getter getter, @Nullable Setter setter) {
        this.name = name;
        this.getter = getter;
        this.setter = setter;
    }

    @Override
    public Object get(Frame frame, TjsObject self) {
        return getter.get(frame, self);
    }

    @Override
    public void set(Frame frame, TjsObject self, Object value) {
        if (setter == null) {
            throw lacks("setter", name);
        }
        frame.run.scan(value);
        setter.set(frame, self, value);
    }

    @Override
    void beforeChange() {
        throw ScriptError.of("the built-in property \"" + name + "\" cannot have members");
    }

    @Override
    public boolean invalidate(Frame frame) {
        return false;
    }
}
