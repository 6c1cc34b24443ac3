package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;

/** A method of strings. It checks its own arguments. */
public interface StringMethod {
    Object call(Frame frame, String self, Object[] args);
}
