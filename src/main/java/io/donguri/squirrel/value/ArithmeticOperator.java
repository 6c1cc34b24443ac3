package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ExactArithmetic;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;

/** The operators that take integers or floats, and that a metamethod can define. */
public enum ArithmeticOperator {
    ADD('+', Metamethod.ADD) {
        @Override
        public long onIntegers(long left, long right) {
            return left + right;
        }

        @Override
        public double onFloats(double left, double right) {
            return left + right;
        }
    },
    SUBTRACT('-', Metamethod.SUB) {
        @Override
        public long onIntegers(long left, long right) {
            return left - right;
        }

        @Override
        public double onFloats(double left, double right) {
            return left - right;
        }
    },
    MULTIPLY('*', Metamethod.MUL) {
        @Override
        public long onIntegers(long left, long right) {
            return left * right;
        }

        @Override
        public double onFloats(double left, double right) {
            return left * right;
        }
    },
    DIVIDE('/', Metamethod.DIV) {
        @Override
        public long onIntegers(long left, long right) {
            if (right == 0) {
                throw ScriptError.of("division by zero");
            }
            return left / right;
        }

        @Override
        public double onFloats(double left, double right) {
            return left / right;
        }
    },
    MODULO('%', Metamethod.MODULO) {
        @Override
        public long onIntegers(long left, long right) {
            if (right == 0) {
                throw ScriptError.of("modulo by zero");
            }
            return left % right;
        }

        @Override
        public double onFloats(double left, double right) {
            return left % right;
        }
    };

    private final char symbol;
    private final Metamethod metamethod;

    ArithmeticOperator(char symbol, Metamethod metamethod) {
        this.symbol = symbol;
        this.metamethod = metamethod;
    }

    public abstract long onIntegers(long left, long right);

    public abstract double onFloats(double left, double right);

    /** For operands that are not both numbers. */
    public Object onOthers(Frame frame, Object left, Object right) {
        if (this == ADD) {
            if (left instanceof Rope rope) {
                return rope.append(frame.run, Values.toText(frame, right));
            }
            if (left instanceof String || Rope.isString(right)) {
                return Rope.concat(frame.run, Values.toText(frame, left), Values.toText(frame, right));
            }
        }
        if (ExactArithmetic.applies(left, right)) {
            return ExactArithmetic.apply(frame.run, symbol, left, right);
        }
        if (StandIn.plain(left) instanceof Number x && StandIn.plain(right) instanceof Number y) {
            return onFloats(x.doubleValue(), y.doubleValue());
        }
        Object result = metamethod.call(frame, left, right);
        if (result == null) {
            throw ScriptError.of(
                    "arith op " + symbol + " on between '" + Type.nameOf(left) + "' and '" + Type.nameOf(right) + "'");
        }
        return result;
    }
}
