package io.donguri.squirrel.syntax;

import io.donguri.squirrel.tree.VariableNodes.ReadCaptured;
import io.donguri.squirrel.tree.VariableNodes.ReadCell;
import io.donguri.squirrel.tree.VariableNodes.WriteCell;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The names and frame slots of one function while it is lowered.
 *
 * <p>Slots form a stack: the variables in scope, then the temporaries of the current statement. A temporary is not
 * reused within its statement, except among the elements of a list, so code may take one after lowering the operands
 * that will run while it is live.
 */
final class Scope {
    /** A variable and how this function reaches it. {@code slot} is -1 for one that it captured. */
    record Binding(Variable variable, Expression holder, int slot) {
        Expression read() {
            return variable.shared ? new ReadCell(holder) : holder;
        }

        Expression write(Expression value) {
            variable.noteAssigned();
            // Only a first pass gets here with a captured variable that has no cell, and its tree is thrown away.
            return variable.shared ? new WriteCell(value, holder) : new WriteLocal(slot, value);
        }

        boolean isOwn() {
            return slot >= 0;
        }
    }

    /** A declaration in scope, with the one of the same name that it hides. */
    private record Declaration(
            Binding binding, int from, @Nullable Binding hidden) {}

    /** The state to go back to at the end of a block. */
    record Mark(int declarations, int top) {}

    /** What the enclosing function evaluates to fill a closure, and the names. */
    final List<Expression> captureSources = new ArrayList<>();

    final List<String> capturedNames = new ArrayList<>();
    final List<FunctionCode.Local> locals = new ArrayList<>();

    final Compilation compilation;

    /** Whether the function was lowered without one of the {@link Compilation.Findings}, and must be lowered again. */
    boolean isOutdated;

    private final @Nullable Scope enclosing;
    private final Map<String, Binding> visible = new HashMap<>();
    private final Map<String, Binding> captures = new HashMap<>();
    private final List<Declaration> declarations = new ArrayList<>();
    private int variablesTop;
    private int top;
    private int slotCount;
    private boolean leaking;

    Scope(Compilation compilation, @Nullable Scope enclosing) {
        this.compilation = compilation;
        this.enclosing = enclosing;
    }

    int slotCount() {
        return slotCount;
    }

    /** @param from the position from which {@code getstackinfos} shows it */
    Binding declare(String name, int position, int from) {
        if (leaking) {
            variablesTop = slotCount;
        }
        int slot = reserve();
        Binding binding = new Binding(new Variable(this, name, position, false), new ReadLocal(slot), slot);
        declarations.add(new Declaration(binding, from, visible.put(name, binding)));
        return binding;
    }

    /**
     * While set, variables get slots that no earlier code has used. That is for those which stay in scope although their
     * declaration may not have run, and would otherwise show what that code left there.
     */
    void setLeaking(boolean value) {
        leaking = value;
    }

    /** A slot that lasts to the end of the block. It ends the life of the temporaries. */
    int reserve() {
        releaseTemporaries();
        variablesTop++;
        return temporary();
    }

    int temporary() {
        slotCount = Math.max(slotCount, top + 1);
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
        compilation.run.work(elements.size());
        return lowered;
    }

    Mark mark() {
        return new Mark(declarations.size(), variablesTop);
    }

    void close(Mark mark, int position) {
        while (declarations.size() > mark.declarations()) {
            Declaration last = declarations.remove(declarations.size() - 1);
            String name = last.binding().variable().name;
            locals.add(new FunctionCode.Local(name, last.binding().slot(), last.from(), position));
            if (last.hidden() == null) {
                visible.remove(name);
            } else {
                visible.put(name, last.hidden());
            }
        }
        variablesTop = mark.top();
        releaseTemporaries();
    }

    /** The variables declared since the mark and still in scope. */
    List<Binding> declaredSince(int declarationCount) {
        List<Binding> bindings = new ArrayList<>();
        for (Declaration declaration : declarations.subList(declarationCount, declarations.size())) {
            bindings.add(declaration.binding());
        }
        return bindings;
    }

    /** Clears the slots that no variable uses now, so that what they held can be collected. */
    Statement clearUnusedSlots() {
        return Statements.clear(variablesTop, slotCount);
    }

    /** Null if the name is no variable here or, in 3.2, in an enclosing function. */
    @Nullable
    Binding resolve(String name) {
        Binding binding = visible.get(name);
        if (binding == null) {
            binding = captures.get(name);
        }
        if (binding != null || enclosing == null || compilation.isV2) {
            return binding;
        }
        Binding outer = enclosing.resolve(name);
        if (outer == null) {
            return null;
        }
        outer.variable().noteCaptured();
        return capture(outer.variable(), outer.holder());
    }

    /** Adds a name of a free-variable list. */
    void list(String name, int position, Expression source) {
        capture(new Variable(this, name, position, true), source);
    }

    private Binding capture(Variable variable, Expression source) {
        Binding binding = new Binding(variable, new ReadCaptured(captureSources.size()), -1);
        captureSources.add(source);
        capturedNames.add(variable.name);
        captures.put(variable.name, binding);
        return binding;
    }
}
