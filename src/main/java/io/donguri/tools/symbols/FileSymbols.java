package io.donguri.tools.symbols;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.reading.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What one script defines and mentions. It depends on no other script, so an edit renews only this. */
public final class FileSymbols {
    public static final String GLOBALS = "";

    /** Begins the key of an owner that has no path. */
    static final String UNNAMED = "#";

    /** Ends the key of whatever a local holds that was not given a literal. */
    public static final String HELD = "?";

    private static final int LONGEST_PATH = 8;
    private static final AtomicLong KEYS = new AtomicLong();

    private final Script script;
    private final boolean isStub;
    private final List<Symbol> symbols = new ArrayList<>();
    private final Map<Syntax, Symbol> byNode = new HashMap<>();
    private final Map<String, List<Syntax>> mentions = new HashMap<>();
    private final Set<String> quotedNames = new HashSet<>();

    /** For a table, class or enum: the owner that it is. For a function: the owner that is its {@code this}, if known. */
    private final Map<Syntax, @Nullable String> owners = new HashMap<>();

    private final Map<Local, String> localOwners = new HashMap<>();

    /** @param isStub whether it declares what the host supplies */
    public FileSymbols(Script script, boolean isStub) {
        this.script = script;
        this.isStub = isStub;
        script.tree().nodes().forEach(this::note);
    }

    public Script script() {
        return script;
    }

    public boolean isStub() {
        return isStub;
    }

    /** In the order of the text. */
    public List<Symbol> symbols() {
        return symbols;
    }

    public @Nullable Symbol definedAt(Syntax node) {
        return byNode.get(node);
    }

    /** The free names, members and definitions that have this name, and the strings before an {@code in}. */
    public List<Syntax> mentionsOf(String name) {
        return mentions.getOrDefault(name, List.of());
    }

    Map<String, List<Syntax>> mentions() {
        return mentions;
    }

    /** The strings that could be names. */
    Set<String> quotedNames() {
        return quotedNames;
    }

    /** The owner that a table, class or enum is. */
    public @Nullable String ownerOf(Syntax literal) {
        return owners.get(literal);
    }

    /** The owner of what is stored into a local that holds no literal. */
    @Nullable
    String ownerOf(Local local) {
        return localOwners.get(local.original());
    }

    /** What {@code this} is at the node. A function that is no member is taken to run on the object around it. */
    public @Nullable String selfAt(Syntax node) {
        Syntax function = node.function();
        boolean inScript = function.is(Kind.SCRIPT);
        Syntax type = script.dialect().isSquirrel() ? null : classAround(node, function);
        return type != null ? owners.get(type) : inScript ? GLOBALS : owners.get(function);
    }

    /** A TJS2 class body runs on the new object. */
    private static @Nullable Syntax classAround(Syntax node, Syntax function) {
        for (Syntax outer = node; outer != function; outer = outer.parent()) {
            if (outer.is(Kind.BLOCK) && outer.parent().is(Kind.CLASS)) {
                return outer.parent();
            }
        }
        return null;
    }

    private void note(Syntax node) {
        switch (node.kind()) {
            case DEFINITION -> {
                mention(node);
                define(node, node.child(1), node.child(0).is(Kind.ABSENT) ? holderOf(node) : pathOf(node.child(0), 0));
            }
            case ASSIGN -> noteAssignment(node, node.child(0));
            case NAME, MEMBER -> {
                if (node.local() == null) {
                    mention(node);
                }
            }
            case STRING -> noteString(node);
            case TABLE, CLASS, ENUM -> owners.computeIfAbsent(node, literal -> newKey());
            case FUNCTION -> {
                if (!owners.containsKey(node)) {
                    owners.put(node, selfAt(node));
                }
            }
            default -> {}
        }
    }

    private void noteString(Syntax string) {
        if (string.parent().is(Kind.BINARY, "in") && string.isChild(0)) {
            mention(string);
        }
        if (string.text().length() < 64 && string.text().indexOf(' ') < 0) {
            quotedNames.add(string.text());
        }
    }

    private void noteAssignment(Syntax assignment, Syntax target) {
        boolean isSquirrel = script.dialect().isSquirrel();
        if (target.is(Kind.MEMBER) && assignment.text().equals(isSquirrel ? "<-" : "=")) {
            define(target, assignment.child(1), pathOf(target.child(0), 0));
        } else if (target.isFreeName() && assignment.text().equals("<-")) {
            define(target, assignment.child(1), selfAt(target));
        }
    }

    private void mention(Syntax node) {
        if (node.textRange().end() > node.textRange().start()) {
            mentions.computeIfAbsent(node.text(), name -> new ArrayList<>(2)).add(node);
        }
    }

    private void define(Syntax node, Syntax written, @Nullable String owner) {
        Syntax value = written.bare();
        if (value.is(Kind.FUNCTION)) {
            owners.put(value, owner);
        } else if (value.is(Kind.PROPERTY)) {
            value.children().forEach(accessor -> owners.put(accessor, owner));
        } else if (owner != null && (value.is(Kind.TABLE) || value.is(Kind.CLASS) || value.is(Kind.ENUM))) {
            owners.put(value, join(owner, node.text()));
        }
        if (node.textRange().end() > node.textRange().start()) {
            Symbol symbol = new Symbol(this, node, value, owner);
            symbols.add(symbol);
            byNode.put(node, symbol);
        }
    }

    private @Nullable String holderOf(Syntax definition) {
        Syntax list = definition.parent();
        if (list.is(Kind.TABLE) || list.is(Kind.ENUM)) {
            return owners.get(list);
        } else if (list.is(Kind.BLOCK) && list.parent().is(Kind.CLASS)) {
            return owners.get(list.parent());
        }
        boolean isConstant =
                definition.child(1).is(Kind.CONSTANT) || definition.child(1).is(Kind.ENUM);
        return isConstant ? GLOBALS : selfAt(definition);
    }

    /** The owner that an expression names, going by its form alone. */
    private @Nullable String pathOf(Syntax written, int depth) {
        Syntax node = written.bare();
        Local local = node.local();
        if (local != null) {
            Syntax value = local.firstValue();
            return value != null && owners.containsKey(value) && !value.is(Kind.FUNCTION)
                    ? owners.get(value)
                    : localOwners.computeIfAbsent(local.original(), unknown -> newKey() + HELD);
        }
        return switch (node.kind()) {
            case ROOT -> GLOBALS;
            case THIS -> selfAt(node);
            case NAME -> node.text();
            case CALL -> node.child(0).text().matches("getroottable|getconsttable") ? GLOBALS : null;
            case MEMBER -> {
                String object = depth < LONGEST_PATH ? pathOf(node.child(0), depth + 1) : null;
                yield object == null ? null : join(object, node.text());
            }
            default -> null;
        };
    }

    static String join(String owner, String name) {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    private static String newKey() {
        return UNNAMED + KEYS.incrementAndGet();
    }
}
