package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ExactArithmetic;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;
import org.jspecify.annotations.Nullable;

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

    @Inline
    public abstract long onIntegers(long left, long right);

    @Inline
    public abstract double onFloats(double left, double right);

    /** For any operands. An operation on two narrow floats is exact as a double, and so is rounded only once. */
    public Object apply(Frame frame, Profile profile, Object left, Object right) {
        if (left instanceof Long x && right instanceof Long y) {
            return profile.wrap(onIntegers(x, y));
        }
        if (left instanceof Number x && right instanceof Number y) {
            return profile.round(onFloats(profile.toFloat(x), profile.toFloat(y)));
        }
        Object result = onOthers(frame, left, right);
        // One of Java's big numbers may have taken part.
        return profile.narrowFloats() && result instanceof Double real ? (Object) profile.round(real) : result;
    }

    /** The instance's metamethod, if it alone decides the result. In 2.2 its failure would mean that there is none. */
    @Pure
    public @Nullable Object methodFor(Instance left, Object right) {
        return left.type.metamethod(metamethod) instanceof Closure method
                        && method.home.dialect == Dialect.V3
                        && !Rope.isString(right)
                ? method
                : null;
    }

    /** For operands that are not both numbers. */
    private Object onOthers(Frame frame, Object left, Object right) {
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
