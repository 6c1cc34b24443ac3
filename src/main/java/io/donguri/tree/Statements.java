package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Watch;
import io.donguri.tree.Expressions.WriteLocal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statements that both languages share, and builders that keep long lists of them shallow. */
public final class Statements {
    public static final Complete NOTHING = new Complete(null);
    public static final Complete BREAK = new Complete(Jump.BREAK);
    public static final Complete CONTINUE = new Complete(Jump.CONTINUE);

    private static final Complete END_OF_CHAIN = new Complete(Jump.END_OF_CHAIN);
    private static final int MAX_NESTED_BRANCHES = 8;

    private Statements() {}

    public static Statement sequence(Statement... statements) {
        return sequence(List.of(statements));
    }

    public static Statement sequence(List<Statement> statements) {
        return sequence(statements, 0, statements.size());
    }

    private static Statement sequence(List<Statement> statements, int from, int to) {
        if (to - from <= 1) {
            return from == to ? NOTHING : statements.get(from);
        }
        int middle = (from + to) >>> 1;
        Statement first = sequence(statements, from, middle);
        Statement second = sequence(statements, middle, to);
        if (first == NOTHING || second == NOTHING) {
            return first == NOTHING ? second : first;
        }
        return new Sequence(first, second);
    }

    public static Statement store(int slot, Expression value) {
        return new Discard(new WriteLocal(slot, value));
    }

    /** Stores null in the slots from {@code first} up to, but not including, {@code end}. */
    public static Statement clear(int first, int end) {
        List<Statement> stores = new ArrayList<>();
        for (int slot = first; slot < end; slot++) {
            stores.add(store(slot, Expressions.NULL));
        }
        return sequence(stores);
    }

    /** An {@code if}, its {@code else if}s and its {@code else}. */
    public static Statement branches(List<Condition> conditions, List<Statement> bodies, Statement otherwise) {
        if (conditions.size() <= MAX_NESTED_BRANCHES) {
            Statement chain = otherwise;
            for (int i = conditions.size() - 1; i >= 0; i--) {
                chain = new If(conditions.get(i), bodies.get(i), chain);
            }
            return chain;
        }
        List<Statement> chain = new ArrayList<>();
        for (int i = 0; i < conditions.size(); i++) {
            chain.add(new If(conditions.get(i), sequence(bodies.get(i), END_OF_CHAIN), NOTHING));
        }
        chain.add(otherwise);
        return new Absorb(Jump.END_OF_CHAIN, sequence(chain));
    }

    /** Does nothing but complete in the given way. */
    public record Complete(@Nullable Object completion) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            return completion;
        }
    }

    public record Discard(Expression expression) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            expression.eval(frame);
            return null;
        }
    }

    public record Return(Expression value) implements Statement {
        @Override
        public Object execute(Frame frame) {
            return value.eval(frame);
        }
    }

    public record Sequence(Statement first, Statement second) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Object completion = first.execute(frame);
            return completion != null ? completion : second.execute(frame);
        }
    }

    public record If(Condition condition, Statement then, Statement otherwise) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            return condition.test(frame) ? then.execute(frame) : otherwise.execute(frame);
        }
    }

    /** The target of a jump: goes on after the body. */
    public record Absorb(Jump jump, Statement body) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Object completion = body.execute(frame);
            return completion == jump ? null : completion;
        }
    }

    public record Throw(Expression value, int position) implements Statement {
        @Override
        public Object execute(Frame frame) {
            Object thrown = value.eval(frame);
            frame.position = position;
            throw ScriptError.thrown(thrown);
        }
    }

    /** Stores what was caught in the slot, then runs the handler. */
    public record Try(Statement body, int slot, Statement handler) implements Statement, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[0];
        }

        @Override
        public int[] writtenSlots() {
            return new int[] {slot};
        }

        @Override
        public @Nullable Object execute(Frame frame) {
            int reentries = frame.run.reentries();
            try {
                return body.execute(frame);
            } catch (ScriptError | StackOverflowError thrown) {
                frame.slots[slot] = caught(thrown, frame, reentries);
            }
            return handler.execute(frame);
        }

        /** Takes the re-entries as they were at the start, since frozen code does not count them back as it overflows. */
        public static Object caught(Object thrown, Frame frame, int reentries) {
            ScriptError error = thrown instanceof ScriptError own ? own : ScriptError.stackExhausted();
            if (!error.isCatchable()) {
                throw error;
            }
            frame.run.leaveTo(reentries);
            error.from(frame);
            for (Watch watch : frame.run.watches) {
                watch.caught(frame, error);
            }
            return frame.run.realm.language.caughtValue(frame, error);
        }
    }
}
