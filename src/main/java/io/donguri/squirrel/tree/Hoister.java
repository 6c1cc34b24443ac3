package io.donguri.squirrel.tree;

import io.donguri.runtime.FreezeMode;
import io.donguri.squirrel.tree.ConditionNodes.IsTrue;
import io.donguri.squirrel.tree.ForeachNodes.Advance;
import io.donguri.squirrel.tree.ForeachNodes.Plainly;
import io.donguri.squirrel.tree.OperatorNodes.BoolOf;
import io.donguri.squirrel.tree.PauseNodes.Pause;
import io.donguri.squirrel.tree.PauseNodes.Yield;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.Conditions.And;
import io.donguri.tree.Conditions.Or;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Expressions.Choose;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Expressions.Elements;
import io.donguri.tree.Expressions.Filled;
import io.donguri.tree.Expressions.Filler;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.Self;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Absorb;
import io.donguri.tree.Statements.Discard;
import io.donguri.tree.Statements.If;
import io.donguri.tree.Statements.Sequence;
import io.donguri.tree.Statements.Try;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;

/**
 * The first step to a function's resumable form: lifts every call out of its expression into a statement of its own, a
 * {@link Pause}. What must be evaluated before the call goes to a temporary, so that all state at a pause is in the
 * frame. {@code x + f(y)} becomes {@code t1 = x; t2 = pause f(y); t1 + t2}.
 *
 * <p>Only the nodes that branch are named here. Every other node evaluates its children once, in order, and then acts.
 */
final class Hoister {
    private final boolean allowTailCalls;
    private final boolean exactLifetimes;
    private final FreezeMode mode;
    private final IdentityHashMap<Node, Boolean> pausing = new IdentityHashMap<>();
    private int nextSlot;
    private int slotCount;

    Hoister(int firstFreeSlot, boolean allowTailCalls, boolean exactLifetimes, FreezeMode mode) {
        this.nextSlot = firstFreeSlot;
        this.slotCount = firstFreeSlot;
        this.allowTailCalls = allowTailCalls;
        this.exactLifetimes = exactLifetimes;
        this.mode = mode;
    }

    int slotCount() {
        return slotCount;
    }

    Statement statement(Statement statement) {
        if (!pauses(statement)) {
            return statement;
        }
        int firstTemporary = nextSlot;
        List<Statement> out = new ArrayList<>();
        out.add(rewrite(statement, out));
        out.add(release(firstTemporary));
        nextSlot = firstTemporary;
        return Statements.sequence(out);
    }

    /** With exact lifetimes, clears the temporaries from this one on, so that what they held can be collected. */
    private Statement release(int firstTemporary) {
        return exactLifetimes ? Statements.clear(firstTemporary, slotCount) : Statements.NOTHING;
    }

    private Statement rewrite(Statement statement, List<Statement> before) {
        if (statement instanceof Sequence || statement instanceof Absorb || statement instanceof Enclosing) {
            return (Statement) NodeType.withChildren(statement, child -> statement((Statement) child));
        } else if (statement instanceof If branch) {
            int firstTemporary = nextSlot;
            Condition condition = (Condition) hoist(branch.condition(), before);
            Statement release = release(firstTemporary);
            return new If(
                    condition,
                    Statements.sequence(release, statement(branch.then())),
                    Statements.sequence(release, statement(branch.otherwise())));
        } else if (statement instanceof Loop loop) {
            return loop(loop);
        } else if (statement instanceof Try attempt) {
            return attempt(attempt);
        }
        return (Statement) hoistOperands(statement, before);
    }

    private Statement loop(Loop loop) {
        boolean testPauses = pauses(loop.condition());
        Statement body = testPauses
                ? Statements.sequence(new If(loop.condition(), Statements.NOTHING, Statements.BREAK), loop.body())
                : loop.body();
        Condition condition = testPauses ? Conditions.ALWAYS : loop.condition();
        return Loop.of(condition, statement(body), statement(loop.step()), loop.position(), mode);
    }

