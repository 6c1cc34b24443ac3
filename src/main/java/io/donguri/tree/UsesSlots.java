package io.donguri.tree;

/** A node that reaches into the frame's slots itself. Freezing leaves those slots in the frame. */
public interface UsesSlots {
    /** A negative number stands for no slot. */
    int[] usedSlots();
}
