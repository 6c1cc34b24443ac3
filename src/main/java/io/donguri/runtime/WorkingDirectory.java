package io.donguri.runtime;

import java.nio.file.Path;

/** For the command line, in place of a {@code files.root}: scripts' paths resolve against it, but may leave it. */
public record WorkingDirectory(Path path) {}
