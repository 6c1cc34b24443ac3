package io.donguri.squirrel.value;

import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.StandIn;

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
    },
    SHIFT_LEFT_32 {
        @Override
        public long onIntegers(long left, long right) {
            int shifted = (int) left << (int) right;
            return shifted;
        }
    },
    SHIFT_RIGHT_32 {
        @Override
        public long onIntegers(long left, long right) {
            return (int) left >> (int) right;
        }
    },
    UNSIGNED_SHIFT_32 {
        @Override
        public long onIntegers(long left, long right) {
            int shifted = (int) left >>> (int) right;
            return shifted;
        }
    };

    @Inline
    public abstract long onIntegers(long left, long right);

    /** For operands that are not both {@code Long}s. */
    public long onOthers(Object left, Object right) {
        if (StandIn.plain(left) instanceof Long x && StandIn.plain(right) instanceof Long y) {
            return onIntegers(x, y);
        }
        throw ScriptError.of("bitwise op between '" + Type.nameOf(left) + "' and '" + Type.nameOf(right) + "'");
    }

    /** The same operator on integers of 32 bits. */
    public BitOperator narrow() {
        return switch (this) {
            case SHIFT_LEFT -> SHIFT_LEFT_32;
            case SHIFT_RIGHT -> SHIFT_RIGHT_32;
            case UNSIGNED_SHIFT -> UNSIGNED_SHIFT_32;
            default -> this;
        };
    }
}
