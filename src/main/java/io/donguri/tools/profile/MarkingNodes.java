package io.donguri.tools.profile;

import io.donguri.runtime.Frame;
import io.donguri.tree.Expression;
import io.donguri.tree.Statement;
import org.jspecify.annotations.Nullable;

/** The nodes that keep a {@link Trail}. */
public final class MarkingNodes {
    private MarkingNodes() {}

    public record Mark(int place) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Trail.mark(frame.run, frame.depth, place);
            return null;
        }
    }

    /** Begins a function, or goes on in a generator. */
    public record Enter(long function) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Trail.enter(frame.run, frame.depth, function);
            return null;
        }
    }

    public record Leave() implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Trail.leave(frame.run, frame.depth);
            return null;
        }
    }

    public record LeaveWith(Expression result) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = result.eval(frame);
            Trail.leave(frame.run, frame.depth);
            return value;
        }
    }
}
