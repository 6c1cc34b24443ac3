package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Values;

/** The operators of {@link OperatorNodes.Unary}. */
public enum UnaryOperation {
    COMPLEMENT,
    TYPEOF,
    CLONE,
    PARENT,
    VARGC;

    public Object apply(Frame frame, Object value) {
        return switch (this) {
            case COMPLEMENT -> Values.complement(value);
            case TYPEOF -> Values.typeOf(frame, value);
            case CLONE -> Values.copy(frame, value);
            case PARENT -> Values.parent(value);
            case VARGC -> value instanceof ScriptArray varargs ? (long) varargs.size : 0L;
        };
    }
}
