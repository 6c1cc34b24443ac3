package io.donguri.tree;

import io.donguri.runtime.value.Nil;

/** The root of a function's tree. */
public record FunctionBody(Statement statement, int parameterCount, int slotCount, Nil nothing) {
    /** The slots of a new frame, with as many of the arguments as there are parameters. */
    public Object[] newSlots(Object a, Object b, Object c, Object d) {
        Object[] slots = new Object[slotCount];
        if (parameterCount > 0) {
            slots[0] = a;
            if (parameterCount > 1) {
                slots[1] = b;
                if (parameterCount > 2) {
                    slots[2] = c;
                    if (parameterCount > 3) {
                        slots[3] = d;
                    }
                }
            }
        }
        return slots;
    }
}
