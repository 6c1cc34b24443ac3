package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;

/** Computes what an assignment such as {@code +=} or {@code ++} stores. */
public interface Update {
    /** {@code ++} and {@code --}, whose operand is 1 or -1. Unlike {@code +=}, they take a string as a number. */
    Update STEP = new Update() {
        @Override
        public Object integers(long old, long operand) {
            return old + operand;
        }

        @Override
        public Object reals(double old, double operand) {
            return old + operand;
        }

        @Override
        public Object apply(Frame frame, Object old, Object operand) {
            return Operator.ADD.numbers(Values.toNumber(old), (Number) operand);
        }
    };

    /** Whether {@link #integers} and {@link #reals} can throw. */
    default boolean divides() {
        return false;
    }

    Object integers(long old, long operand);

    Object reals(double old, double operand);

    Object apply(Frame frame, Object old, Object operand);
}
