package io.donguri.tools.profile;

import io.donguri.runtime.Frame;
import io.donguri.tree.Expression;
import io.donguri.tree.Statement;
import org.jspecify.annotations.Nullable;

/** The nodes that keep a {@link Trail}. */
public final class MarkingNodes {
    private MarkingNodes() {}

    public record Mark(int watch, int place) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Trail.mark(frame.run, watch, frame.depth, place);
            return null;
        }
    }

    /** Begins a function, or goes on in a generator. */
    public record Enter(int watch, int function) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Trail.enter(frame.run, watch, frame.depth, function);
            return null;
        }
    }

    public record Leave(int watch) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Trail.leave(frame.run, watch, frame.depth);
            return null;
        }
    }

    public record LeaveWith(Expression result, int watch) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = result.eval(frame);
            Trail.leave(frame.run, watch, frame.depth);
            return value;
        }
    }
}
