package io.donguri.tools.lint;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.symbols.Builtins;
import io.donguri.tools.symbols.Meaning;
import io.donguri.tools.symbols.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the function that a Squirrel call must reach. Unlike {@link Owners}, it does not guess. */
final class Callees {
    private final Linter lint;
    private final Map<String, Boolean> replaced = new HashMap<>();

    Callees(Linter lint) {
        this.lint = lint;
    }

    /** Null if there could be another, or if another of that name takes so many arguments. */
    @Nullable
    Syntax onlyFunctionOf(Syntax callee, int arguments) {
        Local local = callee.local();
        if (local != null) {
            Syntax value = local.firstValue();
            return value != null && value.is(Kind.FUNCTION) && !local.isAssigned() ? value : null;
        }
        if ((!callee.is(Kind.NAME) && !callee.is(Kind.MEMBER))
                || lint.index.named(callee.text()).isEmpty()) {
            return null;
        }
        Symbol symbol = isOwnerSure(callee) ? only(lint.owners.meaningOf(lint.file, callee)) : null;
        if (symbol == null) {
            return null;
        }
        Syntax function = symbol.value().is(Kind.CLASS) ? constructorOf(symbol) : symbol.value();
        boolean isRefused = function != null
                && function.is(Kind.FUNCTION)
                && !Arity.of(function).allows(arguments);
        return isRefused
                        && !replaced.computeIfAbsent(callee.text(), this::isReplaced)
                        && !hasRival(callee, symbol, arguments)
                        && !isHostsNamesake(symbol, arguments)
                ? function
                : null;
    }

    /**
     * Games run each script in a scope of its own, so a function of one script may share its name with one of the host's.
     * The sign is that several other scripts use it, and all in the same way.
     */
    private boolean isHostsNamesake(Symbol found, int arguments) {
        if (!found.isGlobal()
                || found.file().isStub()
                || !found.node().is(Kind.DEFINITION)
                || !found.value().is(Kind.FUNCTION)
                || found.file().mentionsOf(found.name()).size() > 1) {
            return false;
        }
        List<List<Syntax>> users = lint.index.files().stream()
                .filter(file -> file != found.file())
                .map(file -> file.mentionsOf(found.name()).stream()
                        .filter(Syntax::isFreeName)
                        .toList())
                .filter(uses -> !uses.isEmpty())
                .toList();
        return users.size() > 1
                && users.stream()
                        .flatMap(List::stream)
                        .allMatch(use ->
                                use.parent().is(Kind.CALL) && use.parent().size() == arguments + 1);
    }

    private boolean isOwnerSure(Syntax callee) {
        if (callee.is(Kind.NAME)) {
            return true;
        }
        Syntax object = callee.child(0);
        Local local = object.local();
        if (local != null) {
            Syntax value = local.firstValue();
            return value != null
                    && !local.isAssigned()
                    && (value.is(Kind.TABLE) || (value.is(Kind.CALL) && isLiteral(value.child(0), Kind.CLASS)));
        }
        return object.is(Kind.THIS)
                || object.is(Kind.BASE)
                || object.is(Kind.ROOT)
                || isLiteral(object, Kind.CLASS)
                || isLiteral(object, Kind.TABLE);
    }

    private boolean isLiteral(Syntax node, Kind kind) {
        Symbol symbol = node.isFreeName() || node.is(Kind.MEMBER) ? only(lint.owners.meaningOf(lint.file, node)) : null;
        return symbol != null && symbol.value().is(kind);
    }

    private static @Nullable Symbol only(Meaning meaning) {
        return !meaning.isGuess() && meaning.symbols().size() == 1
                ? meaning.symbols().get(0)
                : null;
    }

    private @Nullable Syntax constructorOf(Symbol type) {
        Symbol constructor = only(lint.owners.member(lint.file, type.file().ownerOf(type.value()), "constructor"));
        return constructor == null ? null : constructor.value();
    }

    private boolean isReplaced(String name) {
        return lint.index.files().stream()
                .flatMap(file -> file.mentionsOf(name).stream())
                .anyMatch(use -> use.parent().is(Kind.ASSIGN, "=") && use.isChild(0));
    }

    /** On {@code this}, the call may reach a method of a subclass, of a base that the host supplies, or of a delegate. */
    private boolean hasRival(Syntax callee, Symbol found, int arguments) {
        if (callee.is(Kind.MEMBER) && !callee.child(0).is(Kind.THIS)) {
            return false;
        }
        String self = lint.file.selfAt(callee);
        boolean isInherited =
                self == null || (found.isGlobal() && !lint.owners.lineage(self).isComplete());
        boolean isMethod = self != null
                && lint.owners.isClass(self)
                && callee.function().parent().is(Kind.DEFINITION);
        return isInherited
                || (found.isGlobal()
                        && !Builtins.of(lint.script).named(callee.text()).isEmpty())
                || lint.index.named(callee.text()).stream()
                        .filter(other -> !other.equals(found))
                        .filter(other -> !isMethod
                                || other.owner() == null
                                || lint.owners.lineage(other.owner()).owners().contains(self))
                        .anyMatch(other -> !other.value().is(Kind.FUNCTION)
                                || Arity.of(other.value()).allows(arguments));
    }
}
