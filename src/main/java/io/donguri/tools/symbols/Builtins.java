package io.donguri.tools.symbols;

import java.util.Collection;
import java.util.stream.Collectors;
import java.util.concurrent.ConcurrentHashMap;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Language;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import io.donguri.tools.reading.Script;

/** A language's built-ins, by owner and name. */
public final class Builtins {
    private static final Map<Language, Builtins> KNOWN = new ConcurrentHashMap<>();

    private final Map<String, List<Declaration>> byOwner;
    private final Map<String, List<Declaration>> byName;

    private Builtins(Language language) {
        List<Declaration> all = language.declarations();
        byOwner = all.stream().collect(Collectors.groupingBy(Declaration::owner));
        byName = all.stream().collect(Collectors.groupingBy(Declaration::name));
    }

    public static Builtins of(Script script) {
        return KNOWN.computeIfAbsent(script.reader().language(), Builtins::new);
    }

    public List<Declaration> in(String owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** In whatever owner. */
    public List<Declaration> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public @Nullable Declaration find(String owner, String name) {
        for (Declaration declaration : named(name)) {
            if (declaration.owner().equals(owner)) {
                return declaration;
            }
        }
        return null;
    }

    public Collection<List<Declaration>> all() {
        return byOwner.values();
    }
}
