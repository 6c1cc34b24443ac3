package io.donguri.kirikiri.kag;

import io.donguri.runtime.Frame;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/** Calls the methods by which a script hears of events. */
public final class Handlers {
    private Handlers() {}

    /** Null if the object has no such method, or has been invalidated. */
    public static @Nullable Object call(Frame frame, TjsObject owner, String name, Object... arguments) {
        Object handler = owner.isValid() ? owner.find(frame, name) : null;
        TjsObject function = handler == null ? null : Values.asObject(handler);
        return handler == null || function == null || !function.isCallable() || !function.isValid()
                ? null
                : Values.call(frame, handler, owner, arguments);
    }
}
