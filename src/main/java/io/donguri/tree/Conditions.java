package io.donguri.tree;

import io.donguri.runtime.Frame;
import java.util.List;

/** The conditions that both languages share. */
public final class Conditions {
    public static final Fixed ALWAYS = new Fixed(true);
    public static final Fixed NEVER = new Fixed(false);

    private Conditions() {}

    /** Tests in order until one fails. The tree is balanced, so that a long chain is not deep. */
    public static Condition all(List<Condition> conditions) {
        int size = conditions.size();
        return size == 1
                ? conditions.get(0)
                : new And(all(conditions.subList(0, size / 2)), all(conditions.subList(size / 2, size)));
    }

    /** Tests in order until one holds. */
    public static Condition any(List<Condition> conditions) {
        int size = conditions.size();
        return size == 1
                ? conditions.get(0)
                : new Or(any(conditions.subList(0, size / 2)), any(conditions.subList(size / 2, size)));
    }

    public record Fixed(boolean answer) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return answer;
        }
    }

    /** Runs a statement that cannot jump, and holds. */
    public record Doing(Statement effect) implements Condition {
        @Override
        public boolean test(Frame frame) {
            effect.execute(frame);
            return true;
        }
    }

    public record Not(Condition condition) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return !condition.test(frame);
        }
    }

    public record And(Condition left, Condition right) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return left.test(frame) && right.test(frame);
        }
    }

    public record Or(Condition left, Condition right) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return left.test(frame) || right.test(frame);
        }
    }
}
