package io.donguri.tools.symbols;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Declaration;
import io.donguri.tools.reading.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which owner an expression is, and so what a name means. It follows first values, assignments, results and
 * base classes. One instance serves one thread, while the index does not change.
 */
public final class Owners {
    /** For one question. That ends cycles too. */
    private static final int MOST_STEPS = 200;

    private static final int MOST_ANCESTORS = 32;

    /**
     * An owner, and then what it inherits from.
     *
     * @param isComplete false if a base is none of the scripts' classes, so that it may have any member
     */
    public record Lineage(List<String> owners, boolean isComplete) {}

    private final SymbolIndex index;
    private final Builtins builtins;
    private final boolean isSquirrel;
    private final Map<String, Lineage> lineages = new HashMap<>();
    private boolean isStrict;
    private int steps;
    private int depth;

    /** @param script any of those in the index */
    public Owners(SymbolIndex index, Script script) {
        this.index = index;
        this.builtins = Builtins.of(script);
        this.isSquirrel = script.dialect().isSquirrel();
    }

    /** One that knows the owner of a value only if all its sources agree, where the usual one takes the first. */
    public static Owners strict(SymbolIndex index, Script script) {
        Owners owners = new Owners(index, script);
        owners.isStrict = true;
        return owners;
    }

    /** Whether a value that may be stored or returned has another owner, or an unknown one. */
    private boolean differs(@Nullable String owner, FileSymbols file, Syntax value) {
        boolean isNothing = value.is(Kind.ABSENT) || value.is(Kind.LITERAL);
        return !isNothing && !Objects.equals(owner, of(file, value));
    }

    /** Of a free name, a member, a definition, or a string before {@code in}. */
    public Meaning meaningOf(FileSymbols file, Syntax mention) {
        String name = mention.text();
        Symbol defined = file.definedAt(mention);
        if (mention.is(Kind.NAME) && defined == null) {
            return free(file, file.selfAt(mention), name);
        } else if (defined != null && !mention.is(Kind.MEMBER)) {
            Meaning same = defined.owner() == null ? Meaning.NONE : find(file, List.of(defined.owner()), name);
            return same.isEmpty() ? new Meaning(List.of(defined), List.of(), false) : same;
        }
        return member(file, of(file, objectOf(mention)), name);
    }

    /** What a member, or a string before {@code in}, is looked for in. */
    public static Syntax objectOf(Syntax mention) {
        if (mention.is(Kind.STRING)) {
            return mention.parent().child(1);
        }
        Syntax with = mention.child(0).is(Kind.ABSENT) ? withAround(mention) : null;
        return with != null ? with.child(0) : mention.child(0);
    }

    public static @Nullable Syntax withAround(Syntax node) {
        Syntax with = node.enclosing(Kind.WITH);
        while (with != null && !with.child(1).contains(node)) {
            with = with.enclosing(Kind.WITH);
        }
        return with;
    }

    /** A bare name is looked for in {@code this}, and then among the globals. */
    public Meaning free(FileSymbols file, @Nullable String self, String name) {
        Meaning found = self == null ? Meaning.NONE : find(file, lineage(self).owners(), name);
        found = found.isEmpty() ? find(file, List.of(FileSymbols.GLOBALS), name) : found;
        return found.isEmpty() ? new Meaning(index.named(name), List.of(), true) : found;
    }

    /** The owner is null if it is unknown. */
    public Meaning member(FileSymbols file, @Nullable String owner, String name) {
        Meaning found = owner == null ? Meaning.NONE : find(file, lineage(owner).owners(), name);
        if (!found.isEmpty()) {
            return found;
        }
        return new Meaning(
                index.named(name).stream().filter(symbol -> !symbol.isGlobal()).toList(),
                builtins.named(name).stream()
                        .filter(builtin -> !builtin.owner().isEmpty())
                        .toList(),
                true);
    }

