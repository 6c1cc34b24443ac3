package io.donguri.squirrel.syntax;

import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Source;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.squirrel.value.Root;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled script, with what its compilation depended on. */
public final class Chunk {
    private final FunctionCode main;
    private final ConstantLog constants;
    private final CodeOptions options;
    private final boolean inspectsFrames;

    private Chunk(FunctionCode main, Compilation compilation, CodeOptions options) {
        this.main = main;
        this.constants = compilation.constants;
        this.options = options;
        // By the time it is called, the locals that it asks for would be in registers. A false alarm costs only speed.
        this.inspectsFrames = compilation.source.text().contains("getstackinfos");
    }

    /**
     * Parses and lowers a script.
     *
     * @param givesLastValue whether the value of a final expression statement is the script's result
     */
    public static Chunk compile(Frame frame, Source source, boolean givesLastValue) {
        return compile(frame.run, Root.of(frame), source, givesLastValue, null);
    }

    /** Compiles a debugger's text, in which these names are variables. It is for {@link #loadBeside}. */
    public static Chunk compileWith(Poll poll, Root root, Source source, List<String> variables) {
        return compile(poll, root, source, true, variables);
    }

    private static Chunk compile(
            Poll poll, Root root, Source source, boolean givesLastValue, @Nullable List<String> given) {
        CodeOptions options = root.realm.codeOptions();
        Compilation compilation = new Compilation(
                source,
                root.dialect,
                given == null ? options : options.unwatched(),
                poll,
                new NameTable(source.text().length(), false),
                root.library,
                root.existingConstants(),
                given);
        return new Chunk(compilation.compile(givesLastValue), compilation, options);
    }

    /** Whether compiling the same text in this realm would give the same code. */
    public boolean fits(Root root) {
        return options.isSameAs(root.realm.codeOptions()) && constants.holdsIn(root);
    }

    /** False if the code holds an object of the realm in which it was compiled. */
    public boolean isShareable() {
        return !constants.readAnObject();
    }

    /** Defines the script's constants in the realm, and gives its function. */
    public Closure load(Root root) {
        constants.replayIn(root);
        root.realm.showsLocals |= inspectsFrames;
        return new Closure(main, root, Calls.NO_ARGUMENTS, Calls.NO_ARGUMENTS);
    }

    /** The same for a debugger's text, given a cell for each of its variables. */
    public Closure loadBeside(Frame frame, Object[] cells) {
        Closure alone = load(Root.of(frame));
        return (frame.function instanceof Closure around ? around : alone).beside(main, cells);
    }
}
