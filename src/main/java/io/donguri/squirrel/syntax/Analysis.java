package io.donguri.squirrel.syntax;

import io.donguri.parsing.model.Analyzable;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.names.NameTable;
import io.donguri.parsing.names.Names;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Poll;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Type;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a Squirrel script for a tool. It needs no engine, and runs nothing. */
public final class Analysis {
    private Analysis() {}

    /**
     * The names of a script. It is also lowered, so that it fails exactly where compiling it in a new engine would.
     *
     * @throws ScriptError at the first syntax error, with its {@link ScriptError#syntaxRange}
     */
    public static Names of(Source source, Dialect dialect, CodeOptions options, Poll poll) {
        NameTable table = new NameTable(source.text().length(), true);
        new Compilation(source, dialect, options, poll, table, new NoLibrary(), null, null).compile(false);
        return table.names();
    }

    /** As {@link Analyzable#parse}. */
    public static Analyzable.Parsed parse(Source source, Dialect dialect, CodeOptions options, Poll poll) {
        NameTable table = new NameTable(source.text().length(), false);
        Compilation compilation = new Compilation(source, dialect, options, poll, table, new NoLibrary(), null, null);
        SquirrelParser.ScriptContext script = compilation.parse();
        return new Analyzable.Parsed() {
            @Override
            public Syntax tree() {
                return new ModelBuilder(table, compilation.isV2).script(script);
            }

            @Override
            public void compile() {
                compilation.lower(script, true);
            }
        };
    }

    /** For code that is never run. */
    private static final class NoLibrary implements Library {
        @Override
        public SlotMap methodsOf(Type type) {
            return new SlotMap();
        }

        @Override
        public @Nullable Object newGlobal(Root root, String name) {
            return null;
        }

        @Override
        public Collection<String> globalNames() {
            return List.of();
        }
    }
}
