package io.donguri.interop;

import io.donguri.api.ScriptValue;
import io.donguri.api.UncheckedScriptException;
import io.donguri.runtime.value.ScriptObject;
import java.io.Serializable;

/** A script object in Java's hands. It belongs to the realm from which the object first reached Java. */
interface View extends ScriptValue, InRealm, Serializable {

    ScriptObject target();

    /** Whether scripts of that realm can take the object itself. To others it is a Java object like any other. */
    default boolean isAtHomeIn(HostRealm other) {
        return realm().embedding.isLike(other.embedding);
    }

    @Override
    default Object copyOut() {
        return PlainCopy.copyOut(this);
    }

    @Override
    default String typeName() {
        return realm().language.typeName(target());
    }

    @Override
    default <T> T as(Class<T> type) {
        Object converted;
        try {
            converted = realm().enterUnchecked(frame -> Coercion.to(type).apply(frame, target()));
        } catch (UncheckedScriptException e) {
            throw e.getCause().getCause() instanceof DataBinding.Unfit unfit
                    ? new ClassCastException("this " + typeName() + " cannot be converted to " + type.getTypeName()
                            + ": " + unfit.getMessage())
                    : e;
        }
        if (converted == Coercion.MISMATCH || converted == null) {
            throw new ClassCastException("this " + typeName() + " cannot be converted to " + type.getTypeName());
        }
        return type.cast(converted);
    }
}
