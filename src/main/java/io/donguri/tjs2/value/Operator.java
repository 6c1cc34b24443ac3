package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.value.StandIn;

/** The binary operators that compute a value, which are also those of compound assignment. */
public enum Operator implements Update {
    ADD {
        @Override
        public long integers(long a, long b) {
            return a + b;
        }

        @Override
        public double reals(double a, double b) {
            return a + b;
        }

        @Override
        public Object apply(Frame frame, Object a, Object b) {
            return Arithmetic.add(frame, a, b);
        }
    },
    SUBTRACT {
        @Override
        public long integers(long a, long b) {
            return a - b;
        }

        @Override
        public double reals(double a, double b) {
            return a - b;
        }
    },
    MULTIPLY {
        @Override
        public long integers(long a, long b) {
            return a * b;
        }

        @Override
        public double reals(double a, double b) {
            return a * b;
        }
    },
    DIVIDE {
        @Override
        public boolean keepsIntegers() {
            return false;
        }

        @Override
        public long integers(long a, long b) {
            return Values.truncate((double) a / b);
        }

        @Override
        public double reals(double a, double b) {
            return a / b;
        }
    },
    /** {@code \}. */
    QUOTIENT {
        @Override
        public long integers(long a, long b) {
            return a / divisor(b);
        }
    },
    REMAINDER {
        @Override
        public long integers(long a, long b) {
            return a % divisor(b);
        }
    },
    SHIFT_LEFT {
        @Override
        public long integers(long a, long b) {
            return a << b;
        }
    },
    SHIFT_RIGHT {
        @Override
        public long integers(long a, long b) {
            return a >> b;
        }
    },
    SHIFT_RIGHT_UNSIGNED {
        @Override
        public long integers(long a, long b) {
            return a >>> b;
        }
    },
    BIT_AND {
        @Override
        public long integers(long a, long b) {
            return a & b;
        }
    },
    BIT_XOR {
        @Override
        public long integers(long a, long b) {
            return a ^ b;
        }
    },
    BIT_OR {
        @Override
        public long integers(long a, long b) {
            return a | b;
        }
    },
    /** {@code &&=}. */
    AND {
        @Override
        public long integers(long a, long b) {
            return a != 0 && b != 0 ? 1 : 0;
        }

        @Override
        public Object apply(Frame frame, Object a, Object b) {
            scan(frame, a, b);
            return Values.bool(Values.isTrue(a) && Values.isTrue(b));
        }
    },
    /** {@code ||=}. */
    OR {
        @Override
        public long integers(long a, long b) {
            return a != 0 || b != 0 ? 1 : 0;
        }

        @Override
        public Object apply(Frame frame, Object a, Object b) {
            scan(frame, a, b);
            return Values.bool(Values.isTrue(a) || Values.isTrue(b));
        }
    };

    @Override
    public final boolean knowsReals() {
        return this == ADD || this == SUBTRACT || this == MULTIPLY || this == DIVIDE;
    }

    @Override
    public double reals(double a, double b) {
        return integers(Values.truncate(a), Values.truncate(b));
    }

    @Override
    public Object apply(Frame frame, Object a, Object b) {
        scan(frame, a, b);
        if (!(a instanceof StandIn || b instanceof StandIn)) {
            return numbers(Values.toNumber(a), Values.toNumber(b));
        }
        char symbol = switch (this) {
            case SUBTRACT -> '-';
            case MULTIPLY -> '*';
            case DIVIDE -> '/';
            case REMAINDER -> '%';
            case QUOTIENT -> '\\';
            default -> 0;
        };
        Object exact = symbol == 0 ? null : Arithmetic.exactly(frame, symbol, a, b);
        return exact != null ? exact : numbers(Values.toNumber(a), Values.toNumber(b));
    }

    /** An operand that is a string is about to be read as a number. */
    private static void scan(Frame frame, Object a, Object b) {
        frame.run.scan(a);
        frame.run.scan(b);
    }

    /** For any mix of {@code Long} and {@code Double}. */
    public final Object numbers(Number a, Number b) {
        if (!knowsReals() || (keepsIntegers() && a instanceof Long && b instanceof Long)) {
            return integers(Values.toInteger(a), Values.toInteger(b));
        }
        return reals(a.doubleValue(), b.doubleValue());
    }

    @Inline
    public static long divisor(long value) {
        if (value == 0) {
            throw Errors.divisionByZero();
        }
        return value;
    }
}
