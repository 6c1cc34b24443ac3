package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.lang.reflect.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Java field, a getter and its setters, or both, under one name. The accessors come first. */
public final class Property {
    private static final Object[] NO_ARGUMENTS = {};

    private final String name;
    private final Class<?> owner;
    private final @Nullable JavaField field;
    private final @Nullable Overloads getter;
    private final @Nullable Overloads setters;

    Property(
            String name,
            Class<?> owner,
            @Nullable JavaField field,
            @Nullable Overloads getter,
            @Nullable Overloads setters) {
        this.name = name;
        this.owner = owner;
        this.field = field;
        this.getter = getter;
        this.setters = setters;
    }

    public boolean isWritable() {
        return setters != null || (field != null && !field.isFinal());
    }

    boolean hasGetter() {
        return getter != null;
    }

    /** Whether it can be read, and the sandbox and the member filter allow that. */
    boolean mayBeRead(Frame frame) {
        try {
            if (getter != null) {
                getter.checkAccess(frame);
            } else if (field != null) {
                field.checkAccess(frame);
            }
            return getter != null || field != null;
        } catch (ScriptError refused) {
            return false;
        }
    }

    /** Takes {@code self} as {@link Overloads#call} does. */
    public Object get(Frame frame, Object self) {
        if (getter != null) {
            return getter.call(frame, self, NO_ARGUMENTS);
        }
        if (field == null) {
            throw refusal("write-only");
        }
        return field.get(frame, self);
    }

    public void set(Frame frame, Object self, Object value) {
        if (setters != null) {
            setters.call(frame, self, new Object[] {value});
        } else if (field != null && !field.isFinal()) {
            field.set(frame, self, value);
        } else {
            throw refusal("read-only");
        }
    }

    /** As {@link #set}, where the caller converts the value, given the type that is declared for it. */
    void setConverted(Frame frame, Object self, Object value, Function<Type, @Nullable Object> convert) {
        Signature setter = setters == null ? null : setters.only();
        if (setter != null) {
            setter.call(frame, self, new Object[] {convert.apply(setter.coercionAt(0, false).generic)});
        } else if (setters == null && field != null && !field.isFinal()) {
            field.store(frame, self, convert.apply(field.type()));
        } else {
            set(frame, self, value);
        }
    }

    private ScriptError refusal(String access) {
        return ScriptError.of("the property '" + name + "' of " + Messages.name(owner) + " is " + access);
    }
}
