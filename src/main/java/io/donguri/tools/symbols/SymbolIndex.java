package io.donguri.tools.symbols;

import io.donguri.parsing.model.Syntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The symbols of the scripts that may run together. Several threads may read it while none changes it. */
public final class SymbolIndex {
    private final Set<FileSymbols> files = new LinkedHashSet<>();
    private final Map<String, List<Symbol>> byName = new HashMap<>();
    private final Map<String, List<Symbol>> byOwner = new HashMap<>();
    private final Map<String, List<Symbol>> classes = new HashMap<>();
    private final Map<String, Integer> mentions = new HashMap<>();
    private final Map<String, Integer> possibleNames = new HashMap<>();
    private int stubs;

    public void add(FileSymbols file) {
        files.add(file);
        for (Symbol symbol : file.symbols()) {
            put(byName, symbol.name(), symbol);
            put(byOwner, symbol.owner(), symbol);
        }
        for (Symbol symbol : file.symbols()) {
            put(classes, symbol.value().is(Syntax.Kind.CLASS) ? file.ownerOf(symbol.value()) : null, symbol);
        }
        count(file, 1);
    }

    public void remove(FileSymbols file) {
        if (files.remove(file)) {
            drop(byName, file, Symbol::name);
            drop(byOwner, file, Symbol::owner);
            drop(classes, file, symbol -> file.ownerOf(symbol.value()));
            count(file, -1);
        }
    }

    public Collection<FileSymbols> files() {
        return files;
    }

    public boolean hasStubs() {
        return stubs > 0;
    }

    public Set<String> names() {
        return byName.keySet();
    }

    /** In whatever owner. */
    public List<Symbol> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    /** Without those that it inherits. */
    public List<Symbol> in(String owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** The definitions of the class that is this owner. */
    public List<Symbol> classesAt(String owner) {
        return classes.getOrDefault(owner, List.of());
    }

    public int mentionCount(String name) {
        return mentions.getOrDefault(name, 0);
    }

    /** Whether a script defines it, or might: it is also a string somewhere, or stands in code that was not read. */
    public boolean mayDefine(String name) {
        return byName.containsKey(name) || possibleNames.containsKey(name);
    }

    private void count(FileSymbols file, int sign) {
        stubs += file.isStub() ? sign : 0;
        file.mentions().forEach((name, nodes) -> change(mentions, name, sign * nodes.size()));
        file.quotedNames().forEach(name -> change(possibleNames, name, sign));
        file.script().unreadWords().forEach(name -> change(possibleNames, name, sign));
    }

    private static void change(Map<String, Integer> counts, String name, int amount) {
        if (counts.merge(name, amount, Integer::sum) == 0) {
            counts.remove(name);
        }
    }

    private static void put(Map<String, List<Symbol>> map, @Nullable String key, Symbol symbol) {
        if (key != null) {
            map.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(symbol);
        }
    }

    private static void drop(
            Map<String, List<Symbol>> map, FileSymbols file, Function<Symbol, @Nullable String> keyOf) {
        Set<String> done = new HashSet<>();
        for (Symbol symbol : file.symbols()) {
            String key = keyOf.apply(symbol);
            List<Symbol> list = key != null && done.add(key) ? map.get(key) : null;
            if (list != null && list.removeIf(other -> other.file() == file) && list.isEmpty()) {
                map.remove(key);
            }
        }
    }
}
