package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptClass;
import io.donguri.api.ScriptValue;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("serial") // It is never written itself.
final class ClassView extends MapView implements ScriptClass {
    ClassView(HostRealm realm, ScriptObject type) {
        super(realm, type);
    }

    @Override
    public ScriptValue construct(@Nullable Object... arguments) throws DonguriException {
        return realm.enter(frame -> {
            Object made = realm.language.construct(frame, target, Conversions.toScript(realm, arguments));
            if (Conversions.toJava(realm, made) instanceof ScriptValue instance) {
                return instance;
            }
            throw ScriptError.of("the class made a " + realm.language.typeName(made) + ", not an object");
        });
    }
}
