package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.table;
import static io.donguri.squirrel.library.Arguments.unknown;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Coroutine;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The base functions and constants. */
final class BaseLibrary {
    private BaseLibrary() {}

    static Object create(Root root, String name) {
        boolean isV3 = root.dialect == Dialect.V3;
        return switch (name) {
            case "_version_" -> isV3 ? "Squirrel 3.2 stable" : "Squirrel 2.2.5 stable";
            case "_versionnumber_" -> 320L;
            case "_charsize_" -> (long) Character.BYTES;
            case "_intsize_" -> (long) Long.BYTES;
            case "_floatsize_" -> (long) Double.BYTES;
            case "print" ->
                new BuiltinFunction(name, 2, "", (frame, self, args) -> {
                    frame.run.print(Values.toText(frame, args[0]));
                    return Nil.NULL;
                });
            case "error" ->
                new BuiltinFunction(name, 2, "", (frame, self, args) -> {
                    frame.run.printError(Values.toText(frame, args[0]));
                    return Nil.NULL;
                });
            case "type" -> new BuiltinFunction(name, 2, "", (frame, self, args) -> Type.nameOf(args[0]));
            case "array" ->
                new BuiltinFunction(
                        name, -2, ".n", (frame, self, args) -> ArrayMethods.resize(frame, new ScriptArray(), args));
            case "assert" -> new BuiltinFunction(name, isV3 ? -2 : 2, "", BaseLibrary::check);
            case "compilestring" ->
                new BuiltinFunction(
                        name,
                        -2,
                        ".ss",
                        (frame, self, args) -> root.loader.load(
                                frame,
                                new Source(args.length > 1 ? (String) args[1] : "unnamedbuffer", (String) args[0])));
            case "newthread" ->
                new BuiltinFunction(name, 2, ".c", (frame, self, args) -> new Coroutine(Root.of(frame), args[0]));
            case "suspend" ->
                new BuiltinFunction(
                        name,
                        -1,
                        "",
                        (frame, self, args) ->
                                Coroutine.suspend(frame, args.length == 0 ? self : args[args.length - 1]));
            case "collectgarbage" -> new BuiltinFunction(name, isV3 ? 0 : 1, isV3 ? "" : "t", BaseLibrary::collect);
            case "dummy", "resurrectunreachable" -> new BuiltinFunction(name, 0, "", (frame, self, args) -> Nil.NULL);
            default -> introspection(root, name);
        };
    }

    /** The functions that read or change the state of the interpreter. */
    private static BuiltinFunction introspection(Root root, String name) {
        return switch (name) {
            case "callee" -> new BuiltinFunction(name, 0, "", BaseLibrary::callee);
            case "getstackinfos" ->
                new BuiltinFunction(
                        name,
                        2,
                        ".n",
                        (frame, self, args) -> CallStack.describe(CallStack.enter(frame, name), integer(args[0])));
            case "getroottable" -> new BuiltinFunction(name, 1, "", (frame, self, args) -> root.current());
            case "getconsttable" -> new BuiltinFunction(name, 1, "", (frame, self, args) -> root.constants());
            case "setroottable" ->
                new BuiltinFunction(name, 2, "", (frame, self, args) -> {
                    Table old = root.current();
                    root.setCurrent(args[0] == Nil.NULL ? new Table() : table(args[0], invalidType(root)));
                    return old;
                });
            case "setconsttable" ->
                new BuiltinFunction(name, 2, "", (frame, self, args) -> {
                    Table old = root.constants();
                    root.setConstants(table(args[0], invalidType(root) + ", expected table"));
                    return old;
                });
            case "seterrorhandler" -> hookSetter(name, (frame, hook) -> root.hooks.setErrorHandler(hook));
            case "setdebughook" -> hookSetter(name, root.hooks::setDebugHook);
            case "enabledebuginfo" ->
                new BuiltinFunction(name, 2, "", (frame, self, args) -> {
                    root.hooks.setDebugInfo(root.dialect == Dialect.V3 ? Values.isTrue(args[0]) : args[0] != Nil.NULL);
                    return Nil.NULL;
                });
            default -> throw unknown(name);
        };
    }

    private static String invalidType(Root root) {
        return root.dialect == Dialect.V2 ? "ivalid type" : "invalid type";
    }

    /** A hook is a function, or null for none. The reference ignores anything else. */
    private static BuiltinFunction hookSetter(String name, BiConsumer<Frame, @Nullable Object> setter) {
        return new BuiltinFunction(name, 2, "", (frame, self, args) -> {
            if (args[0] == Nil.NULL || Values.isFunction(args[0])) {
                setter.accept(frame, args[0] == Nil.NULL ? null : args[0]);
            }
            return Nil.NULL;
        });
    }

    private static Object check(Frame frame, Object self, Object[] args) {
        if (!Values.isTrue(args[0])) {
            throw ScriptError.of(assertionMessage(frame, args));
        }
        return Nil.NULL;
    }

    private static String assertionMessage(Frame frame, Object[] args) {
        if (args.length > 1) {
            try {
                return Values.toText(frame, args[1]);
            } catch (ScriptError inToString) {
                // The failed assertion is the error that matters, as in the reference.
                Errors.rethrowIfFatal(inToString);
            }
        }
        return "assertion failed";
    }

    private static Object collect(Frame frame, Object self, Object[] args) {
        if (frame.realm().settings.code().exactLifetimes()) {
            System.gc();
            frame.run.poll();
        }
        return 0L;
    }

    private static Object callee(Frame frame, Object self, Object[] args) {
        if (frame.function instanceof Closure function) {
            return function;
        }
        throw ScriptError.of("no closure in the calls stack");
    }
}
