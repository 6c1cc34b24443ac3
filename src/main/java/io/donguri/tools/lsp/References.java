package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Meaning;
import io.donguri.tools.symbols.Owners;
import io.donguri.tools.symbols.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the places that name what a {@link Target} does. */
final class References {
    private final Target target;
    private final Owners owners;
    private final String name;

    /** The definitions that share their uses: the target's, and those that override them or that they override. */
    final Set<Symbol> family = new LinkedHashSet<>();

    References(Target target) {
        this.target = target;
        this.owners = target.owners();
        this.name = target.node().text();
        family.addAll(target.meaning().symbols());
        Deque<Symbol> unasked = new ArrayDeque<>(family);
        Set<@Nullable String> askedOwners = new HashSet<>();
        while (!unasked.isEmpty()) {
            Symbol member = unasked.pop();
            if (askedOwners.add(member.owner()) || member.role() == Symbol.Role.CLASS) {
                target.view().index().named(name).stream()
                        .filter(other -> areRelated(member, other) && family.add(other))
                        .forEach(unasked::push);
            }
        }
    }

    private boolean areRelated(Symbol one, Symbol other) {
        String a = one.owner();
        String b = other.owner();
        return a != null
                && b != null
                && (owners.lineage(a).owners().contains(b)
                        || owners.lineage(b).owners().contains(a)
                        || isConstructorOf(one, other)
                        || isConstructorOf(other, one));
    }

    /** A TJS2 constructor is known by the name of its class. */
    private static boolean isConstructorOf(Symbol function, Symbol type) {
        return function.role() == Symbol.Role.CONSTRUCTOR
                && type.value().contains(function.node())
                && type.file() == function.file()
                && type.role() == Symbol.Role.CLASS;
    }

    List<Mention> all() {
        return in(target.view().index().files());
    }

    List<Mention> in(Collection<FileSymbols> files) {
        Local local = target.local();
        if (local != null) {
            return target.file().script().tree().nodes().stream()
                    .filter(node -> node.local() != null && node.local().original() == local.original())
                    .map(node -> new Mention(target.file(), node, true))
                    .toList();
        }
        List<Mention> found = new ArrayList<>();
        for (FileSymbols file : files) {
            for (Syntax node : file.mentionsOf(name)) {
                Meaning meaning = owners.meaningOf(file, node);
                if (shares(meaning)) {
                    boolean hasRival = !meaning.builtins().isEmpty() || !family.containsAll(meaning.symbols());
                    found.add(new Mention(file, node, !(meaning.isGuess() && hasRival)));
                }
            }
        }
        return found;
    }

    private boolean shares(Meaning meaning) {
        return target.meaning().isEmpty()
                ? meaning.isEmpty()
                : meaning.symbols().stream().anyMatch(family::contains)
                        || (family.isEmpty()
                                && !Collections.disjoint(
                                        meaning.builtins(), target.meaning().builtins()));
    }
}
