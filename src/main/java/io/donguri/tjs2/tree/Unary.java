package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.tjs2.value.Arithmetic;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.Values;

/** The operators that take one value. */
public enum Unary {
    /** {@code -}. */
    NEGATE {
        @Override
        public Object apply(Frame frame, Object value) {
            return Arithmetic.negate(value);
        }
    },
    /** {@code +}. */
    TO_NUMBER {
        @Override
        public Object apply(Frame frame, Object value) {
            return Arithmetic.toNumber(value);
        }
    },
    /** {@code ~}. */
    COMPLEMENT {
        @Override
        public Object apply(Frame frame, Object value) {
            return ~Values.toInteger(value);
        }
    },
    TO_INTEGER {
        @Override
        public Object apply(Frame frame, Object value) {
            return Values.toInteger(value);
        }
    },
    TO_REAL {
        @Override
        public Object apply(Frame frame, Object value) {
            return Values.toReal(value);
        }
    },
    TO_STRING {
        @Override
        public Object apply(Frame frame, Object value) {
            return Values.isString(value) ? value : Values.toText(frame, value);
        }
    },
    /** {@code #}. */
    CHARACTER_CODE {
        @Override
        public Object apply(Frame frame, Object value) {
            CharSequence text = value instanceof Rope rope ? rope : Values.toText(frame, value);
            return text.isEmpty() ? 0L : (long) text.charAt(0);
        }
    },
    /** {@code $}. */
    CHARACTER {
        @Override
        public Object apply(Frame frame, Object value) {
            return Sequences.character((char) Values.toInt(value));
        }
    },
    TYPE_OF {
        @Override
        public Object apply(Frame frame, Object value) {
            return Values.typeOf(value);
        }
    },
    INVALIDATE {
        @Override
        public Object apply(Frame frame, Object value) {
            return Values.bool(Values.isObject(value) && Values.toObject(value).invalidate(frame));
        }
    },
    IS_VALID {
        @Override
        public Object apply(Frame frame, Object value) {
            return Values.bool(!Values.isObject(value) || Values.toObject(value).isValid());
        }
    },
    /** Prefix {@code *}. */
    DEREFERENCE {
        @Override
        public Object apply(Frame frame, Object value) {
            return Members.dereference(frame, value);
        }
    },
    /** Postfix {@code !}. */
    EVALUATE {
        @Override
        public Object apply(Frame frame, Object value) {
            String text = Values.toText(frame, value);
            return text.isEmpty()
                    ? Nil.VOID
                    : Global.of(frame).execute(frame, Source.generated("<eval>", text, 0), true, Members.self(frame));
        }
    };

    public abstract Object apply(Frame frame, Object value);
}
