package io.donguri.tjs2.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.Titles;
import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Scope;
import io.donguri.runtime.Range;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import io.donguri.tjs2.value.Blueprint;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tree.Expressions;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Probes;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntegerList;
import org.jspecify.annotations.Nullable;

/**
 * One function while it is lowered: where it keeps its locals and temporaries, and what it declares. What a name means
 * is the {@link Resolver}'s answer. Slots form a stack, which each construct releases to where it began.
 */
final class Slots {
    static final int NO_SLOT = -1;

    /** The name under which a debugger sees the object of the innermost {@code with}. No variable can have it. */
    static final String WITH = "with";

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
    final Probes probes;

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
    private final IntegerList statementStarts = new IntegerList();
    private final List<Routine.Local> locals = new ArrayList<>();

    /** By the index of the declaration. */
    private final IntegerList localSlots = new IntegerList();

    private @Nullable String title;
    private int argumentsSlot = NO_SLOT;
    private int nextSlot;
    private int firstReusable;
    private int writes;

    Slots(Compilation compilation, Kind kind, @Nullable OperationContext superclass, Probes probes) {
        this.probes = probes;
        this.compilation = compilation;
        this.kind = kind;
        this.superclass = superclass;
    }

    /** There are no closures, so an inner function takes nothing from this one but the meaning of {@code super}. */
    Slots inner(Kind innerKind, @Nullable String name, ParserRuleContext rule) {
        if (probes == Probes.NONE) {
            return new Slots(compilation, innerKind, soleBase, probes);
        }
        String innerTitle = name != null
                ? Titles.of(kind == Kind.CLASS ? title : null, name)
                : Titles.of(
                        null,
                        Titles.givenAt(
                                compilation.source, rule.getParent().start.getStartIndex()));
        Slots inner = new Slots(compilation, innerKind, soleBase, probes.function(innerTitle, Ranges.of(rule)));
        inner.title = innerTitle;
        return inner;
    }

    /** For the expression that names a base of a class, which runs as a function but is none to a reader. */
    Slots ofBase() {
        return new Slots(compilation, Kind.CLASS, soleBase, Probes.NONE);
    }

    /** Gives the first slots to the variables of the frame in which a debugger evaluates this script. */
    void placeGiven(Scope script) {
        for (Declaration given : script.declarations()) {
            if (given.kind() == Declaration.Kind.GIVEN) {
                place(given, temporary());
                withSlot = given.name().equals(WITH) ? slotOf(given) : withSlot;
            }
        }
    }

    /** Makes the object of a {@code with} one of the locals that tools see. */
    void noteWith(ParserRuleContext body) {
        Range range = Ranges.of(body);
        locals.add(new Routine.Local(WITH, withSlot, range.start(), range.end() - 1));
    }

    /** The slot of the local that this name declares, which it has already if it was declared before. */
    int allocate(Token name) {
        Declaration local = compilation.names.declaredAt(name);
        if (!hasSlot(local)) {
            place(local, local.isConditional() ? permanent() : temporary());
            if (local.isConditional()) {
                prologue.add(Statements.store(slotOf(local), Expressions.VOID));
            }
        }
        return slotOf(local);
    }

    /** Parameters take the first slots, even before a default value needs a temporary. */
    void placeParameter(Token name, int slot) {
        Declaration parameter = compilation.names.declaredAt(name);
        if (!hasSlot(parameter)) {
            place(parameter, slot);
        }
    }

    int slotOf(Declaration local) {
        return localSlots.get(local.index());
    }

    private boolean hasSlot(Declaration local) {
        return local.index() < localSlots.size();
    }

    /** Locals are lowered in the order of their declarations. */
    private void place(Declaration local, int slot) {
        localSlots.add(slot);
        Range visible = local.visible();
        int from = local.scope().isFunction() ? 0 : visible.start();
        locals.add(new Routine.Local(local.name(), slot, from, visible.end() - 1));
    }

    void noteStatement(int position) {
        statementStarts.add(position);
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
        Collections.reverse(locals);
        FunctionCode code = new FunctionCode(
                compilation.nextBlueprint(),
                name,
                compilation.source,
                new FunctionBody(
                        probes.finish(Statements.sequence(prologue)), parameterCount, lastWrites.size(), Nil.VOID),
                new FunctionCode.Facts(
                        argumentsSlot,
                        kind == Kind.FUNCTION ? List.copyOf(members) : List.of(),
                        unusedResults.toArray()),
                List.copyOf(locals),
                statementStarts.toArray(),
                compilation.options.freeze());
        code.title = title;
        return code;
    }
}
