package io.donguri.runtime;

import io.donguri.runtime.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps alive the values that Java code holds while it calls a script. It does nothing unless references are counted. */
public final class Pins implements AutoCloseable {
    private static final Pins NONE = new Pins(null, List.of());

    private final @Nullable Lifetimes lifetimes;
    private final List<ScriptObject> held;

    private Pins(@Nullable Lifetimes lifetimes, List<ScriptObject> held) {
        this.lifetimes = lifetimes;
        this.held = held;
    }

    public static Pins of(Frame frame) {
        Lifetimes lifetimes = frame.realm().lifetimes;
        return lifetimes == null ? NONE : new Pins(lifetimes, new ArrayList<>());
    }

    /** Holds the value until {@link #close}, and gives it back. */
    public <T> T hold(T value) {
        if (lifetimes != null && value instanceof ScriptObject object) {
            lifetimes.retain(object);
            held.add(object);
        }
        return value;
    }

    /** Holds a value in place of one that was held lately. */
    public Object swap(Object old, Object value) {
        if (lifetimes != null && old instanceof ScriptObject) {
            lifetimes.release(held.remove(held.lastIndexOf(old)));
        }
        return hold(value);
    }

    /** Assigns an element of a held array. */
    public void store(Object[] items, int index, Object value) {
        if (lifetimes != null) {
            lifetimes.retain(value);
            lifetimes.release(items[index]);
        }
        items[index] = value;
    }

    @Override
    public void close() {
        for (int i = held.size() - 1; lifetimes != null && i >= 0; i--) {
            lifetimes.release(held.remove(i));
        }
    }
}
