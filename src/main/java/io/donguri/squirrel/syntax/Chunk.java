package io.donguri.squirrel.syntax;

import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.squirrel.value.Root;

/** A compiled script, with what its compilation depended on. */
public final class Chunk {
    private final FunctionCode main;
    private final ConstantLog constants;
    private final CodeOptions options;
    private final boolean inspectsFrames;

    private Chunk(FunctionCode main, Compilation compilation) {
        this.main = main;
        this.constants = compilation.constants;
        this.options = compilation.options;
        // By the time it is called, the locals that it asks for would be in registers. A false alarm costs only speed.
        this.inspectsFrames = compilation.source.text().contains("getstackinfos");
    }

    /**
     * Parses and lowers a script.
     *
     * @param givesLastValue whether the value of a final expression statement is the script's result
     */
    public static Chunk compile(Frame frame, Source source, boolean givesLastValue) {
        Root root = Root.of(frame);
        Compilation compilation = new Compilation(
                source,
                root.dialect,
                root.realm.codeOptions(),
                frame.run,
                new NameTable(source.text().length(), false),
                root.library,
                root.existingConstants());
        return new Chunk(compilation.compile(givesLastValue), compilation);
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
}
