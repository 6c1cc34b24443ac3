package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Meaning;
import io.donguri.tools.symbols.Owners;
import io.donguri.tools.symbols.Symbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Renames a target everywhere, or refuses and says why: half a rename is the very mistake that the linter looks for. */
final class Renaming {
    private final Target target;
    private final References references;
    private final List<Mention> mentions;
    private final String name;

    /** @param isWhole whether all the workspace's files have been read */
    Renaming(Target target, boolean isWhole) {
        this.target = target;
        this.references = new References(target);
        this.mentions = references.all();
        this.name = target.node().text();
        Local local = target.local();
        if (local == null) {
            requireOurs();
            refuseIf(!isWhole, "the workspace has too many scripts to read them all");
        } else {
            refuseIf(local.original().declaration() == null, "it is the language's own");
            refuseIf(
                    local.original().kind() == io.donguri.parsing.names.Declaration.Kind.FREE_VARIABLE,
                    "it is a copy of a global or a member of that name");
        }
        for (FileSymbols file : local == null ? target.view().index().files() : List.of(target.file())) {
            refuseIf(
                    file.script().unreadWords().contains(name),
                    Places.describe(file, file.script().tree().root()).replaceAll(":\\d+$", "")
                            + " has that name in code with a syntax error, or that @if leaves out");
        }
    }

    private void requireOurs() {
        refuseIf(!target.meaning().builtins().isEmpty() && !target.meaning().isGuess(), "it is built in");
        refuseIf(references.family.isEmpty(), "no script here defines it");
        refuseIf(
                references.family.stream().anyMatch(symbol -> symbol.file().isStub()),
                "it belongs to the host, as a stub says");
        refuseIf(isSpecial(name), "the language calls it by that name");
        refuseIf(
                target.meaning().isGuess()
                        && (!target.meaning().builtins().isEmpty()
                                || target.meaning().symbols().stream()
                                                .map(Symbol::owner)
                                                .distinct()
                                                .count()
                                        > 1),
                "several things have that name; rename it where it is defined");
        refuseIf(
                references.family.stream().allMatch(symbol -> symbol.isAssignment() && !isWithinScripts(symbol)),
                "it is only assigned here, so it may belong to the host");
        for (Mention mention : mentions) {
            refuseIf(
                    !mention.isSure(),
                    "it is not certain what it means at " + Places.describe(mention.file(), mention.node()));
        }
        Owners strict = Owners.strict(target.view().index(), target.file().script());
        NameStrings strings = new NameStrings(name);
        for (FileSymbols file : target.view().index().files()) {
            for (Syntax use : file.mentionsOf(name)) {
                if (isInDoubt(strict, file, use)) {
                    refuseIf(true, "it is not certain what it means at " + Places.describe(file, use));
                }
            }
            for (Syntax node :
                    file.script().text().contains(name) ? file.script().tree().nodes() : List.<Syntax>of()) {
                Local copy = node.is(Kind.BINDING, name) ? node.local() : null;
                boolean isCopied = copy != null
                        && copy.original().kind() == io.donguri.parsing.names.Declaration.Kind.FREE_VARIABLE;
                if (isCopied || strings.mayLookUp(file, node)) {
                    refuseIf(true, "it is also looked up by its name at " + Places.describe(file, node));
                }
            }
        }
    }

    /** Whether the object of a member may be ours, and may as well be of another class or the host's. */
    private boolean isInDoubt(Owners strict, FileSymbols file, Syntax use) {
        if (!use.is(Kind.MEMBER) && !use.is(Kind.STRING)) {
            return false;
        }
        Meaning meaning = strict.meaningOf(file, use);
        if (!meaning.isGuess() || Collections.disjoint(meaning.symbols(), references.family)) {
            return false;
        }
        Syntax object = Owners.objectOf(use).bare();
        Local holder = object.local();
        Syntax first = holder == null ? null : holder.firstValue();
        Syntax source = first == null ? object : first;
        while (source.is(Kind.CALL) || source.is(Kind.PREFIX, "new")) {
            source = source.child(0);
        }
        boolean isGlobal = source.isFreeName()
                || (source.is(Kind.MEMBER) && source.child(0).is(Kind.ROOT));
        return source.is(Kind.BASE)
                || (isGlobal && strict.meaningOf(file, source).isEmpty())
                || !meaning.builtins().isEmpty()
                || !references.family.containsAll(meaning.symbols());
    }

    private boolean isWithinScripts(Symbol assignment) {
        String owner = target.owners().of(assignment.file(), Owners.objectOf(assignment.node()));
        return owner != null
                && !owner.contains(FileSymbols.HELD)
                && !target.view().index().in(owner).isEmpty()
                && target.owners().lineage(owner).isComplete();
    }

