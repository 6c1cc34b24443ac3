package io.donguri.squirrel.syntax;

import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Scope;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Range;
import io.donguri.squirrel.lifetime.CountingPass;
import io.donguri.squirrel.tree.VariableNodes.ReadCaptured;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where one function keeps its variables and temporaries. What a name means, and where it ends, is the {@link
 * Resolver}'s answer.
 *
 * <p>Slots form a stack: the variables in scope, then the temporaries of the current statement. A temporary is not
 * reused within its statement, except among the elements of a list, so code may take one after lowering the operands
 * that will run while it is live.
 */
final class Slots {
    /** What the enclosing function evaluates to fill a closure, and the names. */
    final List<Expression> captureSources = new ArrayList<>();

    final List<String> capturedNames = new ArrayList<>();

    /** The variables that have ended. */
    final List<Routine.Local> locals = new ArrayList<>();

    /** The variables in scope, the latest last. */
    final List<Variable> live = new ArrayList<>();

    private final Scope function;
    private final Poll poll;
    private final boolean areDebugged;

    // Both by the index of the declaration.
    private final @Nullable Variable[] own;
    private final int[] topBefore;

    private final Map<Declaration, Variable> captured = new HashMap<>();
    private int variablesTop;
    private int top;
    private int count;

    // Only where references are counted, which needs to know where each variable and temporary ends.
    private final boolean areCounted;
    private int temporaries;
    private int usedTop;

    Slots(Scope function, Poll poll, CodeOptions options) {
        this.areCounted = options.exactLifetimes();
        this.areDebugged = options.showsLocals();
        this.function = function;
        this.poll = poll;
        this.own = new Variable[function.declarationCount()];
        this.topBefore = new int[own.length];
    }

    int count() {
        return count;
    }

    /** A variable that was given a slot or captured. */
    Variable variable(Declaration declaration) {
        boolean isOwn = declaration.scope().function() == function;
        return Objects.requireNonNull(isOwn ? own[declaration.index()] : captured.get(declaration));
    }

    /** Gives a variable its slot. */
    Variable allocate(Declaration declaration) {
        topBefore[declaration.index()] = variablesTop;
        if (declaration.isConditional()) {
            // If its declaration is skipped, it must not show what earlier code left in the slot.
            variablesTop = count;
        }
        int slot = reserve();
        Variable variable = new Variable(declaration, new ReadLocal(slot), slot, areDebugged);
        own[declaration.index()] = variable;
        live.add(variable);
        return variable;
    }

    /** Makes the closure hold a variable, which the enclosing function reads with {@code source}. */
    void capture(Declaration declaration, Expression source) {
        Variable variable =
                new Variable(declaration, new ReadCaptured(captureSources.size()), Variable.NO_SLOT, areDebugged);
        captureSources.add(source);
        capturedNames.add(declaration.name());
        if (declaration.scope() == function) {
            own[declaration.index()] = variable;
        } else {
            captured.put(declaration, variable);
        }
    }

    /** Frees the variables of the scopes that began at or after the position. Their code must all be lowered. */
    void freeScopesFrom(int position) {
        releaseTemporaries();
        while (!live.isEmpty()) {
            Declaration last = live.get(live.size() - 1).declaration;
            if (last.scope() == function || last.scope().start() < position) {
                return;
            }
            freeLast();
        }
    }

    void freeAll() {
        while (!live.isEmpty()) {
            freeLast();
        }
    }

    private void freeLast() {
        Variable variable = live.remove(live.size() - 1);
        Declaration declaration = variable.declaration;
        Range visible = declaration.visible();
        // A frame is at its function's head until the first statement, and has its parameters by then.
        int from = visible.start() == function.start() ? 0 : visible.start();
        int to = declaration.scope().parent() == null ? visible.end() : visible.end() - 1;
        locals.add(new Routine.Local(declaration.name(), variable.slot, from, to));
        release(topBefore[declaration.index()]);
    }

    /** A slot that lasts until it is released. It ends the life of the temporaries. */
    int reserve() {
        releaseTemporaries();
        usedTop = Math.max(usedTop, ++variablesTop);
        return push();
    }

    int mark() {
        return variablesTop;
    }

    /** Frees the slots reserved since the mark. */
    void release(int mark) {
        variablesTop = mark;
        releaseTemporaries();
    }

    int temporary() {
        return areCounted ? CountingPass.FIRST_TEMPORARY + temporaries++ : push();
    }

    private int push() {
        count = Math.max(count, top + 1);
        return top++;
    }

    void releaseTemporaries() {
        top = variablesTop;
    }

    /** Lowers the elements of a list. Each is complete before the next begins, so they share temporaries. */
    <T, R> List<R> each(List<T> elements, Function<T, R> lowering) {
        int start = top;
        int highest = top;
        List<R> lowered = new ArrayList<>(elements.size());
        for (T element : elements) {
            top = start;
            lowered.add(lowering.apply(element));
            highest = Math.max(highest, top);
        }
        top = highest;
        poll.work(elements.size());
        return lowered;
    }

    /** Where references are counted, makes the statement let go of the slots that were freed since the last call. */
    Statement scoped(Statement lowered) {
        int end = usedTop;
        usedTop = variablesTop;
        return areCounted && end > variablesTop ? CountingPass.scoped(lowered, variablesTop, end) : lowered;
    }
}
