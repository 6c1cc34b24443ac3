package io.donguri.tjs2.syntax;

import io.donguri.parsing.PollingTokenStream;
import io.donguri.parsing.model.Analyzable;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.names.NameTable;
import io.donguri.parsing.names.Names;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Poll;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import java.util.function.Supplier;

/** Reads a TJS2 script for a tool. It needs no engine, and runs nothing. */
public final class Analysis {
    private Analysis() {}

    /**
     * The names of a script, less those that the preprocessor leaves out. It is also lowered, so that it fails exactly
     * where compiling it would. Its last semicolon is optional.
     *
     * @param variables what {@code @if} reads and {@code @set} changes
     * @throws ScriptError at the first syntax error, with its {@link ScriptError#syntaxRange}
     */
    public static Names of(Source source, PreprocessorVariables variables, CodeOptions options, Poll poll) {
        NameTable table = new NameTable(source.text().length(), true);
        ScriptCompiler.compile(source, ScriptCompiler.Mode.SNIPPET, options, variables, null, poll, table);
        return table.names();
    }

    /** As {@link Analyzable#parse}. */
    public static Analyzable.Parsed parse(
            Source source, PreprocessorVariables variables, CodeOptions options, Poll poll) {
        NameTable table = new NameTable(source.text().length(), false);
        PollingTokenStream tokens = ScriptCompiler.tokensOf(source.text(), variables, poll);
        Tjs2Parser.ScriptContext script = located(source, () -> ScriptCompiler.parse(tokens, options, table));
        return new Analyzable.Parsed() {
            @Override
            public Syntax tree() {
                return new ModelBuilder(table).script(script);
            }

            @Override
            public void compile() {
                Compilation compilation = new Compilation(source, options, null, poll, table, tokens);
                located(
                        source,
                        () -> ScriptCompiler.lower(compilation, script.statement(), ScriptCompiler.Mode.SNIPPET));
            }
        };
    }

    private static <T> T located(Source source, Supplier<T> step) {
        try {
            return step.get();
        } catch (SyntaxError error) {
            throw source.locate(error);
        }
    }
}
