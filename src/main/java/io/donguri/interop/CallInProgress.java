package io.donguri.interop;

import io.donguri.api.NativeCall;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a native function sees of its call. It runs without the turn, so this takes it back to touch a script object. */
final class CallInProgress implements NativeCall {
    private static final Coercion TO_LONG = Coercion.to(Long.class);
    private static final Coercion TO_DOUBLE = Coercion.to(Double.class);
    private static final Coercion TO_STRING = Coercion.to(String.class);

    private final Frame frame;
    private final HostRealm realm;
    private final Object self;
    private final Object[] arguments;

    CallInProgress(Frame frame, Object self, Object[] arguments) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
        this.self = self;
        this.arguments = arguments;
    }

    static ScriptError wrongArgument(Frame frame, int index, Object value, Coercion coercion) {
        Guest.Wanted wanted = coercion.wanted();
        if ((value instanceof Long || value instanceof StandIn)
                && (wanted == Guest.Wanted.INTEGER || wanted == Guest.Wanted.NUMBER)) {
            // The type is right, and the languages have no words for the rest.
            return ScriptError.of(
                    "argument " + (index + 1) + " is " + value + ", which does not fit a Java " + coercion.describe());
        }
        return HostRealm.of(frame).embedding.guest.wrongArgument(index, value, wanted);
    }

    @Override
    public int count() {
        return arguments.length;
    }

    @Override
    public @Nullable Object self() {
        return toJava(self);
    }

    @Override
    public String selfTypeName() {
        return realm.language.typeName(self);
    }

    @Override
    public String typeName(int index) {
        return realm.language.typeName(argument(index));
    }

    @Override
    public @Nullable Object get(int index) {
        return toJava(argument(index));
    }

    @Override
    @SuppressWarnings("unchecked") // Class.cast refuses the boxed value of a primitive type.
    public <T> T get(int index, Class<T> type) {
        return (T) convert(index, Coercion.to(type));
    }

    @Override
    @SuppressWarnings("unchecked") // As in get.
    public <T> T cast(int index, Class<T> type) {
        Object value = argument(index);
        Coercion coercion = Coercion.to(type, true);
        Object converted = realm.enterUnchecked(inner -> coercion.apply(inner, value));
        if (converted == null || converted == Coercion.MISMATCH) {
            throw wrongArgument(frame, index, value, coercion);
        }
        return (T) converted;
    }

    @Override
    public long getLong(int index) {
        return (Long) convert(index, TO_LONG);
    }

    @Override
    public double getDouble(int index) {
        return (Double) convert(index, TO_DOUBLE);
    }

    @Override
    public String getString(int index) {
        return (String) convert(index, TO_STRING);
    }

    @Override
    public @Nullable Object copyIn(@Nullable Object data) {
        return realm.enterUnchecked(
                inner -> Conversions.toJava(realm, DataCopy.of(inner, Conversions.toScript(realm, data))));
    }

    @Override
    public void print(String text) {
        frame.run.print(text);
    }

    private Object argument(int index) {
        if (index >= arguments.length) {
            throw realm.embedding.guest.wrongArgumentCount();
        }
        return arguments[index];
    }

    private @Nullable Object toJava(Object value) {
        realm.lock();
        try {
            return Conversions.toJava(realm, value);
        } finally {
            realm.unlock();
        }
    }

    private Object convert(int index, Coercion coercion) {
        Object value = argument(index);
        Object converted = value instanceof ScriptObject
                ? realm.enterUnchecked(inner -> coercion.apply(inner, value))
                : coercion.apply(frame, value);
        if (converted == Coercion.MISMATCH || value instanceof Nil) {
            throw wrongArgument(frame, index, value, coercion);
        }
        return Objects.requireNonNull(converted);
    }
}
