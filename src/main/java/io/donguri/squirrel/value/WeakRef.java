package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Lifetimes;
import io.donguri.runtime.value.Indirect;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import java.lang.ref.WeakReference;

/** A weak reference. With {@code lifetimes=exact}, it is cleared when its target's last reference goes. */
public final class WeakRef extends Indirect {
    private final WeakReference<Object> target;

    /** A string has no identity to lose, so it is kept. */
    private final Object kept;

    private WeakRef(Object target) {
        this.target = new WeakReference<>(target);
        this.kept = target instanceof String ? target : Nil.NULL;
    }

    /** What {@code value.weakref()} gives. A number, bool or null is its own weak reference. */
    public static Object to(Object value) {
        if (value instanceof ScriptObject object) {
            Object existing = object.weakReference();
            if (existing == null) {
                existing = new WeakRef(object);
                object.setWeakReference(existing);
            }
            return existing;
        }
        Type type = Type.of(value);
        return type == Type.STRING || type == Type.USERDATA ? new WeakRef(Rope.flatten(value)) : value;
    }

    /** The value as a read of a slot or an element gives it. */
    public static Object follow(Frame frame, Object stored) {
        return stored instanceof WeakRef reference ? reference.get(frame) : stored;
    }

    public void clear() {
        target.clear();
    }

    public Object get(Frame frame) {
        Lifetimes lifetimes = frame.realm().lifetimes;
        if (lifetimes != null) {
            lifetimes.update();
        }
        Object value = target.get();
        return value == null ? kept : value;
    }
}
