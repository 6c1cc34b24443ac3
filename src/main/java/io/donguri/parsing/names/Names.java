package io.donguri.parsing.names;

import io.donguri.runtime.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** All the names of one script. Positions count chars of its text, and every list is in the order of that text. */
public final class Names {
    private final List<Scope> scopes;
    private final List<Declaration> declarations;
    private final List<Use> uses;

    /** @param scopes each before those within it */
    Names(List<Scope> scopes, List<Use> uses) {
        this.scopes = sorted(scopes, Scope::start);
        this.declarations = sorted(
                scopes.stream().flatMap(scope -> scope.declarations().stream()).toList(),
                declaration -> declaration.range().start());
        this.uses = sorted(uses, use -> use.range().start());
    }

    /** The first is the whole script. */
    public List<Scope> scopes() {
        return scopes;
    }

    public List<Declaration> declarations() {
        return declarations;
    }

    public List<Use> uses() {
        return uses;
    }

    public List<Use> usesOf(Declaration declaration) {
        return uses.stream().filter(use -> use.declaration() == declaration).toList();
    }

    public @Nullable Use useAt(int position) {
        int last = lastFrom(uses, use -> use.range().start(), position);
        return last >= 0 && uses.get(last).range().contains(position) ? uses.get(last) : null;
    }

    /** The declaration whose name is written at the position, or else the one that the use there refers to. */
    public @Nullable Declaration declarationAt(int position) {
        int last = lastFrom(declarations, declaration -> declaration.range().start(), position);
        if (last >= 0 && declarations.get(last).range().contains(position)) {
            return declarations.get(last);
        }
        Use use = useAt(position);
        return use == null ? null : use.declaration();
    }

    /** The innermost scope around the position. */
    public Scope scopeAt(int position) {
        Scope scope = scopes.get(Math.max(0, lastFrom(scopes, Scope::start, position)));
        while (scope.parent() != null && !scope.range().contains(position)) {
            scope = scope.parent();
        }
        return scope;
    }

    /** The declarations that a name written at the position could refer to, the nearest first. */
    public List<Declaration> visibleAt(int position) {
        Map<String, Declaration> visible = new LinkedHashMap<>();
        for (Scope scope = scopeAt(position); scope != null; scope = scope.seesOut ? scope.parent() : null) {
            addVisible(scope, true, position, visible);
        }
        addVisible(scopes.get(0), false, position, visible);
        return List.copyOf(visible.values());
    }

    private void addVisible(Scope scope, boolean variables, int position, Map<String, Declaration> visible) {
        List<Declaration> declared = scope.declarations();
        for (int i = declared.size() - 1; i >= 0; i--) {
            Declaration declaration = declared.get(i);
            Range range = declaration.visible();
            boolean atEndOfText = scope.parent() == null && position == scope.end && range.end() == scope.end;
            if (declaration.kind().isVariable() == variables && (range.contains(position) || atEndOfText)) {
                visible.putIfAbsent(declaration.name(), declaration);
            }
        }
    }

    private static <T> List<T> sorted(List<T> items, ToIntFunction<T> start) {
        List<T> sorted = new ArrayList<>(items);
        sorted.sort(Comparator.comparingInt(start));
        return List.copyOf(sorted);
    }

    /** The index of the last item that starts at or before the position, or -1. */
    private static <T> int lastFrom(List<T> items, ToIntFunction<T> start, int position) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (start.applyAsInt(items.get(middle)) <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }
}