    private boolean isSpecial(String word) {
        return target.file().script().dialect().isSquirrel()
                ? word.matches(
                        "constructor|_(set|get|newslot|delslot|add|sub|mul|div|modulo|unm|typeof|cmp|call|cloned|nexti|tostring|inherited|newmember)")
                : word.equals("finalize") || word.equals("missing");
    }

    Range range() {
        return Places.of(target.file(), target.node()).getRange();
    }

    WorkspaceEdit to(String fresh) {
        refuseIf(!target.file().script().dialect().isName(fresh), "'" + fresh + "' is no valid name");
        if (!fresh.equals(name)) {
            requireFree(fresh);
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Mention mention : mentions) {
            Location place = mention.location();
            edits.computeIfAbsent(place.getUri(), uri -> new ArrayList<>()).add(new TextEdit(place.getRange(), fresh));
        }
        return new WorkspaceEdit(edits);
    }

    /** No mention may come to mean something else, and nothing else may come to mean the target. */
    private void requireFree(String fresh) {
        for (Mention mention : mentions) {
            Syntax node = mention.node();
            for (Local other : mention.file().script().tree().locals()) {
                Local own = node.local();
                boolean hides = node.is(Kind.NAME) && other.visible().contains(node.start());
                boolean shares = own != null
                        && own.visible().start() < other.visible().end()
                        && other.visible().start() < own.visible().end();
                if (other.name().equals(fresh) && (hides || shares)) {
                    refuseAsTaken(fresh, mention.file(), Objects.requireNonNull(other.declaration()));
                }
            }
            for (Syntax use : mention.file().mentionsOf(fresh)) {
                if (node.local() != null
                        && use.is(Kind.NAME)
                        && node.local().visible().contains(use.start())) {
                    refuseAsTaken(fresh, mention.file(), use);
                }
            }
        }
        refuseIf(
                fresh.equals("vargv") && target.file().script().dialect().isSquirrel(),
                "'vargv' has a meaning in the language");
        if (target.local() == null) {
            requireNoConstantBetween(fresh);
            requireFreeMember(fresh);
        }
    }

    /** Squirrel puts a constant in the place of a bare name before it looks for any member. */
    private void requireNoConstantBetween(String fresh) {
        if (mentions.stream().anyMatch(mention -> mention.node().is(Kind.NAME))) {
            target.view().index().named(fresh).stream()
                    .filter(Renaming::isConstant)
                    .forEach(constant -> refuseAsTaken(fresh, constant.file(), constant.node()));
        }
        if (references.family.stream().anyMatch(Renaming::isConstant)) {
            for (FileSymbols file : target.view().index().files()) {
                file.mentionsOf(fresh).stream()
                        .filter(Syntax::isFreeName)
                        .forEach(use -> refuseAsTaken(fresh, file, use));
            }
        }
    }

    private static boolean isConstant(Symbol symbol) {
        return symbol.isGlobal()
                && (symbol.value().is(Kind.CONSTANT) || symbol.value().is(Kind.ENUM));
    }

    private void requireFreeMember(String fresh) {
        Owners owners = target.owners();
        refuseIf(isSpecial(fresh), "'" + fresh + "' has a meaning in the language");
        Set<String> homes = new HashSet<>();
        for (Symbol symbol : references.family) {
            if (symbol.owner() != null) {
                homes.add(symbol.owner());
                Meaning taken = owners.member(symbol.file(), symbol.owner(), fresh);
                refuseIf(!taken.isGuess() && !taken.builtins().isEmpty(), "'" + fresh + "' is built in");
                if (!taken.isGuess()) {
                    refuseAsTaken(
                            fresh,
                            taken.symbols().get(0).file(),
                            taken.symbols().get(0).node());
                }
            }
        }
        for (Mention mention : mentions) {
            Meaning taken = owners.free(mention.file(), mention.file().selfAt(mention.node()), fresh);
            if (mention.node().is(Kind.NAME) && homes.contains(FileSymbols.GLOBALS) && !taken.isGuess()) {
                refuseAsTaken(fresh, mention.file(), mention.node());
            }
        }
        for (FileSymbols file : target.view().index().files()) {
            for (Syntax use : file.mentionsOf(fresh)) {
                Symbol defined = file.definedAt(use);
                String self = defined != null
                        ? defined.owner()
                        : use.is(Kind.NAME) ? file.selfAt(use) : owners.of(file, Owners.objectOf(use));
                boolean isReached = self != null
                        && !Collections.disjoint(owners.lineage(self).owners(), homes);
                if (isReached
                        || (use.is(Kind.NAME)
                                && homes.contains(FileSymbols.GLOBALS)
                                && owners.meaningOf(file, use).isGuess())) {
                    refuseAsTaken(fresh, file, use);
                }
            }
        }
    }

    private void refuseAsTaken(String fresh, FileSymbols file, Syntax node) {
        refuseIf(true, "'" + fresh + "' already has a meaning at " + Places.describe(file, node));
    }

    private void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw Guard.refusal("cannot rename '" + name + "': " + reason);
        }
    }
}
