package io.donguri.tjs2.syntax;

import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import io.donguri.tjs2.value.Blueprint;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tree.Expressions;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.antlr.v4.runtime.misc.IntegerList;
import org.jspecify.annotations.Nullable;

/** One function while it is lowered: its blocks, the slots of its locals, and what it declares. */
final class Scope {
    static final int NO_SLOT = -1;

    enum Kind {
        SCRIPT,
        CLASS,
        /** A function with a name, or a method. */
        FUNCTION,
        ANONYMOUS,
        ACCESSOR
    }

    final Compilation compilation;
    final Kind kind;

    /** What {@code super} stands for here. */
    final @Nullable OperationContext superclass;

    /** For a class with one base: what {@code super} stands for in the functions directly inside it. */
    @Nullable
    OperationContext soleBase;

    final List<Blueprint.Declaration> members = new ArrayList<>(0);

    /** What runs before the first statement. */
    final List<Statement> prologue = new ArrayList<>(0);

    /** The slot of the innermost {@code with}'s object. */
    int withSlot = NO_SLOT;

    /** The first argument that a bare {@code *} passes on. */
    int firstUnnamedArgument;

    private final IntegerList unusedResults = new IntegerList();
    private final IntegerList lastWrites = new IntegerList();
    private @Nullable Block block;
    private int argumentsSlot = NO_SLOT;
    private int nextSlot;
    private int firstReusable;
    private int writes;

    private record Block(
            Map<String, Integer> locals,
            int firstSlot,
            @Nullable Block outer) {}

    Scope(Compilation compilation, Kind kind, @Nullable OperationContext superclass) {
        this.compilation = compilation;
        this.kind = kind;
        this.superclass = superclass;
    }

    /** There are no closures, so an inner function takes nothing from this one but the meaning of {@code super}. */
    Scope inner(Kind innerKind) {
        return new Scope(compilation, innerKind, soleBase);
    }

    void enterBlock() {
        block = new Block(new HashMap<>(4), nextSlot, block);
    }

    void leaveBlock() {
        Block left = Objects.requireNonNull(block);
        release(left.firstSlot);
        block = left.outer;
    }

    /** Outside all blocks, {@code var} makes a member of {@code this}. */
    boolean hasLocals() {
        return block != null;
    }

    /** @param conditional whether the declaration can be skipped while the name stays in scope */
    int declare(String name, boolean conditional) {
        Map<String, Integer> locals = Objects.requireNonNull(block).locals;
        Integer slot = locals.get(name);
        if (slot == null) {
            slot = conditional ? permanent() : temporary();
            locals.put(name, slot);
            if (conditional) {
                prologue.add(Statements.store(slot, Expressions.VOID));
            }
        }
        return slot;
    }

    /** Parameters take the first slots, even before a default value needs a temporary. */
    void declareParameter(String name, int slot) {
        Objects.requireNonNull(block).locals.putIfAbsent(name, slot);
    }

    int find(String name) {
        for (Block current = block; current != null; current = current.outer) {
            Integer slot = current.locals.get(name);
            if (slot != null) {
                return slot;
            }
        }
        return NO_SLOT;
    }

    void forget(String name) {
        Block current = block;
        while (current != null && current.locals.remove(name) == null) {
            current = current.outer;
        }
    }

    /** A slot that lasts until its block ends, or until it is released. */
    int temporary() {
        if (nextSlot == lastWrites.size()) {
            lastWrites.add(0);
        }
        return nextSlot++;
    }

    /** A slot that nothing else in the function uses. */
    private int permanent() {
        nextSlot = lastWrites.size();
        firstReusable = nextSlot + 1;
        return temporary();
    }

    int mark() {
        return nextSlot;
    }

    /** Frees the slots taken since the mark. */
    void release(int mark) {
        nextSlot = Math.max(mark, firstReusable);
    }

    int argumentsSlot() {
        if (argumentsSlot == NO_SLOT) {
            argumentsSlot = permanent();
        }
        return argumentsSlot;
    }

    void noteWrite(int slot) {
        lastWrites.set(slot, ++writes);
    }

    /** Counts the assignments to locals that have been lowered. */
    int writes() {
        return writes;
    }

    boolean isWrittenSince(int slot, int earlierWrites) {
        return lastWrites.get(slot) > earlierWrites;
    }

    void noteUnusedResult(int position) {
        unusedResults.add(position);
    }

    FunctionCode finish(String name, int parameterCount, Statement body) {
        prologue.add(body);
        unusedResults.sort();
        return new FunctionCode(
                compilation.nextBlueprint(),
                name,
                compilation.source,
                new FunctionBody(Statements.sequence(prologue), parameterCount, lastWrites.size(), Nil.VOID),
                new FunctionCode.Facts(
                        argumentsSlot,
                        kind == Kind.FUNCTION ? List.copyOf(members) : List.of(),
                        unusedResults.toArray()),
                compilation.options.freeze());
    }
}
