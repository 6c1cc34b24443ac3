package io.donguri.interop;

import io.donguri.api.ScriptValue;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Limits;
import io.donguri.runtime.Permission;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.memory.WeighedSet;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The functions of the built-in {@code Java}, for both languages. */
public final class JavaBuiltin {
    /** The types that a script may name without {@code allow=classes}. */
    private static final List<Class<?>> DATA_TYPES = List.of(
            boolean.class,
            byte.class,
            short.class,
            char.class,
            int.class,
            long.class,
            float.class,
            double.class,
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            String.class,
            Object.class,
            BigInteger.class,
            BigDecimal.class,
            List.class,
            Set.class,
            Map.class);

    private static final int MOST_DIMENSIONS = 255;

    private JavaBuiltin() {}

    /** {@code Java.type(name)}. */
    public static Object type(Frame frame, String name) {
        frame.realm().settings.require(Permission.CLASSES, "Java.type");
        return Conversions.toScript(
                HostRealm.of(frame),
                typeNamed(frame, HostRealm.of(frame).profile.toJava(name)));
    }

    /** {@code Java.to(value, type)}. The result keeps its Java type, so it also picks an overload. */
    public static Object to(Frame frame, Object value, Object type) {
        Object plain = Conversions.toJava(HostRealm.of(frame), type);
        if (!(plain instanceof Class<?> || plain instanceof String)) {
            throw ScriptError.of("Java.to needs a Java type or its name, not " + Messages.describe(frame, type));
        }
        Class<?> wanted = plain instanceof Class<?> given ? given : typeNamed(frame, plain.toString());
        Object converted = Coercion.to(wanted).applyOrFail(frame, value, "the value for Java.to");
        if ((converted instanceof BigDecimal || converted instanceof BigInteger)
                && frame.realm().settings.exactDecimals()) {
            return StandIn.exact((Number) converted);
        }
        if (wanted == Set.class
                && value instanceof ScriptObject list
                && frame.realm().language.kindOf(list) == Language.Kind.LIST
                && converted.getClass() == LinkedHashSet.class
                && frame.run.limits.memory() != Limits.NONE) {
            return Outside.run(frame, () -> new WeighedSet((Set<?>) converted));
        }
        // A view or decoded text has no place among the values of its own language.
        return converted instanceof ScriptValue || converted instanceof String ? Rope.flatten(value) : converted;
    }

    /** {@code Java.toBoolean(value)}: a real {@code Boolean}, also in a language that has none. */
    public static Object toBoolean(Frame frame, Object value) {
        Boolean truth = frame.realm().language.isTrue(value);
        return frame.realm().settings.code().javaBooleans() ? Conversions.toScript(HostRealm.of(frame), truth) : truth;
    }

    /** {@code Java.from(value)}. */
    public static Object from(Frame frame, Object value) {
        return DataCopy.keepingRecords(frame, value);
    }

    private static Class<?> typeNamed(Frame frame, String name) {
        int end = name.length();
        for (int i = 0; i < MOST_DIMENSIONS && name.startsWith("[]", end - 2); i++) {
            end -= 2;
        }
        Class<?> type = classNamed(frame, name.substring(0, end));
        for (; end < name.length(); end += 2) {
            type = type.arrayType();
        }
        return type;
    }

    private static Class<?> classNamed(Frame frame, String name) {
        for (Class<?> type : DATA_TYPES) {
            if (type.getName().equals(name) || type.getSimpleName().equals(name)) {
                return type;
            }
        }
        frame.realm().settings.require(Permission.CLASSES, "naming the Java class " + name);
        try {
            return Objects.requireNonNull(HostRealm.of(frame).embedding.classes).find(name);
        } catch (ClassNotFoundException | LinkageError e) {
            throw ScriptError.causedBy("there is no Java class '" + name + "' (a nested class is Outer$Inner)", e);
        }
    }
}
