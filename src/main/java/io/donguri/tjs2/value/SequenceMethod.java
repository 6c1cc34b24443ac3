package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;

/** A method of strings or of octets. It is no value: a script can only call it. */
public interface SequenceMethod<S> {
    Object call(Frame frame, S self, Object[] arguments);
}
