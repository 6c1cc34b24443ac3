package io.donguri.interop;

import io.donguri.runtime.Frame;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/** Work that Java does inside a realm. */
@NullUnmarked // Some tasks give null, and NullAway cannot tell which by the type argument.
public interface Task<T extends @Nullable Object> {
    T run(Frame frame);

    /** Whether hosts run such tasks by the million, so that the realm had better keep their run for the next. */
    default boolean isFrequent() {
        return false;
    }
}
