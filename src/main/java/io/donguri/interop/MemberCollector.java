package io.donguri.interop;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Groups reflected members into overloads and properties. Of two with one signature or name, the first stays. */
final class MemberCollector {
    private final Class<?> owner;
    private final boolean isNative;
    private final List<Signature> constructors = new ArrayList<>();
    private final Map<String, List<Signature>> methods = new TreeMap<>();
    private final Map<String, List<Signature>> getters = new HashMap<>();
    private final Map<String, List<Signature>> setters = new HashMap<>();
    private final Map<String, Field> fields = new HashMap<>();

    MemberCollector(Class<?> owner, boolean isNative) {
        this.owner = owner;
        this.isNative = isNative;
    }

    /** The name of the property that {@code getSize} or {@code setURL} stands for; null if it has no such prefix. */
    static @Nullable String beanName(String method, String prefix) {
        if (!method.startsWith(prefix)
                || method.length() == prefix.length()
                || Character.isLowerCase(method.charAt(prefix.length()))) {
            return null;
        }
        String name = method.substring(prefix.length());
        boolean acronym = name.length() > 1 && Character.isUpperCase(name.charAt(1));
        return acronym ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    void addConstructor(Constructor<?> constructor) {
        constructors.add(new Signature(constructor, owner, isNative));
    }

    void addMethod(String name, Method method) {
        add(methods, name, method);
    }

    /** A getter if it has no parameter, else a setter. */
    void addAccessor(String name, Method method) {
        add(method.getParameterCount() == 0 ? getters : setters, name, method);
    }

    void addField(String name, Field field) {
        fields.putIfAbsent(name, field);
    }

    Members collect() {
        Map<String, Overloads> overloads = new LinkedHashMap<>();
        methods.forEach((name, signatures) -> overloads.put(name.intern(), new Overloads(signatures)));
        Set<String> names = new TreeSet<>(fields.keySet());
        names.addAll(getters.keySet());
        names.addAll(setters.keySet());
        Map<String, Property> properties = new LinkedHashMap<>();
        for (String name : names) {
            Field field = fields.get(name);
            properties.put(
                    name.intern(),
                    new Property(
                            name,
                            owner,
                            field == null ? null : new JavaField(field, owner, isNative),
                            group(getters.get(name)),
                            group(setters.get(name))));
        }
        return new Members(overloads, properties, group(constructors));
    }

    private void add(Map<String, List<Signature>> table, String name, Method method) {
        List<Signature> signatures = table.computeIfAbsent(name, unused -> new ArrayList<>());
        Signature added = new Signature(method, owner, isNative);
        if (signatures.stream().noneMatch(added::hasSameParameters)) {
            signatures.add(added);
        }
    }

    private static @Nullable Overloads group(@Nullable List<Signature> signatures) {
        return signatures == null || signatures.isEmpty() ? null : new Overloads(signatures);
    }
}
