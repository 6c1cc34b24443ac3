package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.Cell;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Lookups;
import io.donguri.tree.Expression;

/** What a function reads from its closure, and variables that closures share. */
public final class VariableNodes {
    private VariableNodes() {}

    /** Gives a captured value, or the {@link Cell} that holds it. */
    public record ReadCaptured(int index) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return ((Closure) frame.function).captured[index];
        }
    }

    public record NewCell(Expression value) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object initial = value.eval(frame);
            return new Cell(initial);
        }
    }

    public record ReadCell(Expression cell) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return ((Cell) cell.eval(frame)).value;
        }
    }

    public record WriteCell(Expression value, Expression cell) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            ((Cell) cell.eval(frame)).value = result;
            return result;
        }
    }

    public record ReadRoot() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return Lookups.rootOf((Closure) frame.function);
        }
    }

    public record ReadBase() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return ((Closure) frame.function).base;
        }
    }
}
