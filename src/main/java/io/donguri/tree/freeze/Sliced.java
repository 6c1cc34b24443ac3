package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.tree.Jump;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Runs a loop that was frozen while it ran, a few passes at a time, each time by a call. HotSpot compiles a method after
 * a few hundred calls, but would interpret 60,000 passes of a method that is called once.
 */
public record Sliced(Statement loop) implements Statement {
    private static final int PASSES = 24;

    static Sliced of(Loop loop) {
        int passes = hasLoop(loop.body()) ? 1 : PASSES;
        return new Sliced(new Loop(loop.condition(), loop.body(), loop.step(), loop.position(), null, passes));
    }

    private static boolean hasLoop(Node node) {
        boolean found = node instanceof Loop;
        for (Node child : NodeType.children(node)) {
            found = found || hasLoop(child);
        }
        return found;
    }

    @Override
    public @Nullable Object execute(Frame frame) {
        while (true) {
            Object completion = loop.execute(frame);
            if (completion != Jump.END_OF_SLICE) {
                return completion;
            }
        }
    }
}
