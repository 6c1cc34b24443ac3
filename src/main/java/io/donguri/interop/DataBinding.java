package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes a Java record or bean of a table. A misspelt member never passes: a record needs all its components, and a bean
 * takes no member that it lacks.
 */
final class DataBinding {
    /** The value of {@link Run#bindingDepth} while the overloads that need no such conversion have their turn. */
    static final int NOT_NOW = -1;

    /** The cause of a refusal. Its path grows on the way out of nested data. */
    @SuppressWarnings("serial") // Its message is all that matters once it is serialized.
    static final class Unfit extends ClassCastException {
        private final String path;
        private final String fault;

        Unfit(String path, String fault) {
            super("the member " + path.replaceFirst("^\\.", "") + " " + fault);
            this.path = path;
            this.fault = fault;
        }

        ScriptError asError() {
            return ScriptError.causedBy(String.valueOf(getMessage()), this);
        }
    }

    private final Frame frame;
    private final HostRealm realm;
    private final Coercion wanted;
    private final Map<String, Object> members = new LinkedHashMap<>();

    private DataBinding(Frame frame, ScriptObject table, Coercion wanted) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
        this.wanted = wanted;
        DataMembers.of(frame, table)
                .forEach((key, value) -> members.put(
                        Rope.isString(key)
                                ? realm.profile.toJava(key.toString())
                                : "[" + Messages.describe(frame, key) + "]",
                        value));
    }

    /** Null unless the value is a table or an instance, and the type a record or a bean. */
    static @Nullable Object apply(Frame frame, ScriptObject value, Coercion wanted) {
        Run run = frame.run;
        boolean isRecord = wanted.type.isRecord();
        if (run.bindingDepth == NOT_NOW
                || run.realm.language.kindOf(value) != Language.Kind.MAP
                || JavaClasses.of(wanted.type).role != JavaClass.Role.PLAIN
                || !(isRecord || isBean(wanted.type))) {
            return null;
        }
        run.checkNesting(run.bindingDepth + 1);
        run.bindingDepth++;
        try {
            DataBinding binding = new DataBinding(frame, value, wanted);
            return isRecord ? binding.newRecord() : binding.newBean();
        } finally {
            run.bindingDepth--;
        }
    }

    /** The same error, if it is about a member, as seen from one step further out. */
    static ScriptError within(String step, ScriptError error) {
        return error.getCause() instanceof Unfit unfit ? new Unfit(step + unfit.path, unfit.fault).asError() : error;
    }

    /** The JDK's own classes are left out: to make a {@code Timer} or a {@code Socket} is no conversion of data. */
    private static boolean isBean(Class<?> type) {
        String module = String.valueOf(type.getModule().getName());
        return !module.startsWith("java.")
                && !module.startsWith("jdk.")
                && !Modifier.isAbstract(type.getModifiers())
                && JavaClass.isAccessible(type)
                && Arrays.stream(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0)
                && JavaClasses.of(type).instanceMembers().properties().values().stream()
                        .anyMatch(Property::isWritable);
    }

    private Object newRecord() {
        RecordComponent[] components = wanted.type.getRecordComponents();
        @Nullable Object[] arguments = new Object[components.length];
        boolean lacksOptional = false;
        for (int i = 0; i < components.length; i++) {
            String name = components[i].getName();
            Object value = members.remove(name);
            if (value == null && components[i].getType() != Optional.class) {
                throw new Unfit("." + name, "is missing, and " + wanted.describe() + " needs it").asError();
            }
            lacksOptional |= value == null;
            arguments[i] = convert(name, value == null ? Nil.NULL : value, components[i].getGenericType());
        }
        if (lacksOptional && !members.isEmpty()) {
            throw unknown(members.keySet().iterator().next());
        }
        return construct(Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new), arguments);
    }

    private Object newBean() {
        Map<String, Property> properties =
                JavaClasses.of(wanted.type).instanceMembers().properties();
        for (String name : members.keySet()) {
            Property property = properties.get(name);
            if (property == null || !property.isWritable()) {
                throw unknown(name);
            }
        }
        Object bean = construct(new Class<?>[0], new Object[0]);
        members.forEach((name, value) -> Objects.requireNonNull(properties.get(name))
                .setConverted(frame, bean, value, type -> convert(name, value, type)));
        return bean;
    }

    private Object construct(Class<?>[] types, @Nullable Object[] arguments) {
        try {
            Constructor<?> constructor = wanted.type.getDeclaredConstructor(types);
            Access.check(frame, wanted.type, constructor, false);
            if (!constructor.trySetAccessible()) {
                throw ScriptError.of(Messages.name(constructor) + " is out of reach: open its package to io.donguri");
            }
            return Outside.run(frame, () -> constructor.newInstance(arguments));
        } catch (NoSuchMethodException e) {
            throw JavaErrors.escaped(e);
        }
    }

    private @Nullable Object convert(String name, Object value, Type declared) {
        Coercion coercion = Coercion.to(GenericTypes.resolve(declared, wanted.generic));
        if (coercion.type == Optional.class && !(value instanceof Optional<?>)) {
            return Optional.ofNullable(convert(name, value, GenericTypes.argument(coercion.generic, 0)));
        }
        Object converted;
        try {
            converted = coercion.apply(frame, value);
        } catch (ScriptError error) {
            throw within("." + name, error);
        }
        if (converted == Coercion.MISMATCH) {
            throw misfit(frame, "." + name, value, coercion).asError();
        }
        // A record is a value, and must not change when the script's table does.
        return value instanceof ScriptObject ? PlainCopy.detached(frame, converted, coercion.generic) : converted;
    }

    /** In an array or a table, it is the first element that is to blame. */
    private static Unfit misfit(Frame frame, String path, Object value, Coercion coercion) {
        Guest.Wanted kind = coercion.wanted();
        Language language = frame.realm().language;
        Map<String, Object> parts = new LinkedHashMap<>();
        if (value instanceof ScriptObject list
                && kind == Guest.Wanted.ARRAY
                && language.kindOf(list) == Language.Kind.LIST) {
            Arrays.stream(language.elements(list).toArray()).forEach(item -> parts.put("[" + parts.size() + "]", item));
        } else if (value instanceof ScriptObject table
                && kind == Guest.Wanted.TABLE
                && language.kindOf(table) == Language.Kind.MAP) {
            DataMembers.of(frame, table).forEach((key, member) -> parts.put("." + key, member));
        }
        for (Map.Entry<String, Object> part : parts.entrySet()) {
            Coercion element = Coercion.to(
                    coercion.type.isArray()
                            ? coercion.type.getComponentType()
                            : GenericTypes.argument(coercion.generic, kind == Guest.Wanted.TABLE ? 1 : 0));
            if (element.apply(frame, part.getValue()) == Coercion.MISMATCH) {
                return misfit(frame, path + part.getKey(), part.getValue(), element);
            }
        }
        return new Unfit(path, "must be " + coercion.describe() + ", not " + Messages.describe(frame, value));
    }

    private ScriptError unknown(String name) {
        return new Unfit("." + name, "is not one that " + wanted.describe() + " can take").asError();
    }
}
