package io.donguri.tree;

/** A node that reaches into the frame's slots itself, by indexes that are its components. A negative one stands for no slot. */
public interface UsesSlots {
    /** The slots that it may read. */
    int[] usedSlots();

    /** Those that it may write, and whose old values nothing reads afterwards. */
    default int[] writtenSlots() {
        return new int[0];
    }
}
