package io.donguri.tjs2.value;

import io.donguri.runtime.Location;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import java.util.List;

/** The errors that the engine raises. Each method returns the error for its caller to throw. */
public final class Errors {
    private static final int LONGEST_QUOTE = 40;

    private Errors() {}

    /** Calls as a script sees them: {@code file(line)[function]}, with arrows between. It ends early at {@code limit.size}. */
    public static String traceText(Run run, List<Location> calls) {
        StringBuilder trace = new StringBuilder();
        for (Location call : calls) {
            run.work(1);
            run.scan(call.source().name());
            trace.append(trace.isEmpty() ? "" : " <-- ");
            trace.append(call.source().name()).append('(').append(call.line()).append(')');
            trace.append('[').append(call.function()).append(']');
            if (trace.length() > run.limits.size()) {
                break;
            }
        }
        return trace.toString();
    }

    public static ScriptError tooFewArguments() {
        return ScriptError.of("too few arguments");
    }

    public static ScriptError missingMember(String name) {
        return ScriptError.of("member \"" + name + "\" does not exist");
    }

    public static ScriptError missingMember(Object key, Object holder) {
        return missingMember(key.toString()).withMissingName(key.toString(), holder);
    }

    public static ScriptError wrongContext(String className) {
        return ScriptError.of("this needs an instance of " + className + " as its context");
    }

    static ScriptError notCallable(Object value) {
        return ScriptError.of(describe(value) + " is not a function");
    }

    public static ScriptError cannotConvert(Object value, String type) {
        return ScriptError.of("cannot convert " + describe(value) + " to " + type);
    }

    static ScriptError invalidated() {
        return ScriptError.of("the object has been invalidated");
    }

    public static ScriptError divisionByZero() {
        return ScriptError.of("division by zero");
    }

    public static String describe(Object value) {
        if (value instanceof Nil) {
            return value == Nil.VOID ? "void" : "null";
        }
        if (Values.isString(value)) {
            String text = value.toString();
            return "the string \"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
                    + "\"";
        }
        if (value instanceof Long || value instanceof Double || value instanceof StandIn) {
            return "the number " + Values.toText(value);
        }
        return value instanceof Octet ? "an octet" : "an object";
    }
}
