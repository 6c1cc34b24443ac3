package io.donguri.tools;

import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaInspector;
import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FrameVariable;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.value.ScriptObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows a path of names, such as {@code game.player}, from one place in a script, and runs no code on the way. */
public final class NamePaths {
    private static final String ROOT_MARK = "::";

    private final Frame frame;
    private final HostRealm realm;
    private final Inspector inspector;
    private final Frame place;

    /** @param place the frame whose variables are in scope; one that runs no script for the top level */
    public NamePaths(Frame frame, Frame place) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
        this.inspector = realm.language.inspector();
        this.place = place;
    }

    public static boolean isPath(String text) {
        return steps(text).stream().allMatch(Inspector::isName);
    }

    /** The part of a name with which the text ends. */
    public static String begunName(String text) {
        int start = text.length();
        while (start > 0 && Inspector.isInName(text.charAt(start - 1))) {
            start--;
        }
        return text.substring(start);
    }

    /** Null if a step is missing, or would need a getter. */
    public @Nullable Object peek(String path) {
        return follow(path.startsWith(ROOT_MARK), steps(path));
    }

    /** The names that may follow this text, in order. */
    public List<String> completions(String text) {
        int start = text.length();
        while (start > 0 && (text.charAt(start - 1) == '.' || Inspector.isInName(text.charAt(start - 1)))) {
            start--;
        }
        boolean isFromRoot = text.startsWith(ROOT_MARK, start - ROOT_MARK.length());
        List<String> steps = steps(text.substring(start));
        List<Object> names = new ArrayList<>();
        if (steps.size() > 1) {
            Object holder = follow(isFromRoot, steps.subList(0, steps.size() - 1));
            names.addAll(holder == null ? List.of() : namesIn(holder));
        } else {
            names.addAll(realm.globalKeys());
            if (!isFromRoot) {
                inspector.variables(place).forEach(variable -> names.add(variable.name()));
                names.addAll(namesIn(self()));
            }
        }
        return names.stream()
                .filter(key -> key instanceof String name && Inspector.isName(name))
                .map(Object::toString)
                .distinct()
                .sorted()
                .toList();
    }

    private static List<String> steps(String path) {
        return List.of(path.substring(path.startsWith(ROOT_MARK) ? ROOT_MARK.length() : 0)
                .split("\\.", -1));
    }

    private @Nullable Object follow(boolean isFromRoot, List<String> steps) {
        Object value = isFromRoot ? member(realm.root, steps.get(0)) : first(steps.get(0));
        for (int i = 1; value != null && i < steps.size(); i++) {
            value = member(value, steps.get(i));
        }
        return value;
    }

    private @Nullable Object first(String name) {
        if (name.equals("this") || inspector.rootPrefix().equals(name + ".")) {
            return name.equals("this") ? self() : realm.root;
        }
        for (FrameVariable variable : inspector.variables(place)) {
            if (variable.name().equals(name)) {
                return variable.value();
            }
        }
        Object value = inspector.constant(place, name);
        value = value != null ? value : member(self(), name);
        return value != null ? value : member(realm.root, name);
    }

    private Object self() {
        return place.function == Callee.HOST ? realm.root : inspector.self(place);
    }

    private @Nullable Object member(Object holder, String name) {
        Map<String, @Nullable Object> ofJava = JavaInspector.properties(frame, holder);
        return ofJava.containsKey(name) || JavaInspector.isJava(holder)
                ? ofJava.get(name)
                : inspector.peek(frame, holder, name);
    }

    private Collection<?> namesIn(Object holder) {
        if (JavaInspector.isJava(holder)) {
            return JavaInspector.names(holder);
        }
        return holder instanceof ScriptObject object && inspector.identity(object) == realm.root
                ? realm.globalKeys()
                : realm.embedding.guest.visibleNames(frame, holder);
    }
}
