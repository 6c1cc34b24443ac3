package io.donguri.tjs2.tree;

import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Comparisons;
import io.donguri.tjs2.value.TjsObject;

/** The comparison operators. {@code !=}, {@code !==}, {@code >=} and {@code <=} are their negations. */
public enum Relation {
    EQUAL {
        @Override
        public boolean integers(long a, long b) {
            return a == b;
        }

        @Override
        public boolean reals(double a, double b) {
            return a == b;
        }

        @Override
        public boolean apply(Object a, Object b) {
            return Comparisons.equal(a, b);
        }
    },
    IDENTICAL {
        @Override
        public boolean integers(long a, long b) {
            return a == b;
        }

        @Override
        public boolean reals(double a, double b) {
            return a == b;
        }

        @Override
        public boolean apply(Object a, Object b) {
            return Comparisons.identical(a, b);
        }
    },
    LESS {
        @Override
        public boolean integers(long a, long b) {
            return a < b;
        }

        @Override
        public boolean reals(double a, double b) {
            return a < b;
        }

        @Override
        public boolean apply(Object a, Object b) {
            return Comparisons.less(a, b);
        }
    },
    GREATER {
        @Override
        public boolean integers(long a, long b) {
            return a > b;
        }

        @Override
        public boolean reals(double a, double b) {
            return a > b;
        }

        @Override
        public boolean apply(Object a, Object b) {
            return Comparisons.greater(a, b);
        }
    };

    @Inline
    public abstract boolean integers(long a, long b);

    @Inline
    public abstract boolean reals(double a, double b);

    /** For an equality of two values that are {@link #isObjectOrVoid}. */
    @Pure
    public final boolean objects(Object a, Object b) {
        return a == b || apply(a, b);
    }

    @Pure
    public static boolean isObjectOrVoid(Object value) {
        return value instanceof TjsObject || value instanceof Nil || value instanceof Bound;
    }

    public abstract boolean apply(Object a, Object b);
}
