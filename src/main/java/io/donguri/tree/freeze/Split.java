package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.ScriptError;
import io.donguri.tree.Loop;
import io.donguri.tree.NodeType;
import io.donguri.tree.Part;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Stretch;
import org.jspecify.annotations.Nullable;

/** A statement that is too large for one method. Its outer nodes stay plain, and run {@link Part}s. */
final class Split extends Stretch {
    private final Statement outline;

    private Split(Statement outline) {
        this.outline = outline;
    }

    /** A part that is still too large is split in turn. */
    static Split of(Statement tree, FreezeMode mode, int mostNodes) {
        return new Split(outline(tree, mode, mostNodes));
    }

    /** For a tree that cannot be frozen at all. Its loops may still be. */
    static Split plain(Statement tree) {
        return new Split(withoutHeat(tree));
    }

    private static Statement outline(Statement tree, FreezeMode mode, int mostNodes) {
        return withoutHeat((Statement) NodeType.withChildren(tree, child -> {
            if (!(child instanceof Statement statement) || child instanceof Statements.Complete) {
                return child;
            }
            return NodeType.count(child) <= mostNodes ? Part.of(statement, mode) : outline(statement, mode, mostNodes);
        }));
    }

    private static Statement withoutHeat(Statement tree) {
        return tree instanceof Loop loop
                ? new Loop(loop.condition(), loop.body(), loop.step(), loop.position(), null)
                : tree;
    }

    @Override
    public @Nullable Object run(Frame frame, int passes) {
        try {
            if (frame.run.wantsLocalsAt(frame.depth)) {
                Routine.weighOnEntry(frame);
            }
            return outline.execute(frame);
        } catch (ScriptError error) {
            return error;
        }
    }
}
