package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Pins;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** A function written in Java, with the checks of its arguments. */
public final class BuiltinFunction extends ScriptObject {
    /** Gets arguments that have passed the checks and hold no ropes, in an array that it may keep. */
    @FunctionalInterface
    public interface Implementation {
        Object call(Frame caller, Object self, Object[] arguments);
    }

    /** For a method of strings that takes a rope as it is, so that a loop may call it between two appends. */
    @FunctionalInterface
    public interface OnText extends Implementation {}

    public final String name;
    public final Implementation implementation;

    /** As in the reference: counts {@code this}; if negative, the least number; if 0, any number. */
    public final int arity;

    public final @Nullable Shortcut shortcut;

    private final int[] masks;

    private final @Nullable Object environment;

    /** Checks nothing. */
    public BuiltinFunction(String name, Implementation implementation) {
        this(name, 0, new int[0], implementation, null, null);
    }

    /** There is a mask for each parameter that is checked, {@code this} first: the bits of the {@link Type}s allowed. */
    public BuiltinFunction(String name, int arity, int[] masks, Implementation implementation) {
        this(name, arity, masks, implementation, null, null);
    }

    private BuiltinFunction(
            String name,
            int arity,
            int[] masks,
            Implementation implementation,
            @Nullable Object environment,
            @Nullable Shortcut shortcut) {
        this.shortcut = shortcut;

        this.name = name;
        this.arity = arity;
        this.masks = masks;
        this.implementation = implementation;

        this.environment = environment;
    }

    /** What {@code bindenv} gives. */
    public BuiltinFunction withEnvironment(Frame frame, Object value) {
        if (frame.realm().lifetimes == null) {
            return new BuiltinFunction(name, arity, masks, implementation, value, null);
        }
        Implementation holdingSelf = (caller, self, arguments) -> {
            try (Pins pins = Pins.of(caller)) {
                return implementation.call(caller, pins.hold(self), arguments);
            }
        };
        return new BuiltinFunction(
                name, arity, masks, isBound() ? implementation : holdingSelf, WeakRef.to(value), null);
    }

    public BuiltinFunction withShortcut(@Nullable Shortcut quick) {
        return new BuiltinFunction(name, arity, masks, implementation, environment, quick);
    }

    /** Whether {@code bindenv} made it. */
    public boolean isBound() {
        return environment != null;
    }

    public int[] masks() {
        return masks.clone();
    }

    public Object call(Frame caller, Object self, Object[] arguments) {
        return implementation.call(caller, prepare(caller, self, arguments), arguments);
    }

    /** Checks and flattens the arguments, and returns the {@code this} to use. */
    private Object prepare(Frame caller, Object self, Object[] arguments) {
        checkCount(arguments.length);
        Object receiver = receiver(caller, self);
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(caller, i + 1, arguments[i]);
        }
        return receiver;
    }

    public void checkCount(int given) {
        if (arity > 0 ? given + 1 != arity : given + 1 < -arity) {
            throw Errors.wrongArgumentCount();
        }
    }

    public Object receiver(Frame caller, Object self) {
        boolean staysRope = self instanceof Rope && implementation instanceof OnText;
        Object flat = staysRope ? self : argument(caller, 0, self);
        if (environment != null) {
            return argument(caller, 0, WeakRef.follow(caller, environment));
        }
        return flat;
    }

    /**
     * Checks and flattens one argument. The body may read a string through once without counting that as work.
     *
     * @param number 0 for {@code this}
     */
    public Object argument(Frame caller, int number, Object value) {
        if (number < masks.length && masks[number] != Type.ANY && (masks[number] & Type.of(value).bit) == 0) {
            // A Java lambda serves wherever a callback is wanted.
            if (number == 0 || (masks[number] & Type.CLOSURE.bit) == 0 || !Host.isCallable(value)) {
                throw Errors.wrongArgumentType(number, value, masks[number]);
            }
        }
        caller.run.scan(value);
        return Rope.flatten(value);
    }
}
