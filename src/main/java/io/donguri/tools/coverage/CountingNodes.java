package io.donguri.tools.coverage;

import io.donguri.runtime.Frame;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Statement;
import org.jspecify.annotations.Nullable;

/** The nodes that count. Frozen code takes a count for an effect, and so never runs one twice. */
public final class CountingNodes {
    private CountingNodes() {}

    public record Count(int watch, int number) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Lane.count(frame.run, watch, number);
            return null;
        }
    }

    /** Counts the number if the test holds, and otherwise the next. */
    public record CountBranch(Condition condition, int watch, int number) implements Condition {
        @Override
        public boolean test(Frame frame) {
            if (condition.test(frame)) {
                Lane.count(frame.run, watch, number);
                return true;
            }
            Lane.count(frame.run, watch, number + 1);
            return false;
        }
    }

    public record CountWay(Expression way, int watch, int first) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            long chosen = (Long) way.eval(frame);
            Lane.count(frame.run, watch, first + (int) chosen);
            return null;
        }
    }
}
