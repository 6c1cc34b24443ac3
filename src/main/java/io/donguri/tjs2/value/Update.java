package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;

/** Computes what an assignment such as {@code +=} or {@code ++} stores. */
public interface Update {
    /** {@code ++} and {@code --}, whose operand is 1 or -1. Unlike {@code +=}, they take a string as a number. */
    Update STEP = new Update() {
        @Override
        public long integers(long old, long operand) {
            return old + operand;
        }

        @Override
        public double reals(double old, double operand) {
            return old + operand;
        }

        @Override
        public Object apply(Frame frame, Object old, Object operand) {
            frame.run.scan(old);
            return Arithmetic.add(frame, Arithmetic.toNumber(old), operand);
        }
    };

    /** Whether two integers give an integer, by {@link #integers}. */
    @Inline
    default boolean keepsIntegers() {
        return true;
    }

    /** Whether any other two numbers give a real, by {@link #reals}. */
    @Inline
    default boolean knowsReals() {
        return true;
    }

    @Inline
    long integers(long old, long operand);

    @Inline
    double reals(double old, double operand);

    Object apply(Frame frame, Object old, Object operand);
}
