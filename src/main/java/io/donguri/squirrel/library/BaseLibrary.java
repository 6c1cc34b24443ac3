package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.table;
import static io.donguri.squirrel.value.Version.V2_2;
import static io.donguri.squirrel.value.Version.V3_0;
import static io.donguri.squirrel.value.Version.V3_1;
import static io.donguri.squirrel.value.Version.V3_2;

import io.donguri.interop.Endings;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.text.ByteText;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Coroutine;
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

    static void declare(Declarations globals) {
        globals.declare("type(value): string", "The name of the type, ignoring `_typeof`")
                .as((frame, self, args) -> Type.nameOf(args[0]));
        globals.declare("array(size: number, fill?): array", "A new array of `size` elements")
                .as((frame, self, args) -> ArrayMethods.resize(frame, new ScriptArray(), args));
        Implementation check = BaseLibrary::check;
        globals.declare(
                        "assert(condition, message?)",
                        "Throws `message`, or `assertion failed`, if the condition is false")
                .since(V3_2)
                .as(check);
        globals.declare("assert(condition)", "Throws `assertion failed` if the condition is false")
                .until(V3_1)
                .as(check);
        globals.declare("compilestring(text: string, name?: string): function", "Compiles `text` to a function")
                .asInRealm(root -> (frame, self, args) -> root.loader.load(frame, source(globals.profile, args)));
        globals.declare("newthread(body: function): thread", "A coroutine that will run `body`")
                .as((frame, self, args) -> new Coroutine(Root.of(frame), args[0]));
        globals.declare(
                        "suspend(value?): any",
                        "Pauses the current thread and hands `value` to its caller. Returns the argument of `wakeup`")
                .as((frame, self, args) -> Coroutine.suspend(frame, args.length == 0 ? self : args[args.length - 1]));
        declareIntrospection(globals);
        String collects = "Returns 0. With `lifetimes=exact` it first ends the objects that only cycles keep alive";
        Implementation collect = BaseLibrary::collect;
        globals.declare("collectgarbage(): integer", collects)
                .since(V3_0)
                .unchecked()
                .as(collect);
        globals.declare("collectgarbage(): integer", collects)
                .until(V2_2)
                .receiver("table")
                .as(collect);
        Implementation nothing = (frame, self, args) -> Nil.NULL;
        globals.declare("resurrectunreachable()", "Returns null")
                .since(V3_0)
                .unchecked()
                .as(nothing);
        globals.declare("dummy(...values)", "Does nothing").unchecked().as(nothing);
        globals.declare("const _version_: string", "The name of the reference's release")
                .asValue("Squirrel " + globals.version.release + " stable");
        globals.declare("const _versionnumber_: integer", "The release as a number, such as 320")
                .since(V3_0)
                .asValue(globals.version.number());
        globals.declare("const _charsize_: integer", "The bytes in a character")
                .asValue(globals.profile.byteStrings() ? 1L : 2L);
        globals.declare("const _intsize_: integer", "The bytes in an integer")
                .asValue(globals.profile.narrowIntegers() ? 4L : 8L);
        globals.declare("const _floatsize_: integer", "The bytes in a float")
                .asValue(globals.profile.narrowFloats() ? 4L : 8L);
    }

    /** The functions that read or change the state of the interpreter. */
    private static void declareIntrospection(Declarations globals) {
        globals.declare("getroottable(): table", "The table of globals")
                .asInRealm(root -> (frame, self, args) -> root.current());
        globals.declare(
                        "setroottable(globals: table|null): table",
                        "Replaces the table of globals, and returns the old one")
                .checkedByBody()
                .asInRealm(root -> (frame, self, args) -> {
                    Table old = root.current();
                    root.setCurrent(args[0] == Nil.NULL ? root.build.newTable() : table(args[0], invalidType(root)));
                    return old;
                });
        globals.declare("getconsttable(): table", "The table of constants and enums, which the compiler reads")
                .asInRealm(root -> (frame, self, args) -> root.constants());
        globals.declare(
                        "setconsttable(constants: table): table",
                        "Replaces the table of constants, and returns the old one")
                .checkedByBody()
                .asInRealm(root -> (frame, self, args) -> {
                    Table old = root.constants();
                    root.setConstants(table(args[0], invalidType(root) + ", expected table"));
                    return old;
                });
        globals.declare("callee(): function", "The running function")
                .since(V3_0)
                .unchecked()
                .as(BaseLibrary::callee);
        globals.declare(
                        "getstackinfos(level: number): table|null",
                        "`{func, src, line, locals}` of a caller, or null. Level 1 is the function that asks")
                .as((frame, self, args) -> CallStack.describe(
                        frame.run, CallStack.enter(frame, "getstackinfos"), integer(frame, args[0])));
        globals.declare(
                        "seterrorhandler(handler: function|null)",
                        "`handler(error)` runs before an uncaught error unwinds the stack")
                .checkedByBody()
                .asInRealm(root -> hookSetter((frame, hook) -> root.hooks.setErrorHandler(hook)));
        globals.declare(
                        "setdebughook(hook: function|null)",
                        "`hook(event, source, line, name)` runs on each call `'c'`, return `'r'` and line `'l'`")
                .checkedByBody()
                .asInRealm(root -> hookSetter(root.hooks::setDebugHook));
        globals.declare("enabledebuginfo(on)", "Whether code compiled from now on reports its lines to the hook")
                .asInRealm(root -> (frame, self, args) -> {
                    root.hooks.setDebugInfo(globals.isV3 ? Values.isTrue(args[0]) : args[0] != Nil.NULL);
                    return Nil.NULL;
                });
    }

    private static Source source(Profile profile, Object[] args) {
        String text = profile.toJava((String) args[0]);
        return Source.generated(
                args.length > 1 ? profile.toJava((String) args[1]) : "unnamedbuffer",
                profile.byteStrings() ? ByteText.asSource(text) : text,
                0);
    }

    private static String invalidType(Root root) {
        return root.build.version().isAtLeast(V3_2) ? "invalid type" : "ivalid type";
    }

    /** A hook is a function, or null for none. The reference ignores anything else. */
    private static Implementation hookSetter(BiConsumer<Frame, @Nullable Object> setter) {
        return (frame, self, args) -> {
            if (args[0] == Nil.NULL || Values.isFunction(args[0])) {
                setter.accept(frame, args[0] == Nil.NULL ? null : args[0]);
            }
            return Nil.NULL;
        };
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
                return Arguments.cString(frame, Values.toText(frame, args[1]));
            } catch (ScriptError inToString) {
                // The failed assertion is the error that matters, as in the reference.
                Errors.rethrowIfFatal(inToString);
            }
        }
        return "assertion failed";
    }

    private static Object collect(Frame frame, Object self, Object[] args) {
        Endings.collect(frame);
        return 0L;
    }

    private static Object callee(Frame frame, Object self, Object[] args) {
        if (frame.function instanceof Closure function) {
            return function;
        }
        throw ScriptError.of("no closure in the calls stack");
    }
}
