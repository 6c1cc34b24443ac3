package io.donguri.tools.lint;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.symbols.Builtins;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Owners;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** misspelt-name, out-of-scope, not-captured and unused-local. */
final class NameRules {
    private static final int SHORTEST_MISSPELT = 4;
    private static final int LONGEST_MISSPELT = 64;

    private final Linter lint;
    private final Builtins builtins;
    private final Map<String, List<Local>> locals;
    private final Set<Local> copied = new HashSet<>();
    private final Map<Syntax, Boolean> changesContext = new HashMap<>();

    /** How many undefined names begin with each word, as {@code STAGE_}. */
    private final Map<String, Integer> families = new HashMap<>();

    NameRules(Linter lint) {
        this.lint = lint;
        this.builtins = Builtins.of(lint.script);
        this.locals = lint.tree.locals().stream().collect(Collectors.groupingBy(Local::name));
        lint.tree.locals().stream()
                .filter(local -> local.original() != local)
                .forEach(copy -> copied.add(copy.original()));
        lint.tree.nodes().stream()
                .filter(node -> node.isFreeName() && node.text().indexOf('_') > 0)
                .map(Syntax::text)
                .distinct()
                .filter(name -> !mayBeDefined(name))
                .forEach(name -> families.merge(familyOf(name), 1, Integer::sum));
    }

    private static String familyOf(String name) {
        return name.substring(0, name.indexOf('_') + 1);
    }

    /** {@code ::name} and {@code this.name} look where a bare name does. */
    void checkMember(Syntax member) {
        Syntax object = member.child(0);
        if ((object.is(Kind.ROOT) || (object.is(Kind.THIS) && !mayBeInherited(member)))
                && !mayBeDefined(member.text())
                && !member.parent().is(Kind.PREFIX, "typeof")) {
            checkSpelling(member);
        }
    }

    void checkName(Syntax name) {
        if (!name.isFreeName() || mayBeDefined(name.text()) || name.parent().is(Kind.PREFIX, "typeof")) {
            return;
        }
        Local ended = null;
        for (Local local : locals.getOrDefault(name.text(), List.of())) {
            Syntax declaration = Objects.requireNonNull(local.declaration());
            if (local.visible().contains(name.start()) && declaration.function() != name.function()) {
                checkCapture(name, declaration);
                return;
            }
            boolean isInReach = lint.script.dialect().hasClosures()
                    ? declaration.function().contains(name)
                    : declaration.function() == name.function();
            ended = isInReach && local.visible().end() <= name.start() ? local : ended;
        }
        if (ended == null) {
            checkSpelling(name);
        } else if (!mayBeInherited(name)) {
            lint.report(
                    Rule.OUT_OF_SCOPE,
                    name,
                    "'" + name.text() + "' is out of scope here: the local of line "
                            + lint.lineOf(Objects.requireNonNull(ended.declaration())) + " has ended");
        }
    }

    private boolean mayBeDefined(String name) {
        return lint.index.mayDefine(name)
                || lint.settings.globals().contains(name)
                || builtins.find(FileSymbols.GLOBALS, name) != null;
    }

    private boolean mayBeInherited(Syntax name) {
        String self = lint.file.selfAt(name);
        return self == null || !lint.owners.lineage(self).isComplete();
    }

    private void checkCapture(Syntax name, Syntax declaration) {
        boolean mayHaveOtherContext = changesContext.computeIfAbsent(
                declaration.function(),
                function -> lint.tree.within(function).stream()
                        .anyMatch(node -> node.is(Kind.BINARY, "incontextof")
                                && !node.child(1).is(Kind.THIS)));
        if (mayHaveOtherContext
                || Owners.withAround(name) != null
                || !lint.file.mentionsOf("getconsttable").isEmpty()) {
            return;
        }
        lint.report(
                Rule.NOT_CAPTURED,
                name,
                "this function cannot see the local '" + name.text() + "' of line " + lint.lineOf(declaration)
                        + (lint.isSquirrel
                                ? "; list it after the parameters, as in function() : (" + name.text() + ")"
                                : "; TJS2 has no closures, so pass it or use incontextof"));
    }

