package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.optional;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Coroutine;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Values;

/** The methods of generators and of threads. */
final class CoroutineMethods {
    private CoroutineMethods() {}

    static void addToGenerator(Methods methods) {
        methods.add("getstatus", 1, "g", (frame, self, args) -> ((Generator) self).status());
    }

    static void addToThread(Methods methods) {
        methods.add("getstatus", 1, "v", (frame, self, args) -> ((Coroutine) self).status());
        methods.add("call", -1, "v", (frame, self, args) -> ((Coroutine) self).call(frame, args));
        methods.add("wakeup", -1, "v", (frame, self, args) -> ((Coroutine) self).wakeUp(frame, optional(args, 0)));
        methods.since3("wakeupthrow", -2, "v.b", CoroutineMethods::wakeUpThrowing);
        methods.since3("getstackinfos", 2, "vn", (frame, self, args) -> {
            if (self == frame.run.languageState) {
                return CallStack.describe(CallStack.enter(frame, "getstackinfos"), integer(args[0]));
            }
            Frame top = ((Coroutine) self).top();
            return top == null ? Nil.NULL : CallStack.describe(top, integer(args[0]));
        });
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
