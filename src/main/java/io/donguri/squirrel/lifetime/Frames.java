package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.ScriptArray;

/** Counting the references in a frame's slots. They are let go from the last to the first, as in the reference. */
public final class Frames {
    /** The slots after a function's variables, in which a {@code foreach} or a {@code catch} leaves what it has got. */
    static final int INBOXES = 2;

    private Frames() {}

    /** Counts what the caller put in the frame. */
    public static void enter(Frame frame, int arguments) {
        Counts counts = Counts.of(frame);
        counts.retain(frame.function);
        counts.retain(frame.self);
        for (int slot = 0; slot < arguments; slot++) {
            counts.retain(frame.slots[slot]);
        }
    }

    /** Lets go of all that the frame holds. The slots stay as they are, for an error handler to look at. */
    public static void leave(Frame frame, int variables, int slotCount) {
        Counts counts = Counts.of(frame);
        Object[] slots = frame.slots;
        for (int slot = slotCount - 1; slot >= variables + INBOXES; slot--) {
            counts.release(slots[slot]);
        }
        for (int slot = variables - 1; slot >= 0; slot--) {
            counts.release(slots[slot]);
        }
        counts.release(frame.self);
        counts.release(frame.function);
    }

    /** Empties the slot if it holds an object. */
    @Inline
    public static void letGo(Frame frame, int slot) {
        if (frame.slots[slot] instanceof ScriptObject held) {
            frame.slots[slot] = Nil.NULL;
            Counts.of(frame).releaseObject(held);
        }
    }

    /** Empties the slots from {@code first} up to, but not including, {@code end}. */
    public static void clear(Frame frame, int first, int end) {
        Object[] slots = frame.slots;
        for (int slot = end - 1; slot >= first; slot--) {
            Object held = slots[slot];
            slots[slot] = Nil.NULL;
            Counts.release(frame, held);
        }
    }

    /** Empties the variables from the first on, and the temporaries. */
    public static void unwind(Frame frame, int firstVariable, int variables, int firstTemporary) {
        clear(frame, firstTemporary, ((Closure) frame.function).code.tree.slotCount());
        clear(frame, firstVariable, variables);
    }

    /** Adds an object to the array in the slot, which it makes if there is none. */
    public static void holdAmongMany(Frame frame, int slot, ScriptObject object) {
        Counts counts = Counts.of(frame);
        if (!(frame.slots[slot] instanceof ScriptArray)) {
            ScriptArray made = new ScriptArray();
            counts.retainObject(made);
            frame.slots[slot] = made;
        }
        counts.retainObject(object);
        ((ScriptArray) frame.slots[slot]).add(frame.run, object);
    }

    /** Moves what was left in an inbox to a variable. */
    public static void receive(Frame frame, int inbox, int slot) {
        Object[] slots = frame.slots;
        Object old = slots[slot];
        Object value = slots[inbox];
        Counts.retain(frame, value);
        slots[slot] = value;
        slots[inbox] = Nil.NULL;
        Counts.release(frame, old);
    }
}
