package io.donguri.squirrel;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Snippet;
import io.donguri.runtime.Source;
import io.donguri.squirrel.syntax.Chunk;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Cell;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.CountedCell;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text that runs as a closure made at the place of a frame, with all that frame's variables captured. */
final class SquirrelSnippet implements Snippet {
    private record Compiled(List<String> names, Chunk chunk) {}

    private final Source source;
    private volatile @Nullable Compiled latest;

    SquirrelSnippet(Source source) {
        String text = source.text().strip();
        // Who types braces into a debugger means a table, and not a block.
        boolean isTable = text.startsWith("{") && text.endsWith("}");
        this.source = isTable ? Source.generated(source.name(), "(" + text + ")", 0) : source;
    }

    @Override
    public Object run(Frame caller, Frame target) {
        List<Variables.Held> variables = SquirrelInspector.heldIn(target);
        Object[] cells = new Object[variables.size()];
        Object[] before = new Object[cells.length];
        for (int i = 0; i < cells.length; i++) {
            before[i] = variables.get(i).value();
            Object shared = variables.get(i).cell();
            cells[i] = shared != null
                    ? shared
                    : caller.realm().lifetimes == null ? new Cell(before[i]) : new CountedCell(before[i]);
        }
        Closure closure = chunkFor(caller, target, variables).loadBeside(target, cells);
        try {
            return Calls.callback(caller, closure, SquirrelInspector.selfIn(target), Calls.NO_ARGUMENTS);
        } finally {
            for (int i = 0; i < cells.length; i++) {
                if (variables.get(i).cell() == null && Variables.contents(cells[i]) != before[i]) {
                    variables.get(i).assign(Variables.contents(cells[i]));
                }
            }
        }
    }

    private Chunk chunkFor(Frame caller, Frame target, List<Variables.Held> variables) {
        List<String> names = variables.stream().map(Variables.Held::name).toList();
        Root root = Root.of(target);
        Compiled known = latest;
        if (known == null || !known.names.equals(names) || !known.chunk.fits(root)) {
            known = new Compiled(names, Chunk.compileWith(caller.run, root, source, names));
            latest = known;
        }
        return known.chunk;
    }
}
