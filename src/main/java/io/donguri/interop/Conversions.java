package io.donguri.interop;

import io.donguri.api.NativeFunction;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Values crossing between a script and Java where no declared type says what is wanted; {@link Coercion} is for where
 * one does. The caller holds the realm's turn.
 */
public final class Conversions {
    private static final Object[] NO_VALUES = {};

    private Conversions() {}

    public static @Nullable Object toJava(HostRealm realm, Object value) {
        if (value instanceof ScriptObject object) {
            Object view = object.view();
            return view != null ? view : newView(realm, object);
        }
        if (realm.isNarrow && Rope.isString(value)) {
            return NarrowValues.toJava(realm.profile, value.toString());
        }
        if (value instanceof Long || value instanceof String || value instanceof Double) {
            return value;
        }
        if (value instanceof StandIn standIn) {
            return standIn.original;
        }
        return value instanceof Nil ? null : Rope.flatten(value);
    }

    static @Nullable Object[] toJava(HostRealm realm, Object[] values) {
        @Nullable Object[] plain = new Object[values.length];
        for (int i = 0; i < plain.length; i++) {
            plain[i] = toJava(realm, values[i]);
        }
        return plain;
    }

    public static Object toScript(HostRealm realm, @Nullable Object value) {
        Object usual = toUsualValue(realm, value);
        return realm.isNarrow ? NarrowValues.toScript(realm.profile, value, usual) : usual;
    }

    private static Object toUsualValue(HostRealm realm, @Nullable Object value) {
        if (value instanceof String || value instanceof Long || value instanceof Double) {
            return value;
        }
        if (value instanceof Integer number) {
            return number.longValue();
        }
        if (value instanceof Boolean flag) {
            Object truth = realm.language.fromBoolean(flag);
            return truth instanceof Long && realm.settings.code().javaBooleans() ? StandIn.of(flag) : truth;
        }
        return value == null ? Nil.NULL : objectToScript(realm, value);
    }

    /** For a value that goes straight to a script, and so may be an instance whose references are still counted. */
    static Object resultToScript(HostRealm realm, @Nullable Object value) {
        boolean mayBeCounted = realm.lifetimes != null
                && value != null
                && JavaClasses.of(value.getClass()).role == JavaClass.Role.NATIVE_OBJECT;
        ScriptObject known = mayBeCounted ? realm.natives().knownInstance(Objects.requireNonNull(value)) : null;
        return known != null ? known : toScript(realm, value);
    }

    /** Whether {@link #toJava} would give one of these. Unlike that, it does not put the value in Java's hands. */
    static boolean wouldBe(Class<?> type, HostRealm realm, Object value) {
        boolean isCounted = realm.lifetimes != null && value instanceof ScriptObject object && object.view() == null;
        return type.isInstance(isCounted ? unsharedView(realm, (ScriptObject) value) : toJava(realm, value));
    }

    public static Object[] toScript(HostRealm realm, @Nullable Object @Nullable [] values) {
        if (values == null) {
            return NO_VALUES;
        }
        Object[] converted = new Object[values.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = toScript(realm, values[i]);
        }
        return converted;
    }

    /** The realm of the script object that a Java value stands for; null if it stands for none. */
    public static @Nullable HostRealm realmOf(@Nullable Object value) {
        return value instanceof View view ? view.realm() : null;
    }

    static boolean isHostObject(Object value) {
        return !(value instanceof ScriptObject
                || value instanceof Long
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof Nil
                || value instanceof StandIn
                || Rope.isString(value));
    }

    private static Object objectToScript(HostRealm realm, Object value) {
        return switch (JavaClasses.of(value.getClass()).role) {
            case PLAIN -> value;
            case NUMBER -> numberToScript(realm, (Number) value);
            case VOID -> realm.language.nothing();
            case TEXT -> value.toString();
            case VIEW -> ((View) value).isAtHomeIn(realm) ? ((View) value).target() : value;
            case PROXY -> InterfaceProxy.unwrap(realm, value);
            case NATIVE_FUNCTION -> realm.natives().function((NativeFunction) value);
            case NATIVE_OBJECT -> realm.natives().instance(value);
            case CLASS -> {
                NativeType type = JavaClasses.of((Class<?>) value).nativeType();
                yield type != null && type.javaClass.equals(value)
                        ? realm.natives().scriptClass(type)
                        : value;
            }
        };
    }

    private static Object numberToScript(HostRealm realm, Number number) {
        if (number instanceof BigDecimal || number instanceof BigInteger) {
            return realm.settings.exactDecimals() ? StandIn.exact(number) : StandIn.approximate(number);
        }
        if (!(number instanceof Float) && number.doubleValue() == (double) number.longValue()) {
            return number.longValue();
        }
        return number.doubleValue();
    }

    private static View newView(HostRealm realm, ScriptObject object) {
        View view = unsharedView(realm, object);
        realm.leaveToCollector(object);
        if (!realm.embedding.guest.isShared(object)) {
            object.setView(view);
        }
        return view;
    }

    private static View unsharedView(HostRealm realm, ScriptObject object) {
        return switch (realm.language.kindOf(object)) {
            case LIST -> new ListView(realm, object);
            case MAP -> new MapView(realm, object);
            case CLASS -> new ClassView(realm, object);
            case FUNCTION -> new FunctionView(realm, object);
            case GENERATOR -> new GeneratorView(realm, object);
            case THREAD -> new ThreadView(realm, object);
            case OTHER -> new ObjectView(realm, object);
        };
    }
}
