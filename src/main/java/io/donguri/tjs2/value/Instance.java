package io.donguri.tjs2.value;

import io.donguri.interop.Peers;
import io.donguri.runtime.Frame;

/** What {@code new} makes of any class but Array and Dictionary. */
public final class Instance extends PlainObject {
    public Instance() {
        super(true);
    }

    @Override
    void dispose(Frame frame) {
        Object finalizer = lookUp(frame, "finalize");
        if (finalizer != null) {
            Members.callIfCallable(frame, finalizer, this, Values.NO_ARGUMENTS);
        }
        Peers peers = state(Peers.class);
        if (peers != null) {
            peers.release(frame);
        }
        clear();
    }
}
