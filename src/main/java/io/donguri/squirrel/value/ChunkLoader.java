package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Program;
import io.donguri.runtime.Source;

/** Compiles source text for a running script. */
public interface ChunkLoader {
    /** The function {@code main} of the source. Its constants and enums are defined at once. */
    Closure load(Frame frame, Source source);

    /** The same in two steps, for code that realms share: running the program gives the function. */
    Program compileLoadable(Frame frame, Source source);
}
