package io.donguri.runtime.value;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which of the host's objects are values, and how they and {@link StandIn}s act as the keys of a table.
 *
 * <p>A value is an object whose class defines {@code equals}. Collections and maps are none, as a script's own arrays
 * and tables are not. Only a value that cannot change is a key by {@code equals}: any other would be lost in its table
 * as soon as it changed.
 */
public final class JavaValues {
    private static final int IDENTITY = 0;
    private static final int CHANGEABLE = 1;
    private static final int CONSTANT = 2;

    private static final BigInteger PRIME = BigInteger.valueOf(Integer.MAX_VALUE);

    /** These never change, but have fields that cache something. */
    private static final List<Class<?>> KNOWN_CONSTANTS =
            List.of(Path.class, URI.class, Locale.class, InetAddress.class, BigDecimal.class, BigInteger.class);

    /** An enum for the kinds would pin our class loader in each class of the JDK that is asked about. */
    private static final ClassValue<Integer> KINDS = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            try {
                return kindOf(type);
            } catch (NoSuchMethodException | LinkageError membersAreUnknown) {
                return IDENTITY;
            }
        }
    };

    private JavaValues() {}

    public static boolean isValue(Object object) {
        return KINDS.get(object.getClass()) != IDENTITY;
    }

    /** For a key that is no value of a script's own types. */
    static int hashOfKey(Object key) {
        if (key instanceof StandIn number) {
            return hashOfDecimal(number.decimal());
        }
        return KINDS.get(key.getClass()) == CONSTANT ? key.hashCode() : System.identityHashCode(key);
    }

    /** For a key as {@link #hashOfKey} takes, and any other. */
    static boolean isSameKey(Object key, @Nullable Object other) {
        if (key instanceof StandIn number) {
            return other instanceof StandIn another && number.decimal().compareTo(another.decimal()) == 0;
        }
        return KINDS.get(key.getClass()) == CONSTANT && key.equals(other);
    }

    /** A stand-in whose plain number loses nothing is the same key as that number. */
    static Object plainKey(Object key) {
        return key instanceof StandIn number && number.isLossless() ? number.number() : key;
    }

    /** The value modulo a prime, in which the scale does not show. */
    private static int hashOfDecimal(BigDecimal value) {
        BigInteger shift = BigInteger.TEN.modPow(BigInteger.valueOf(-(long) value.scale()), PRIME);
        return value.unscaledValue().multiply(shift).mod(PRIME).intValue();
    }

    private static int kindOf(Class<?> type) throws NoSuchMethodException {
        if (Collection.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type)
                || type.getMethod("equals", Object.class).getDeclaringClass() == Object.class) {
            return IDENTITY;
        }
        for (Class<?> known : KNOWN_CONSTANTS) {
            if (known.isAssignableFrom(type)) {
                return CONSTANT;
            }
        }
        for (Class<?> step = type; step != null; step = step.getSuperclass()) {
            for (Field field : step.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL | Modifier.TRANSIENT)) == 0) {
                    return CHANGEABLE;
                }
            }
        }
        return CONSTANT;
    }
}
