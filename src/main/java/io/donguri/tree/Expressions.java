package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import java.util.ArrayList;
import java.util.List;

/** The expressions that both languages share. */
public final class Expressions {
    public static final Constant NULL = new Constant(Nil.NULL);
    public static final Constant VOID = new Constant(Nil.VOID);
    public static final Self SELF = new Self();

    /** A longer chain of {@code ?:} is not nested, so that it needs no deep stack. */
    public static final int MAX_NESTED_CHOICES = 8;

    private Expressions() {}

    /** {@code a ? x : b ? y : otherwise}, for at most {@link #MAX_NESTED_CHOICES} conditions. */
    public static Expression choice(List<Condition> conditions, List<Expression> values, Expression otherwise) {
        Expression chain = otherwise;
        for (int i = conditions.size() - 1; i >= 0; i--) {
            chain = new Choose(conditions.get(i), values.get(i), chain);
        }
        return chain;
    }

    /** The same for any number of conditions. The result passes through the slot. */
    public static Expression longChoice(
            List<Condition> conditions, List<Expression> values, Expression otherwise, int slot) {
        List<Statement> stores = new ArrayList<>(values.size());
        for (Expression value : values) {
            stores.add(Statements.store(slot, value));
        }
        return new After(
                Statements.branches(conditions, stores, Statements.store(slot, otherwise)), new ReadLocal(slot));
    }

    /** The arguments of a call that passes them directly, filled up to four with {@code absent}. */
    public static Expression[] four(List<Expression> arguments, Expression absent) {
        Expression[] four = {absent, absent, absent, absent};
        for (int i = 0; i < arguments.size(); i++) {
            four[i] = arguments.get(i);
        }
        return four;
    }

    public record Constant(Object value) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return value;
        }
    }

    public record Self() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return frame.self;
        }
    }

    public record ReadLocal(int slot) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return frame.slots[slot];
        }
    }

    public record WriteLocal(int slot, Expression value) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            frame.slots[slot] = result;
            return result;
        }
    }

    public record Choose(Condition condition, Expression ifTrue, Expression ifFalse) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return condition.test(frame) ? ifTrue.eval(frame) : ifFalse.eval(frame);
        }
    }

    /** Runs a statement that cannot jump, then gives a value: the comma operator, and room for temporaries. */
    public record After(Statement effect, Expression value) implements Expression {
        @Override
        public Object eval(Frame frame) {
            effect.execute(frame);
            return value.eval(frame);
        }
    }

    /** Evaluates expressions in order into a new {@code Object[]}. That is no script value: the parent consumes it. */
    public static Expression array(List<Expression> elements) {
        return elements.isEmpty() ? new NewArray(0) : new Filled(new NewArray(elements.size()), fill(elements, 0));
    }

    private static Filler fill(List<Expression> elements, int offset) {
        if (elements.size() == 1) {
            return new Element(offset, elements.get(0));
        }
        int half = elements.size() / 2;
        return new Elements(
                fill(elements.subList(0, half), offset), fill(elements.subList(half, elements.size()), offset + half));
    }

    public record NewArray(int length) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return new Object[length];
        }
    }

    public record Filled(Expression array, Filler filler) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) array.eval(frame);
            filler.fill(frame, values);
            return values;
        }
    }

    /** A balanced tree of the elements of an array. */
    public interface Filler extends Node {
        void fill(Frame frame, Object[] values);
    }

    public record Element(int index, Expression value) implements Filler {
        @Override
        public void fill(Frame frame, Object[] values) {
            Object result = value.eval(frame);
            values[index] = result;
        }
    }

    public record Elements(Filler first, Filler second) implements Filler {
        @Override
        public void fill(Frame frame, Object[] values) {
            first.fill(frame, values);
            second.fill(frame, values);
        }
    }
}
