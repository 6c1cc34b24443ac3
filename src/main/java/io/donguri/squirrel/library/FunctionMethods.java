package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.orNull;
import static io.donguri.squirrel.value.Version.V3_1;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Driver;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.squirrel.value.Hooks;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The methods of script functions and built-in ones. */
final class FunctionMethods {
    private FunctionMethods() {}

    static void declare(Declarations methods) {
        methods.declare("call(self?, ...arguments): any", "Calls with `self` as `this`. Throws without one")
                .as((frame, self, args) -> methods.version.isAtLeast(Version.V3_2) && isPlainCall(self, args)
                        ? callPlainly(frame, self, args)
                        : call(frame, "call", self, args, true));
        methods.declare("pcall(self?, ...arguments): any", "As `call`, without the error handler")
                .as((frame, self, args) -> call(frame, "pcall", self, args, false));
        methods.declare(
                        "acall(selfAndArguments: array): any",
                        "Calls with the first element as `this`, and the others as arguments")
                .as((frame, self, args) -> call(frame, "acall", self, ((ScriptArray) args[0]).toArray(), true));
        methods.declare("pacall(selfAndArguments: array): any", "As `acall`, without the error handler")
                .as((frame, self, args) -> call(frame, "pacall", self, ((ScriptArray) args[0]).toArray(), false));
        methods.declare("bindenv(self: table|class|instance): function", "A copy whose `this` is always `self`")
                .as((frame, self, args) -> self instanceof Closure closure
                        ? closure.withEnvironment(args[0])
                        : ((BuiltinFunction) self).withEnvironment(frame, args[0]));
        methods.declare(
                        "getinfos(): table",
                        "`{native, name, src, parameters, varargs}`, since 3.0 with `defparams`; or `{native, name, paramscheck, typecheck}`")
                .as((frame, self, args) -> self instanceof Closure closure
                        ? describe(closure, methods.isV3)
                        : describe((BuiltinFunction) self, methods.build));
        methods.declare("getroot(): table", "The table in which the function looks for globals")
                .since(V3_1)
                .as((frame, self, args) -> closure(self).root);
        methods.declare("setroot(globals: table): function", "Sets the table in which the function looks for globals")
                .since(V3_1)
                .as((frame, self, args) -> {
                    closure(self).root = (Table) args[0];
                    return self;
                });
    }

    private static Object callPlainly(Frame frame, Object function, Object[] args) {
        frame.run.workIfMany(args.length);
        Object[] rest = Arrays.copyOfRange(args, 1, args.length);
        return Driver.drives(frame)
                ? Calls.begin(frame, function, args[0], rest, false)
                : Calls.call(frame, function, args[0], rest, false);
    }

    /**
     * Squirrel 3.2 turns {@code call} into an ordinary call, which can suspend, when its last argument is a script
     * function that is no generator.
     */
    private static boolean isPlainCall(Object function, Object[] args) {
        return function instanceof Closure
                && args.length > 0
                && args[args.length - 1] instanceof Closure last
                && !last.code.outline.generator();
    }

    /**
     * @param args {@code this}, then the arguments
     * @param reports whether the error handler sees an error that leaves the function
     */
    static Object call(Frame caller, String builtIn, Object function, Object[] args, boolean reports) {
        if (args.length == 0) {
            throw function instanceof Closure closure ? closure.wrongCount(-1) : Errors.wrongArgumentCount();
        }
        caller.run.workIfMany(args.length);
        Frame frame = CallStack.enter(caller, builtIn);
        try {
            return Calls.callback(frame, function, args[0], Arrays.copyOfRange(args, 1, args.length));
        } catch (ScriptError error) {
            if (reports && function instanceof Closure && error.origin != null) {
                Hooks.of(caller).report(frame, error);
            }
            throw error;
        }
    }

    private static Table describe(Closure closure, boolean isV3) {
        FunctionCode code = closure.code;
        List<Object> parameters = new ArrayList<>(code.outline.parameters());
        parameters.add(0, "this");
        if (code.outline.varargs()) {
            parameters.addAll(isV3 ? List.of("vargv", "...") : List.of("..."));
        }
        Build build = closure.home.build;
        Table infos = build.newTable();
        infos.put("native", false);
        infos.put("name", orNull(code.name));
        infos.put("src", build.profile().toScript(code.source.name()));
        infos.put("parameters", new ScriptArray(parameters.toArray()));
        infos.put("varargs", isV3 ? (Object) (code.outline.varargs() ? 1L : 0L) : code.outline.varargs());
        if (isV3) {
            infos.put("defparams", new ScriptArray(closure.defaults.clone()));
        }
        return infos;
    }

    private static Table describe(BuiltinFunction function, Build build) {
        Object[] masks = Arrays.stream(function.masks()).asLongStream().boxed().toArray();
        Table infos = build.newTable();
        infos.put("native", true);
        infos.put("name", function.name);
        infos.put("paramscheck", (long) function.arity);
        infos.put("typecheck", masks.length == 0 ? Nil.NULL : new ScriptArray(masks));
        return infos;
    }

    private static Closure closure(Object function) {
        if (function instanceof Closure closure) {
            return closure;
        }
        throw ScriptError.of("closure expected");
    }
}
