package io.donguri.api;

import org.jspecify.annotations.Nullable;

/**
 * A Squirrel generator. Iterating resumes it and gives the values that it yields, as {@code foreach} does, so it can be
 * iterated only once. A failure is an {@link UncheckedScriptException}.
 */
public interface ScriptGenerator extends ScriptValue, Iterable<@Nullable Object> {}
