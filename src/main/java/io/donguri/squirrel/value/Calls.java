package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tree.Routine;
import org.jspecify.annotations.Nullable;

/**
 * Calling any value.
 *
 * <p>A script function is called in one of two ways. Above {@link Run#directDepth} it is a plain JVM call. At that
 * depth and below, and anywhere in a thread, the call only makes a frame, and the {@link Driver} runs it.
 */
public final class Calls {
    public static final Object[] NO_ARGUMENTS = {};

    private Calls() {}

    /** Calls from a built-in or a metamethod's operator. Nothing can suspend until it returns. */
    public static Object callback(Frame caller, Object callee, Object self, Object[] arguments) {
        if (arguments.length <= 2 && isPlain(caller, callee, arguments.length)) {
            Object first = arguments.length > 0 ? arguments[0] : Nil.NULL;
            return plainCallback(caller, (Closure) callee, self, first, arguments.length > 1 ? arguments[1] : Nil.NULL);
        }
        Run run = caller.run;
        // The callee may be a built-in, which hands nothing over itself.
        if (run.wantsLocalsAt(caller.depth)) {
            Run.weighLocals(caller, new Object[] {callee, self, arguments});
        }
        run.reenter();
        try {
            return call(caller, callee, self, arguments, false);
        } finally {
            run.leave();
        }
    }

    public static Object callback(Frame caller, Object callee, Object self, Object argument) {
        return isPlain(caller, callee, 1)
                ? plainCallback(caller, (Closure) callee, self, argument, Nil.NULL)
                : callback(caller, callee, self, new Object[] {argument});
    }

    public static Object callback(Frame caller, Object callee, Object self, Object first, Object second) {
        return isPlain(caller, callee, 2)
                ? plainCallback(caller, (Closure) callee, self, first, second)
                : callback(caller, callee, self, new Object[] {first, second});
    }

    /** Whether the call needs no array, no defaults and no driver. */
    @Inline
    public static boolean isPlain(Frame caller, @Nullable Object callee, int argumentCount) {
        return isPlain(caller.run, caller.depth, callee, argumentCount);
    }

    @Pure
    public static boolean isPlain(Run run, int depth, @Nullable Object callee, int argumentCount) {
        return callee instanceof Closure closure && closure.plainArity == argumentCount && depth < run.directDepth;
    }

    /** The same but for the defaults. */
    @Pure
    public static boolean isPlainWithDefaults(Run run, int depth, @Nullable Object callee, int argumentCount) {
        return callee instanceof Closure closure
                && closure.isPlainWithDefaults(argumentCount)
                && depth < run.directDepth;
    }

    /** The same but that all calls go through the driver now, as in a thread. */
    @Pure
    public static boolean isPlainButDriven(Run run, Object callee, int argumentCount) {
        return run.directDepth == 0 && callee instanceof Closure closure && closure.plainArity == argumentCount;
    }

    /** As {@link #begin}, for a call that {@link #isPlainButDriven}. */
    public static Frame beginDriven(
            Frame caller, Closure callee, boolean isTail, Object self, Object a, Object b, Object c, Object d) {
        caller.run.step();
        Frame frame =
                new Frame(caller, callee, self, callee.code.resumable().tree.newSlots(a, b, c, d));
        frame.position = callee.code.position;
        Driver.admit(frame, null, isTail);
        if (isTail) {
            caller.position = Frame.REPLACED;
        }
        return frame;
    }

    /** Makes a call that {@link #isPlain}. */
    @Inline
    public static Object callPlain(
            Frame caller, Closure callee, boolean isTail, Object self, Object a, Object b, Object c, Object d) {
        Frame below = caller.beginCall(isTail);
        return Routine.result(callee.code.body.call(below, caller.depth + 1, callee, self, a, b, c, d));
    }

    /** The same for an operator's metamethod. If the JVM itself fails in it, the next {@code catch} ends the re-entry. */
    @Inline
    public static Object callOperator(Frame caller, Closure callee, Object self, Object operand) {
        Frame below = caller.beginCall(false);
        caller.run.reenter();
        Object outcome =
                callee.code.body.call(below, caller.depth + 1, callee, self, operand, Nil.NULL, Nil.NULL, Nil.NULL);
        caller.run.leave();
        return Routine.result(outcome);
    }

    private static Object plainCallback(Frame caller, Closure callee, Object self, Object first, Object second) {
        Run run = caller.run;
        run.step();
        run.reenter();
        try {
            return Routine.result(
                    callee.code.body.call(caller, caller.depth + 1, callee, self, first, second, Nil.NULL, Nil.NULL));
        } finally {
            run.leave();
        }
    }

    /** Runs a call to its end. */
    public static Object call(Frame caller, Object callee, Object self, Object[] arguments, boolean tail) {
        return Driver.finish(begin(caller, callee, self, arguments, tail));
    }

    /** Returns the result, or else the frame that the driver must run to get it, or {@link Driver#SUSPEND}. */
    public static Object begin(Frame caller, Object callee, Object self, Object[] arguments, boolean tail) {
        if (callee instanceof Closure closure) {
            return enter(caller, closure, self, arguments, null, tail);
        }
        if (callee instanceof BuiltinFunction function) {
            caller.run.step();
            return function.call(caller, self, arguments);
        }
        if (callee instanceof ClassObject type) {
            Instance instance = type.instantiate(caller.run);
            if (type.constructor instanceof Closure constructor) {
                return enter(caller, constructor, instance, arguments, instance, false);
            }
            if (type.constructor instanceof BuiltinFunction constructor) {
                constructor.call(caller, instance, arguments);
            }
            return instance;
        }
        return callOther(caller, callee, self, arguments);
    }

    private static Object enter(
            Frame caller, Closure closure, Object self, Object[] arguments, @Nullable Instance made, boolean tail) {
        caller.run.step();
        FunctionCode code = closure.code;
        boolean generator = code.outline.generator();
        boolean direct = !generator && DirectDepth.allowsCallFrom(caller);
        Routine routine = direct ? code : code.resumable();
        Frame frame = closure.newFrame(caller, self, arguments, routine.tree.slotCount());
        if (generator) {
            closure.home.hooks.notifyOf(frame, 'c');
            closure.home.hooks.notifyOf(frame, 'r');
            return made != null ? made : new Generator(frame);
        }
        if (!direct) {
            Driver.admit(frame, made, tail);
        }
        if (tail) {
            caller.position = Frame.REPLACED;
        }
        if (!direct) {
            return frame;
        }
        Object result = Routine.result(code.run(frame));
        return made != null ? made : result;
    }

    private static Object callOther(Frame caller, Object callee, Object self, Object[] arguments) {
        if (Host.isCallable(callee)) {
            return Host.call(caller, callee, self, arguments);
        }
        Object[] withSelf = new Object[arguments.length + 1];
        withSelf[0] = self;
        System.arraycopy(arguments, 0, withSelf, 1, arguments.length);
        Object result = Metamethod.CALL.call(caller, callee, withSelf);
        if (result == null) {
            throw ScriptError.of("attempt to call '" + Type.nameOf(callee) + "'");
        }
        return result;
    }

    public static boolean isCallable(Object value) {
        return Values.isFunction(value)
                || value instanceof ClassObject
                || Metamethod.CALL.of(value) != null
                || Host.isCallable(value);
    }
}