    private Meaning find(FileSymbols file, List<String> owners, String name) {
        List<Symbol> assigned = new ArrayList<>();
        for (String owner : owners) {
            List<Symbol> found = new ArrayList<>();
            List<Symbol> shorter =
                    index.in(owner).size() < index.named(name).size() ? index.in(owner) : index.named(name);
            for (Symbol symbol : shorter) {
                if (owner.equals(symbol.owner()) && name.equals(symbol.name())) {
                    (symbol.isAssignment() ? assigned : found).add(symbol);
                }
            }
            Declaration builtin = builtins.find(owner, name);
            if (!found.isEmpty()) {
                found.sort(Comparator.comparing(symbol -> symbol.file() != file));
                found.addAll(assigned);
                return new Meaning(found, List.of(), false);
            } else if (builtin != null) {
                return new Meaning(List.of(), List.of(builtin), false);
            }
        }
        return new Meaning(assigned, List.of(), false);
    }

    public Lineage lineage(String owner) {
        Lineage known = lineages.get(owner);
        if (known == null) {
            // A class may be its own base.
            lineages.put(owner, new Lineage(List.of(owner), false));
            known = newLineage(owner);
            lineages.put(owner, known);
        }
        return known;
    }

    private Lineage newLineage(String owner) {
        Set<String> owners = new LinkedHashSet<>(List.of(owner));
        boolean isComplete = true;
        for (Symbol type : index.classesAt(owner)) {
            for (Syntax base : type.value().children().subList(0, type.value().size() - 1)) {
                String inherited = of(type.file(), base);
                isComplete &= inherited != null
                        && isClass(inherited)
                        && lineage(inherited).isComplete();
                if (inherited != null && owners.size() < MOST_ANCESTORS) {
                    owners.addAll(lineage(inherited).owners());
                }
            }
        }
        Declaration builtin = builtins.find(FileSymbols.GLOBALS, owner);
        if (builtin != null && builtin.kind() == Declaration.Kind.CLASS) {
            owners.addAll(builtin.result());
        }
        return new Lineage(List.copyOf(owners), isComplete);
    }

    public boolean isClass(String owner) {
        Declaration builtin = builtins.find(FileSymbols.GLOBALS, owner);
        return !index.classesAt(owner).isEmpty() || (builtin != null && builtin.kind() == Declaration.Kind.CLASS);
    }

    /** The owner whose members the value of the expression has. */
    public @Nullable String of(FileSymbols file, Syntax expression) {
        steps = depth == 0 ? 0 : steps;
        if (++steps > MOST_STEPS) {
            return null;
        }
        depth++;
        try {
            return infer(file, expression.bare());
        } finally {
            depth--;
        }
    }

    private @Nullable String infer(FileSymbols file, Syntax node) {
        Local local = node.local();
        if (local != null) {
            return of(file, local);
        }
        return switch (node.kind()) {
            case ROOT -> FileSymbols.GLOBALS;
            case THIS -> file.selfAt(node);
            case BASE -> baseOf(file.selfAt(node));
            case TABLE, CLASS, ENUM -> file.ownerOf(node);
            case STRING, INTERPOLATION -> stringOwner();
            case ARRAY -> arrayOwner();
            case NAME, MEMBER -> of(meaningOf(file, node));
            case CALL -> resultOf(file, node.child(0).bare());
            case PREFIX -> node.text().equals("new") || node.text().equals("clone") ? of(file, node.child(0)) : null;
            case CONSTANT -> of(file, node.child(0));
            default -> null;
        };
    }

    public String stringOwner() {
        return isSquirrel ? "string" : "String";
    }

    public String arrayOwner() {
        return isSquirrel ? "array" : "Array";
    }

    public @Nullable String baseOf(@Nullable String owner) {
        List<String> owners = owner == null ? List.of() : lineage(owner).owners();
        return owners.size() > 1 ? owners.get(1) : null;
    }

    public @Nullable String of(FileSymbols file, Local local) {
        Syntax first = local.firstValue();
        String owner = first == null ? null : of(file, first);
        List<Syntax> uses = local.original().uses();
        for (int i = 0; owner == null && i < uses.size(); i++) {
            owner = isSet(uses.get(i)) ? of(file, uses.get(i).parent().child(1)) : null;
        }
        if (isStrict
                && owner != null
                && (first == null || differs(owner, file, first) || isSetToOther(owner, file, uses))) {
            return null;
        }
        return owner != null ? owner : file.ownerOf(local);
    }

