package io.donguri.tjs2.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Rope;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of the host while it is a context or a receiver. Scripts only ever hold the object itself. */
final class HostObject extends TjsObject {
    final Object target;

    HostObject(Object target) {
        super(true);
        this.target = target;
    }

    @Override
    public Object in(@Nullable TjsObject context) {
        return target;
    }

    @Override
    Object key(Object value) {
        return Rope.flatten(value);
    }

    @Override
    @Nullable
    Object lookUp(Frame frame, Object key) {
        return Host.get(frame, target, key);
    }

    @Override
    boolean assign(Frame frame, Object key, Object value, TjsObject context, Write mode) {
        return (mode != Write.EXISTING || Host.has(frame, target, key)) && Host.set(frame, target, key, value);
    }

    @Override
    boolean delete(Frame frame, Object key) {
        return Host.remove(frame, target, key) != null;
    }

    /** A Java map stands in for a dictionary. */
    @Override
    boolean defaultsToVoid(Object key) {
        return target instanceof Map;
    }

    @Override
    public boolean invalidate(Frame frame) {
        return false;
    }

    @Override
    public boolean isCallable() {
        return Host.isCallable(target);
    }

    @Override
    public Object call(Frame caller, TjsObject self, Object[] arguments) {
        return isCallable() ? Host.call(caller, target, self.asThis(), arguments) : super.call(caller, self, arguments);
    }

    @Override
    public Object construct(Frame caller, Object[] arguments) {
        return Host.construct(caller, target, arguments);
    }
}
