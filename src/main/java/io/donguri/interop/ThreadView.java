package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptThread;
import io.donguri.runtime.value.ScriptObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("serial") // It is never written itself.
final class ThreadView extends ObjectView implements ScriptThread {
    private final Guest.Coroutines coroutines;

    ThreadView(HostRealm realm, ScriptObject thread) {
        super(realm, thread);
        this.coroutines = realm.embedding.guest.coroutines();
    }

    @Override
    public @Nullable Object start(@Nullable Object... arguments) throws DonguriException {
        return realm.enter(frame ->
                Conversions.toJava(realm, coroutines.start(frame, target, Conversions.toScript(realm, arguments))));
    }

    @Override
    public @Nullable Object wakeUp(@Nullable Object value) throws DonguriException {
        return realm.enter(frame ->
                Conversions.toJava(realm, coroutines.wakeUp(frame, target, Conversions.toScript(realm, value))));
    }

    @Override
    public @Nullable Object wakeUpThrowing(Throwable error) throws DonguriException {
        Objects.requireNonNull(error, "error");
        return realm.enter(
                frame -> Conversions.toJava(realm, coroutines.wakeUp(frame, target, JavaErrors.ofStage(frame, error))));
    }

    @Override
    public boolean isSuspended() {
        return realm.enterUnchecked(frame -> coroutines.isSuspended(target));
    }
}
