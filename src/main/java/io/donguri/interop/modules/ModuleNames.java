package io.donguri.interop.modules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what a script wrote into the name that a loader is given. */
final class ModuleNames {
    private static final int LONGEST = 1024;

    private ModuleNames() {}

    /**
     * Null if it would leave the loader's root, or is no name at all.
     *
     * @param asker the name of the script that asks, from which {@code ./} and {@code ../} lead
     */
    static @Nullable String resolve(String written, String asker) {
        String slashed = written.replace('\\', '/');
        if (slashed.startsWith("/")
                || slashed.length() > LONGEST
                || slashed.chars().anyMatch(c -> c < ' ' || c == ':')) {
            return null;
        }
        boolean isRelative = slashed.startsWith("./") || slashed.startsWith("../");
        Deque<String> parts = new ArrayDeque<>();
        for (String part :
                ((isRelative ? asker.substring(0, asker.lastIndexOf('/') + 1) : "") + slashed).split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return null;
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return parts.isEmpty() ? null : String.join("/", parts);
    }

    /** The names to try in turn, since a module's extension may be left out. */
    static List<String> spellings(String name, List<String> extensions, boolean mustBeScript) {
        if (extensions.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith)) {
            return List.of(name);
        }
        return Stream.concat(extensions.stream().map(name::concat), mustBeScript ? Stream.of() : Stream.of(name))
                .toList();
    }
}
