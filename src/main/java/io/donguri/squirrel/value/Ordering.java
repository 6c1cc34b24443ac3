package io.donguri.squirrel.value;

import io.donguri.runtime.Inline;

/** The operators {@code < <= > >=}. Applied to a result of {@link Relations#compare} and 0, they order any values. */
public enum Ordering {
    LESS {
        @Override
        public boolean holds(long left, long right) {
            return left < right;
        }
    },
    LESS_OR_EQUAL {
        @Override
        public boolean holds(long left, long right) {
            return left <= right;
        }
    },
    GREATER {
        @Override
        public boolean holds(long left, long right) {
            return left > right;
        }
    },
    GREATER_OR_EQUAL {
        @Override
        public boolean holds(long left, long right) {
            return left >= right;
        }
    };

    @Inline
    public abstract boolean holds(long left, long right);
}
