package io.donguri.parsing.model;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Source;

/** A language that tools can read. It needs no engine for that, and runs nothing. */
public interface Analyzable {
    ScriptDialect dialect();

    /** Throws a {@link ScriptError} at the first fault of grammar, with its {@link ScriptError#syntaxRange}. */
    Parsed parse(Source source, CodeOptions options, Poll poll);

    /** A text that fits the grammar. */
    interface Parsed {
        /** The root, a {@link Syntax.Kind#SCRIPT}. */
        Syntax tree();

        /** Throws a {@link ScriptError} at the first fault that only compiling finds, such as a stray {@code break}. */
        void compile();
    }
}
