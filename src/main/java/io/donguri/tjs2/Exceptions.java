package io.donguri.tjs2;

import io.donguri.interop.Causes;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.tjs2.value.Errors;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/** Turns an error into what a script catches, or into what Java is told if none does. */
final class Exceptions {
    private static final int LONGEST_TRACE = 32;

    private Exceptions() {}

    /** An error of the engine becomes an instance of whatever the globals call {@code Exception}. */
    static Object caught(Frame frame, ScriptError error) {
        Object thrown = error.thrown();
        if (thrown != null) {
            return thrown instanceof TjsObject ? Causes.remember(frame, error, thrown) : thrown;
        }
        String trace = Errors.traceText(frame.run, error.trace(LONGEST_TRACE));
        Object type = Global.of(frame).get(frame, "Exception");
        Object exception = Values.toObject(type).construct(frame, new Object[] {error.message()});
        Members.set(frame, exception, "trace", trace, TjsObject.Write.CREATE);
        return Causes.remember(frame, error, exception);
    }

    static String describe(Frame frame, ScriptError error) {
        Object thrown = error.thrown();
        if (thrown == null) {
            return error.message();
        }
        TjsObject object = Values.asObject(thrown);
        Object message = object == null ? thrown : messageOf(frame, object);
        if (message == null || message instanceof Nil || message instanceof ScriptObject) {
            return "uncaught exception: " + Errors.describe(thrown);
        }
        return Values.toText(message);
    }

    /** The message may be a property, whose getter may fail. */
    private static @Nullable Object messageOf(Frame frame, TjsObject object) {
        Object member = object.member("message");
        try {
            return member == null ? null : Property.read(frame, member, object);
        } catch (ScriptError inGetter) {
            if (!inGetter.isCatchable()) {
                throw inGetter;
            }
            return null;
        }
    }
}
