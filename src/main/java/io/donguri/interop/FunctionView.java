package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptFunction;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptObject;
import org.jspecify.annotations.Nullable;

final class FunctionView extends ObjectView implements ScriptFunction {
    FunctionView(HostRealm realm, ScriptObject function) {
        super(realm, function);
    }

    @Override
    public @Nullable Object call(@Nullable Object... arguments) throws DonguriException {
        return realm.enter(frame -> call(frame, realm.root, arguments));
    }

    @Override
    public @Nullable Object callOn(@Nullable Object self, @Nullable Object... arguments) throws DonguriException {
        return realm.enter(frame -> call(frame, Conversions.toScript(realm, self), arguments));
    }

    private @Nullable Object call(Frame frame, Object self, @Nullable Object[] arguments) {
        return Conversions.toJava(
                realm, realm.language.call(frame, target, self, Conversions.toScript(realm, arguments)));
    }
}
