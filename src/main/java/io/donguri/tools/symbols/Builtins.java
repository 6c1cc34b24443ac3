package io.donguri.tools.symbols;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Language;
import io.donguri.tools.reading.Script;
import io.donguri.tools.testing.TestFiles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A language's built-ins, by owner and name. */
public final class Builtins {
    private record Key(Language language, boolean isForTests) {}

    private static final Map<Key, Builtins> KNOWN = new ConcurrentHashMap<>();

    private final Map<String, List<Declaration>> byOwner;
    private final Map<String, List<Declaration>> byName;

    private Builtins(Key key) {
        List<Declaration> all = new ArrayList<>(key.language.declarations());
        all.addAll(key.isForTests ? TestFiles.FUNCTIONS : List.of());
        byOwner = all.stream().collect(Collectors.groupingBy(Declaration::owner));
        byName = all.stream().collect(Collectors.groupingBy(Declaration::name));
    }

    public static Builtins of(Script script) {
        return KNOWN.computeIfAbsent(
                new Key(
                        script.reader().language(),
                        TestFiles.isTest(script.source().name())),
                Builtins::new);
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
