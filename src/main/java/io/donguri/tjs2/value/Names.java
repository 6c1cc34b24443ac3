package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.TjsObject.Write;
import org.jspecify.annotations.Nullable;

/** The operators on a bare name that is no local: a member of {@code this}, or else of {@code global}. */
public final class Names {
    private Names() {}

    public static Object get(Frame frame, String name) {
        return Property.read(frame, getRaw(frame, name), Members.self(frame));
    }

    public static Object getRaw(Frame frame, String name) {
        TjsObject self = Members.self(frame);
        Object member = self.lookUp(frame, name);
        if (member == null && self.defaultsToVoid(name) && !(self instanceof HostObject)) {
            return Nil.VOID;
        }
        if (member == null && self != Global.of(frame)) {
            member = Global.of(frame).lookUp(frame, name);
        }
        return found(member != null ? member : Global.of(frame).realm.lastResort(name), frame, name);
    }

    /** With {@link Write#RAW}, the member is made on {@code this}. */
    public static void set(Frame frame, String name, Object value, Write mode) {
        TjsObject self = Members.self(frame);
        Global global = Global.of(frame);
        if (!self.assign(frame, name, value, self, mode)
                && (self == global || !global.assign(frame, name, value, self, mode))) {
            throw Errors.missingMember(name, self.asThis());
        }
    }

    public static Object update(Frame frame, String name, Update update, Object operand) {
        TjsObject self = Members.self(frame);
        Object result = Members.tryUpdate(frame, self, name, self, update, operand);
        if (result == null && self != Global.of(frame)) {
            result = Members.tryUpdate(frame, Global.of(frame), name, self, update, operand);
        }
        return found(result, frame, name);
    }

    public static Object method(Frame frame, String name) {
        TjsObject self = Members.self(frame);
        Object result = Members.findMethod(frame, self, name, self);
        if (result == null && self != Global.of(frame)) {
            result = Members.findMethod(frame, Global.of(frame), name, self);
        }
        return found(result != null ? result : Global.of(frame).realm.lastResort(name), frame, name);
    }

    public static boolean delete(Frame frame, String name) {
        TjsObject self = Members.self(frame);
        return self.isValid() && (self.delete(frame, name) || Global.of(frame).delete(frame, name));
    }

    private static Object found(@Nullable Object value, Frame frame, String name) {
        if (value == null) {
            throw Errors.missingMember(name, Members.self(frame).asThis());
        }
        return value;
    }
}
