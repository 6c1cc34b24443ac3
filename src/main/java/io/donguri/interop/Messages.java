package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.StandIn;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.util.StringJoiner;

/** How error messages name values and Java members. */
final class Messages {
    private Messages() {}

    /** A number is shown too, since its size may be what is wrong. */
    static String describe(Frame frame, Object value) {
        if (Conversions.isHostObject(value)) {
            return nameOfClass(value);
        }
        String type = frame.realm().language.typeName(value);
        return value instanceof Number || value instanceof StandIn ? type + " " + value : type;
    }

    static String describe(Frame frame, Object[] arguments) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Object argument : arguments) {
            text.add(describe(frame, argument));
        }
        return text.toString();
    }

    static String nameOfClass(Object object) {
        return object instanceof View view ? view.typeName() : name(object.getClass());
    }

    static String name(Member member) {
        String owner = name(member.getDeclaringClass());
        return member instanceof Constructor<?> ? "the constructor of " + owner : owner + "." + member.getName();
    }

    static String name(Class<?> type) {
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }
}
