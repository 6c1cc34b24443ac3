package io.donguri.squirrel.value;

import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Source;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Routine;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A compiled function. All of its closures, in all realms, share it. */
public final class FunctionCode extends Routine {
    /** A local variable, and the part of the source in which it is in scope. */
    public record Local(String name, int slot, int from, int to) {}

    /**
     * What a function declares.
     *
     * @param parameters without {@code this} and {@code vargv}
     * @param captured the names of what its closures capture, in order
     */
    public record Outline(
            List<String> parameters, boolean varargs, boolean generator, List<String> captured, List<Local> locals) {}

    /** Null for an anonymous function. */
    public final @Nullable String name;

    public final Source source;
    public final int position;
    public final Outline outline;

    private final int[] statementStarts;
    private final Function<FunctionCode, Routine> makeResumable;
    private volatile @Nullable Routine resumable;

    public FunctionCode(
            @Nullable String name,
            Source source,
            int position,
            Outline outline,
            int[] statementStarts,
            FunctionBody tree,
            FreezeMode mode,
            Function<FunctionCode, Routine> makeResumable) {
        super(tree, mode);
        this.name = name;
        this.source = source;
        this.position = position;
        this.outline = outline;
        this.statementStarts = statementStarts;
        this.makeResumable = makeResumable;
    }

    /** The line that scripts are told for a position: as in the reference, that of the last statement begun. */
    public int lineAt(int at) {
        int found = Arrays.binarySearch(statementStarts, at);
        int index = Math.max(0, found >= 0 ? found : -found - 2);
        return source.line(statementStarts.length == 0 ? at : statementStarts[index]);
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
