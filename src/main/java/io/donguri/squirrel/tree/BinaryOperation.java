package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Rope;
import io.donguri.squirrel.value.Assignments;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;

/** The operators of {@link OperatorNodes.Binary}. */
public enum BinaryOperation {
    DELETE,
    DELEGATE,
    VARGV,
    /** {@code function[environment]}: the environment, then the function. */
    BIND,
    /** The {@code this} of a 2.2 call, from its target and key. A class's own functions get the caller's. */
    RECEIVER;

    public Object apply(Frame frame, Object left, Object right) {
        return switch (this) {
            case DELETE -> Assignments.delete(frame, left, right);
            case DELEGATE -> Values.delegate(frame, left, right);
            case VARGV -> Values.vararg(frame, left, right);
            case BIND -> bind(left, (Closure) right);
            case RECEIVER ->
                left instanceof ClassObject type && type.find(Rope.flatten(right)) != null ? frame.self : left;
        };
    }

    private static Closure bind(Object environment, Closure function) {
        return switch (Type.of(environment)) {
            case TABLE, CLASS, INSTANCE, ARRAY -> function.withEnvironment(environment);
            default -> throw ScriptError.of("cannot bind a " + Type.nameOf(environment) + " as environment object");
        };
    }
}
