package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptFunction;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("serial") // It is never written itself.
final class FunctionView extends ObjectView implements ScriptFunction {
    FunctionView(HostRealm realm, ScriptObject function) {
        super(realm, function);
    }

    @Override
    public @Nullable Object call(@Nullable Object... arguments) throws DonguriException {
        return realm.enter(frame -> call(frame, target, realm.root, arguments));
    }

    @Override
    public @Nullable Object callOn(@Nullable Object self, @Nullable Object... arguments) throws DonguriException {
        return realm.enter(frame -> {
            Object receiver = Conversions.toScript(realm, self);
            return call(frame, realm.embedding.guest.withThis(target, receiver), receiver, arguments);
        });
    }

    @Override
    public CompletionStage<@Nullable Object> callAsync(@Nullable Object... arguments) {
        return AsyncCall.start(realm, target, null, arguments);
    }

    @Override
    public CompletionStage<@Nullable Object> callAsyncIn(Executor executor, @Nullable Object... arguments) {
        return AsyncCall.start(realm, target, Objects.requireNonNull(executor, "executor"), arguments);
    }

    /** As the function's own language would call {@code holder.function(...)}. */
    @Nullable
    Object callAsMember(View holder, @Nullable Object[] arguments) throws DonguriException {
        return realm.enter(frame -> call(frame, target, holder.target(), arguments));
    }

    private @Nullable Object call(Frame frame, Object function, Object self, @Nullable Object[] arguments) {
        return Conversions.toJava(
                realm, realm.language.call(frame, function, self, Conversions.toScript(realm, arguments)));
    }
}
