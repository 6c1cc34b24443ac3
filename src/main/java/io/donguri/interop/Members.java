package io.donguri.interop;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The members of a Java class, or of its objects, by the names that scripts use. */
public record Members(
        Map<String, Overloads> methods,
        Map<String, Property> properties,
        @Nullable Overloads constructors) {
    Set<String> names() {
        Set<String> names = new TreeSet<>(methods.keySet());
        names.addAll(properties.keySet());
        return names;
    }
}
