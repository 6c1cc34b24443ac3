package io.donguri.squirrel.value;

import io.donguri.runtime.Callee;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Source;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Routine;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A compiled function. All of its closures, in all realms, share it. */
public final class FunctionCode extends Routine implements Callee {

    /**
     * What a function declares.
     *
     * @param parameters without {@code this} and {@code vargv}
     * @param captured the names of what its closures capture, in order
     */
    public record Outline(List<String> parameters, boolean varargs, boolean generator, List<String> captured) {}

    /** Null for an anonymous function. */
    public final @Nullable String name;

    public final Source source;
    public final int position;
    public final Outline outline;

    private final Function<FunctionCode, Routine> makeResumable;
    private volatile @Nullable Routine resumable;

    public FunctionCode(
            @Nullable String name,
            Source source,
            int position,
            Outline outline,
            List<Local> locals,
            int[] statementStarts,
            FunctionBody tree,
            FreezeMode mode,
            Function<FunctionCode, Routine> makeResumable) {
        super(tree, mode, locals, statementStarts);
        this.name = name;
        this.source = source;
        this.position = position;
        this.outline = outline;

        this.makeResumable = makeResumable;
    }

    @Override
    public String name() {
        return name == null ? "unknown" : name;
    }

    @Override
    public Source source() {
        return source;
    }

    /** The line that scripts are told for a position: as in the reference, that of the last statement begun. */
    public int lineAt(int at) {
        return source.line(statementAt(at));
    }

    /** The form that the {@link Driver} runs. */
    Routine resumable() {
        Routine routine = resumable;
        return routine != null ? routine : buildResumable();
    }

    private synchronized Routine buildResumable() {
        Routine routine = resumable;
        if (routine == null) {
            routine = makeResumable.apply(this);
            resumable = routine;
        }
        return routine;
    }
}