    /** There is no way back into a handler but by throwing, so a handler that pauses runs after the {@code try}. */
    private Statement attempt(Try attempt) {
        if (!pauses(attempt.handler())) {
            return new Try(statement(attempt.body()), attempt.slot(), attempt.handler());
        }
        int failed = temporary();
        return Statements.sequence(
                Statements.store(failed, new Constant(false)),
                new Try(statement(attempt.body()), attempt.slot(), Statements.store(failed, new Constant(true))),
                new If(new IsTrue(new ReadLocal(failed)), statement(attempt.handler()), Statements.NOTHING));
    }

    /** Adds statements to {@code before}, and returns what is left of the expression or condition after them. */
    private Node hoist(Node node, List<Statement> before) {
        if (!pauses(node)) {
            return node;
        } else if (node instanceof Pausable) {
            Pausable call = (Pausable) hoistOperands(node, before);
            int result = temporary();
            before.add(new Pause(0, call.pausing(allowTailCalls), result));
            return new ReadLocal(result);
        } else if (node instanceof After after) {
            before.add(statement(after.effect()));
            return hoist(after.value(), before);
        } else if (node instanceof Choose choice) {
            return choose(choice.condition(), choice.ifTrue(), choice.ifFalse(), before);
        } else if (node instanceof And and) {
            return new IsTrue(choose(and.left(), new BoolOf(and.right()), new Constant(false), before));
        } else if (node instanceof Or or) {
            return new IsTrue(choose(or.left(), new Constant(true), new BoolOf(or.right()), before));
        } else if (node instanceof Advance advance) {
            return hoist(advance.withExplicitResume(), before);
        } else if (node instanceof Filled filled) {
            Expression array = save(filled.array(), before);
            fill(array, filled.filler(), before);
            return array;
        }
        return hoistOperands(node, before);
    }

    private Expression choose(Condition condition, Expression ifTrue, Expression ifFalse, List<Statement> before) {
        int result = temporary();
        before.add(statement(new If(condition, Statements.store(result, ifTrue), Statements.store(result, ifFalse))));
        return new ReadLocal(result);
    }

    private void fill(Expression array, Filler filler, List<Statement> before) {
        if (filler instanceof Elements pair && pauses(pair)) {
            fill(array, pair.first(), before);
            fill(array, pair.second(), before);
            return;
        }
        int firstTemporary = nextSlot;
        before.add(new Discard(new Filled(array, (Filler) hoist(filler, before))));
        nextSlot = firstTemporary;
    }

    private Node hoistOperands(Node node, List<Statement> before) {
        List<Node> operands = NodeType.children(node);
        int lastPausing = operands.size() - 1;
        while (lastPausing >= 0 && !pauses(operands.get(lastPausing))) {
            lastPausing--;
        }
        for (int i = 0; i <= lastPausing; i++) {
            Node rest = hoist(operands.get(i), before);
            boolean saved = rest != operands.get(i) && operands.get(i) instanceof Pausable;
            operands.set(i, i == lastPausing || saved ? rest : save((Expression) rest, before));
        }
        Iterator<Node> replacements = operands.iterator();
        return NodeType.withChildren(node, child -> replacements.next());
    }

    private Expression save(Expression value, List<Statement> before) {
        if (value instanceof Constant || value instanceof Self) {
            return value;
        }
        int slot = temporary();
        before.add(Statements.store(slot, value));
        return new ReadLocal(slot);
    }

    private int temporary() {
        slotCount = Math.max(slotCount, nextSlot + 1);
        return nextSlot++;
    }

    private boolean pauses(Node node) {
        Boolean known = pausing.get(node);
        if (known == null) {
            known = node instanceof Pausable || node instanceof Advance || node instanceof Yield;
            if (!(node instanceof Plainly)) {
                for (Node child : NodeType.children(node)) {
                    known = known || pauses(child);
                }
            }
            pausing.put(node, known);
        }
        return known;
    }
}
