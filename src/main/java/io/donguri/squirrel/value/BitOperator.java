package io.donguri.squirrel.value;

import io.donguri.runtime.ScriptError;

/** The operators that take integers only. */
public enum BitOperator {
    AND {
        @Override
        public long onIntegers(long left, long right) {
            return left & right;
        }
    },
    OR {
        @Override
        public long onIntegers(long left, long right) {
            return left | right;
        }
    },
    XOR {
        @Override
        public long onIntegers(long left, long right) {
            return left ^ right;
        }
    },
    SHIFT_LEFT {
        @Override
        public long onIntegers(long left, long right) {
            return left << right;
        }
    },
    SHIFT_RIGHT {
        @Override
        public long onIntegers(long left, long right) {
            return left >> right;
        }
    },
    UNSIGNED_SHIFT {
        @Override
        public long onIntegers(long left, long right) {
            return left >>> right;
        }
    };

    public abstract long onIntegers(long left, long right);

    public static ScriptError notIntegers(Object left, Object right) {
        return ScriptError.of("bitwise op between '" + Type.nameOf(left) + "' and '" + Type.nameOf(right) + "'");
    }
}
