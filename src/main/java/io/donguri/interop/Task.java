package io.donguri.interop;

import io.donguri.runtime.Frame;
import org.jspecify.annotations.Nullable;

/** Work that Java does inside a realm. */
public interface Task<T extends @Nullable Object> {
    T run(Frame frame);
}
