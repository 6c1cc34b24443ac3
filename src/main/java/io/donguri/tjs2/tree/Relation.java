package io.donguri.tjs2.tree;

import io.donguri.tjs2.value.Comparisons;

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

    public abstract boolean integers(long a, long b);

    public abstract boolean reals(double a, double b);

    public abstract boolean apply(Object a, Object b);
}
