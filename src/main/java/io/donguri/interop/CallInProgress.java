package io.donguri.interop;

import io.donguri.api.NativeCall;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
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

    /** False for a constructor, whose result is not its own to give. */
    boolean maySuspend = true;

    /** What {@link #await} or {@link #suspend} gave the native function, if it has called one. */
    private @Nullable MustBeReturnedAsItIs suspension;

    /** Its name is for the message of a cast that fails. */
    private record MustBeReturnedAsItIs(
            String method, @Nullable Object handedOut) {}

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

    @Override
    public @Nullable Object callMethod(String name, @Nullable Object... given) {
        return realm.enterUnchecked(inner -> {
            Object method = realm.language.findMember(inner, self, realm.profile.toScript(name));
            if (method == null || !realm.language.isCallable(method)) {
                throw ScriptError.of("'this' has no method '" + realm.profile.toScript(name) + "'");
            }
            return Conversions.toJava(
                    realm, realm.language.call(inner, method, self, Conversions.toScript(realm, given)));
        });
    }

    @Override
    public @Nullable Object await(CompletionStage<?> stage) {
        Objects.requireNonNull(stage, "stage");
        Guest guest = realm.embedding.guest;
        return maySuspend && guest.hasCoroutines() && guest.coroutines().maySuspendForHost(frame)
                ? suspension("await", new AsyncCall.Awaited(stage))
                : Waiting.block(frame.run, stage);
    }

    @Override
    public Object suspend(@Nullable Object value) {
        if (!maySuspend || !realm.embedding.guest.hasCoroutines()) {
            throw ScriptError.of(
                    maySuspend
                            ? "cannot suspend: this language has no threads"
                            : "cannot suspend a native constructor");
        }
        return suspension("suspend", value);
    }

    boolean hasSuspension() {
        return suspension != null;
    }

    /** The result for the script's call, given the native function's. The turn is held again. */
    @SuppressWarnings("ReferenceEquality") // It is a token.
    Object suspendAfter(@Nullable Object result) {
        MustBeReturnedAsItIs token = Objects.requireNonNull(suspension);
        if (result != token) {
            throw misused(token);
        }
        Guest.Coroutines coroutines = realm.embedding.guest.coroutines();
        return token.handedOut instanceof AsyncCall.Awaited awaited
                ? coroutines.suspendForHost(frame, awaited)
                : coroutines.suspend(frame, Conversions.resultToScript(realm, token.handedOut));
    }

    private Object suspension(String method, @Nullable Object handedOut) {
        if (suspension != null) {
            throw misused(suspension);
        }
        suspension = new MustBeReturnedAsItIs(method, handedOut);
        return suspension;
    }

    private static ScriptError misused(MustBeReturnedAsItIs token) {
        return ScriptError.of(
                "a native function must return what call." + token.method + " gives, at once and as it is");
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
