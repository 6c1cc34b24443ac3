package io.donguri.interop.modules;

import io.donguri.runtime.Program;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One text of a module, compiled for one kind of engine. All such engines share it. */
final class Edition {
    final byte[] bytes;

    /** Null if it does not compile. */
    final @Nullable Program program;

    /** So that a broken one is logged once, and not for each tenant. */
    final AtomicBoolean isReported = new AtomicBoolean();

    Edition(byte[] bytes, @Nullable Program program) {
        this.bytes = bytes;
        this.program = program;
    }

    boolean isSameAs(@Nullable Edition other) {
        return this == other || (other != null && Arrays.equals(bytes, other.bytes));
    }
}
