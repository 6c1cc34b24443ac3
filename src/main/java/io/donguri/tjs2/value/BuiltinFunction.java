package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import org.jspecify.annotations.Nullable;

/** A function written in Java. All realms share it, so it cannot be changed, and scripts hold it only in a pair. */
public final class BuiltinFunction extends TjsObject {
    @FunctionalInterface
    public interface Body {
        /** Gives {@link Nil#VOID} for no result. */
        Object call(Frame frame, TjsObject self, Object[] arguments);
    }

    public final int fewestArguments;
    public final Body body;
    private final String name;

    public BuiltinFunction(String name, int fewestArguments, Body body) {
        super(false);
        this.name = name;
        this.fewestArguments = fewestArguments;
        this.body = body;
    }

    @Override
    public Object in(@Nullable TjsObject context) {
        return new Bound(this, context);
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    @Override
    public Object call(Frame caller, TjsObject self, Object[] arguments) {
        if (arguments.length < fewestArguments) {
            throw ScriptError.of("too few arguments: " + name + " needs " + fewestArguments);
        }
        scan(caller, arguments);
        return body.call(caller, self, arguments);
    }

    /** Counts the work of converting each argument once. Only a body that converts any number of them must do so too. */
    public static void scan(Frame caller, Object[] arguments) {
        caller.run.work(arguments.length);
        for (Object argument : arguments) {
            caller.run.scan(argument);
        }
    }

    /** The same for arguments that are in no array yet. */
    @Inline
    public static void scan(Run run, int count, Object a, Object b, Object c, Object d) {
        if (count > 0 && !(a instanceof Number)) {
            run.scan(a);
        }
        if (count > 1) {
            run.scan(b);
        }
        if (count > 2) {
            run.scan(c);
            run.scan(d);
        }
    }

    @Override
    boolean isInstance(String className) {
        return className.equals("Function");
    }

    @Override
    void beforeChange() {
        throw ScriptError.of("the built-in function \"" + name + "\" cannot have members");
    }

    @Override
    public boolean invalidate(Frame frame) {
        return false;
    }
}
