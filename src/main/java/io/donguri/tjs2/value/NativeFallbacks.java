package io.donguri.tjs2.value;

import io.donguri.interop.Peers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import org.jspecify.annotations.Nullable;

/** A native class's {@code _get} and {@code _set}, which stand in for the members that an instance lacks, as in Squirrel. */
final class NativeFallbacks {
    private NativeFallbacks() {}

    /** Null if there is no such member. */
    static @Nullable Object get(Frame frame, TjsObject object, String name) {
        return ask(frame, object, "_get", name, null);
    }

    static boolean set(Frame frame, TjsObject object, String name, Object value) {
        return ask(frame, object, "_set", name, value) != null;
    }

    /** To throw null is to decline. */
    private static @Nullable Object ask(
            Frame frame, TjsObject object, String method, String name, @Nullable Object value) {
        Object handler = object.member(method);
        Peers peers = object.state(Peers.class);
        Object key = handler == null || peers == null ? null : peers.keyFor(frame, method, name);
        if (handler == null || key == null) {
            return null;
        }
        try {
            return Values.call(frame, handler, object, value == null ? new Object[] {key} : new Object[] {key, value});
        } catch (ScriptError error) {
            if (error.thrown() == Nil.NULL) {
                return null;
            }
            throw error;
        }
    }
}