    /** The owner that the value of a global or a member is. */
    public @Nullable String of(Meaning meaning) {
        if (meaning.isGuess() && meaning.symbols().size() + meaning.builtins().size() != 1) {
            return null;
        }
        for (Declaration builtin : meaning.builtins()) {
            return builtins.in(builtin.name()).isEmpty() || !builtin.owner().isEmpty()
                    ? resultOf(builtin)
                    : builtin.name();
        }
        for (Symbol symbol : meaning.symbols()) {
            String owner = of(symbol.file(), symbol.value());
            for (Syntax use : owner == null ? symbol.file().mentionsOf(symbol.name()) : List.<Syntax>of()) {
                if (owner == null
                        && isSet(use)
                        && Objects.equals(symbol.owner(), symbol.file().selfAt(use))) {
                    owner = of(symbol.file(), use.parent().child(1));
                }
            }
            if (owner != null) {
                return isStrict && hasOtherValue(owner, meaning, symbol.name()) ? null : owner;
            }
        }
        for (Symbol symbol : meaning.symbols()) {
            String path = symbol.owner() == null ? null : FileSymbols.join(symbol.owner(), symbol.name());
            if (path != null && !index.in(path).isEmpty()) {
                return path;
            }
        }
        return null;
    }

    private boolean hasOtherValue(String owner, Meaning meaning, String name) {
        return meaning.symbols().stream().anyMatch(symbol -> differs(owner, symbol.file(), symbol.value()))
                || index.files().stream().anyMatch(file -> isSetToOther(owner, file, file.mentionsOf(name)));
    }

    private boolean isSetToOther(String owner, FileSymbols file, List<Syntax> uses) {
        return uses.stream()
                .anyMatch(use -> isSet(use) && differs(owner, file, use.parent().child(1)));
    }

    private static boolean isSet(Syntax use) {
        return use.parent().is(Kind.ASSIGN, "=") && use.isChild(0);
    }

    private @Nullable String resultOf(FileSymbols file, Syntax callee) {
        Local local = callee.local();
        if (local != null) {
            return resultOf(file, local);
        }
        return callee.is(Kind.NAME) || callee.is(Kind.MEMBER) ? resultOf(meaningOf(file, callee)) : null;
    }

    /** What calling the local gives. */
    public @Nullable String resultOf(FileSymbols file, Local local) {
        Syntax value = local.firstValue();
        return value == null ? null : resultOfValue(file, value);
    }

    /** What calling a global or a member gives. */
    public @Nullable String resultOf(Meaning meaning) {
        if (meaning.isGuess() && meaning.symbols().size() + meaning.builtins().size() != 1) {
            return null;
        } else if (meaning.symbols().isEmpty()) {
            return meaning.isEmpty() ? null : resultOf(meaning.builtins().get(0));
        }
        Symbol symbol = meaning.symbols().get(0);
        return resultOfValue(symbol.file(), symbol.value());
    }

    private @Nullable String resultOf(Declaration builtin) {
        if (builtin.name().equals("getroottable")) {
            return FileSymbols.GLOBALS;
        }
        String owner = builtin.kind() == Declaration.Kind.CLASS
                ? builtin.name()
                : builtin.result().isEmpty() ? "" : builtin.result().get(0);
        return owner.isEmpty() || owner.equals("table") || builtins.in(owner).isEmpty() ? null : owner;
    }

    private @Nullable String resultOfValue(FileSymbols file, Syntax value) {
        if (!value.is(Kind.FUNCTION)) {
            String owner = of(file, value);
            return owner != null && (isClass(owner) || value.is(Kind.CLASS)) ? owner : null;
        }
        String owner = value.text().equals("@") ? of(file, value.last()) : null;
        List<Syntax> results = file.script().tree().within(value).stream()
                .filter(node -> node.is(Kind.JUMP, "return") && node.function() == value)
                .map(node -> node.child(0))
                .toList();
        for (Syntax result : results) {
            owner = owner == null ? of(file, result) : owner;
        }
        for (Syntax result : results) {
            if (isStrict && differs(owner, file, result)) {
                return null;
            }
        }
        return owner;
    }
}