    private void checkSpelling(Syntax name) {
        String written = name.text();
        if (written.length() < SHORTEST_MISSPELT
                || written.length() > LONGEST_MISSPELT
                || lint.index.mentionCount(written) > 1) {
            return;
        }
        List<String> meant = namesNear(name)
                .filter(near -> !Spelling.areSiblings(written, near) && !isOfHostFamily(written, near))
                .filter(near -> lint.index.hasStubs() || !near.equalsIgnoreCase(written))
                .filter(near -> near.length() >= SHORTEST_MISSPELT)
                .distinct()
                .toList();
        if (!meant.isEmpty()) {
            String first = meant.get(0);
            lint.report(
                    Rule.MISSPELT_NAME,
                    name,
                    name.textRange(),
                    "'" + written + "' is not defined; did you mean '" + first + "'?",
                    meant.size() == 1 ? new Finding.Fix("Change to '" + first + "'", name.textRange(), first) : null);
        }
    }

    /** Beside an undefined {@code STAGE_SETUP}, {@code STAGE_END} is the host's too, and no slip for {@code STATE_END}. */
    private boolean isOfHostFamily(String written, String near) {
        String family = familyOf(written);
        return !near.startsWith(family) && families.getOrDefault(family, 0) > 1;
    }

    /** The names in reach that are one edit from it, the closest scope first. */
    private Stream<String> namesNear(Syntax name) {
        Set<String> known = Spelling.neighbours(
                name.text(),
                near -> locals.containsKey(near)
                        || lint.index.names().contains(near)
                        || !builtins.named(near).isEmpty());
        String self = name.is(Kind.MEMBER) && name.child(0).is(Kind.ROOT) ? null : lint.file.selfAt(name);
        Stream<String> owners = Stream.concat(
                self == null ? Stream.of() : lint.owners.lineage(self).owners().stream(),
                Stream.of(FileSymbols.GLOBALS));
        return Stream.concat(
                known.stream()
                        .filter(near -> name.is(Kind.NAME)
                                && locals.getOrDefault(near, List.of()).stream()
                                        .anyMatch(local -> local.visible().contains(name.start()))),
                owners.flatMap(owner -> known.stream()
                        .filter(near -> builtins.find(owner, near) != null
                                || lint.index.named(near).stream().anyMatch(symbol -> owner.equals(symbol.owner())))));
    }

    void checkUnused(Syntax variable) {
        Local local = Objects.requireNonNull(variable.local());
        Syntax value = variable.child(0);
        boolean isRead = local.uses().stream().anyMatch(use -> !isOnlyStore(use));
        // An object may be kept for what its end does, and TJS2 declares one variable as often as it likes.
        if (isRead
                || lint.file.isStub()
                || local.name().startsWith("_")
                || !(value.is(Kind.FUNCTION) || value.is(Kind.CLASS) || lint.isPure(value))
                || local.uses().stream()
                        .anyMatch(use -> !lint.isPure(use.parent().child(1)))
                || lint.script.unreadWords().contains(local.name())
                || !lint.file.mentionsOf("getstackinfos").isEmpty()
                || isUsedOutOfReach(local, variable)) {
            return;
        }
        String fault = local.uses().isEmpty() ? "is never used" : "is assigned but never read";
        lint.report(
                Rule.UNUSED_LOCAL, variable, variable.textRange(), "the local '" + local.name() + "' " + fault, null);
    }

    private static boolean isOnlyStore(Syntax use) {
        return use.parent().is(Kind.ASSIGN, "=") && use.isChild(0);
    }

    /** Whether a free variable copies it, or another rule has more to say of it. */
    private boolean isUsedOutOfReach(Local local, Syntax variable) {
        return copied.contains(local)
                || (!mayBeDefined(local.name())
                        && lint.file.mentionsOf(local.name()).stream()
                                .anyMatch(use ->
                                        use.is(Kind.NAME) && variable.function().contains(use)));
    }
}
