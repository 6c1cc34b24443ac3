package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.optional;
import static io.donguri.squirrel.value.Version.V3_0;
import static io.donguri.squirrel.value.Version.V3_1;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Coroutine;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Values;

/** The methods of generators and of threads. */
final class CoroutineMethods {
    private CoroutineMethods() {}

    static void declareForGenerator(Declarations methods) {
        methods.declare("getstatus(): string", "`suspended`, `running` or `dead`")
                .as((frame, self, args) -> ((Generator) self).status());
    }

    static void declareForThread(Declarations methods) {
        methods.declare("getstatus(): string", "`idle`, `running` or `suspended`")
                .as((frame, self, args) -> ((Coroutine) self).status());
        methods.declare(
                        "call(...arguments): any",
                        "Starts the thread. Returns what it passes to `suspend`, or its result")
                .as((frame, self, args) -> ((Coroutine) self).call(frame, args));
        methods.declare("wakeup(value?): any", "Continues the thread, with `value` as the result of `suspend`")
                .as((frame, self, args) -> ((Coroutine) self).wakeUp(frame, optional(args, 0)));
        methods.declare(
                        "wakeupthrow(error, rethrow?: bool): any",
                        "Continues the thread by throwing `error` from `suspend`")
                .since(V3_1)
                .as(CoroutineMethods::wakeUpThrowing);
        methods.declare("getstackinfos(level: number): table|null", "As the base function, on the thread's stack")
                .since(V3_0)
                .as(CoroutineMethods::stackInfos);
    }

    private static Object stackInfos(Frame frame, Object self, Object[] args) {
        if (self == frame.run.languageState) {
            return CallStack.describe(frame.run, CallStack.enter(frame, "getstackinfos"), integer(frame, args[0]));
        }
        Frame top = ((Coroutine) self).top();
        return top == null ? Nil.NULL : CallStack.describe(frame.run, top, integer(frame, args[0]));
    }

    private static Object wakeUpThrowing(Frame frame, Object self, Object[] args) {
        Coroutine thread = (Coroutine) self;
        boolean swallows = thread.top() != null && args.length > 1 && !Values.isTrue(args[1]);
        try {
            return thread.wakeUp(frame, ScriptError.thrown(args[0]));
        } catch (ScriptError error) {
            if (swallows && error.isCatchable()) {
                return Nil.NULL;
            }
            throw error;
        }
    }
}
