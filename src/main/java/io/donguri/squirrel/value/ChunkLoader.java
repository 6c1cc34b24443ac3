package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;

/** Compiles source text for a running script. */
public interface ChunkLoader {
    /** The function {@code main} of the source. Its constants and enums are defined at once. */
    Closure load(Frame frame, Source source);
}
