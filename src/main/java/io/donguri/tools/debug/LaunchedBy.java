package io.donguri.tools.debug;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The value of the option {@code debug} for an engine that an editor has launched, which needs no port.
 *
 * @param debugger null for a run without debugging
 * @param directory the working directory that the editor asked for
 */
public record LaunchedBy(@Nullable Debugger debugger, Path directory) {}
