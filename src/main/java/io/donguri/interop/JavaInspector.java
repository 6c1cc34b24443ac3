package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a tool looks into Java objects. It shows only what a script could reach, and calls no getter and no {@code
 * toString} of the host's.
 */
public final class JavaInspector {
    /** The JDK's classes of these types say all there is to say in their text. */
    private static final List<Class<?>> VALUES = List.of(
            CharSequence.class,
            Number.class,
            TemporalAccessor.class,
            TemporalAmount.class,
            ZoneId.class,
            Date.class,
            UUID.class,
            Locale.class,
            Currency.class,
            Path.class,
            File.class,
            URI.class,
            URL.class,
            Pattern.class,
            Class.class,
            Throwable.class);

    private JavaInspector() {}

    public static boolean isJava(Object value) {
        return Conversions.isHostObject(value);
    }

    public static String className(Object value) {
        return value instanceof View view ? view.typeName() + " of another engine" : Messages.name(value.getClass());
    }

    /** The text of a date, an enum or the like; null for any other object. */
    public static @Nullable String text(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return isOfJdk(value) && VALUES.stream().anyMatch(type -> type.isInstance(value)) ? value.toString() : null;
    }

    /** The same, only for those whose text stands for them in data. */
    public static @Nullable String dataText(Object value) {
        return value instanceof Throwable
                        || value instanceof Class<?>
                        || value instanceof Date
                        || value instanceof Number
                ? null
                : text(value);
    }

    /** Whether {@link Host#entries} lists it without using it up. Another engine's object might run a getter. */
    public static boolean isContainer(Object value) {
        return Containers.hasSize(value) && !(value instanceof View);
    }

    /** Of a container; -1 if only the host's own code knows. */
    public static int size(Frame frame, Object container) {
        return container.getClass().isArray() || isOfJdk(container) ? (int) Containers.size(frame, container) : -1;
    }

    /**
     * The fields and properties that scripts may read of a Java object, or of those behind an instance of a native
     * class. A property has the value of the field of its name, and null if there is none.
     */
    public static Map<String, @Nullable Object> properties(Frame frame, Object value) {
        Map<String, @Nullable Object> found = new TreeMap<>();
        Peers peers = HostRealm.of(frame).embedding.guest.peersOf(value);
        if (peers != null) {
            for (Peer peer : peers.all()) {
                NativeType type = JavaClasses.of(peer.object().getClass()).nativeType();
                addAll(frame, Objects.requireNonNull(type).instanceMembers, value, peer.object(), found);
            }
        } else if (isJava(value) && !(value instanceof View) && text(value) == null) {
            addAll(frame, JavaClasses.of(value.getClass()).instanceMembers(), value, value, found);
            found.remove("class");
        }
        return found;
    }

    /** What may follow a dot after a Java object. */
    public static Set<String> names(Object value) {
        return JavaClasses.of(value.getClass()).instanceMembers().names();
    }

    private static void addAll(
            Frame frame, Members members, Object self, Object object, Map<String, @Nullable Object> found) {
        members.properties().forEach((name, property) -> {
            if (property.mayBeRead(frame)) {
                found.put(name, property.hasGetter() ? fieldOf(frame, object, name) : property.get(frame, self));
            }
        });
    }

    private static @Nullable Object fieldOf(Frame frame, Object object, String name) {
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())) {
                    return field.trySetAccessible() ? read(frame, field, object) : null;
                }
            }
        }
        return null;
    }

    private static Object read(Frame frame, Field field, Object object) {
        try {
            return Conversions.toScript(HostRealm.of(frame), field.get(object));
        } catch (IllegalAccessException e) {
            throw JavaErrors.escaped(e);
        }
    }

    private static boolean isOfJdk(Object value) {
        return String.valueOf(value.getClass().getModule().getName()).startsWith("java.");
    }
}
