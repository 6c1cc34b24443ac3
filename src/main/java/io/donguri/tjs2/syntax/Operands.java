package io.donguri.tjs2.syntax;

import io.donguri.tjs2.tree.OperatorNodes;
import io.donguri.tjs2.tree.RareOperation;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;

/**
 * The operands of one node, lowered in the order in which they run.
 *
 * <p>The reference does not copy a local that is an operand; it reads the local when all the operands have run. So
 * {@code f(n, n++)} passes the new value first, and {@code a[i++] = i} stores it. Where a later operand assigns to such
 * a local, all operands are run ahead into temporaries, and the node reads the local itself.
 */
final class Operands {
    private final ExpressionLowering expressions;
    private final Slots slots;
    private final List<Operand> operands = new ArrayList<>(4);
    private final List<Statement> ahead = new ArrayList<>(0);

    private record Operand(Expression node, int local, int writes) {}

    Operands(ExpressionLowering expressions) {
        this.expressions = expressions;
        this.slots = expressions.slots;
    }

    Operands value(Expr operand) {
        return add(operand, expressions.value(operand));
    }

    Operands receiver(Expr operand) {
        return add(operand, expressions.receiver(operand));
    }

    Operands node(Expression node) {
        operands.add(new Operand(node, Slots.NO_SLOT, 0));
        return this;
    }

    private Operands add(Expr operand, Expression node) {
        operands.add(new Operand(node, expressions.localHolding(operand), slots.writes()));
        return this;
    }

    /** The children for the node, which must then go through {@code finish}. */
    Expression[] nodes() {
        boolean overwritten = false;
        for (Operand operand : operands) {
            overwritten |= operand.local != Slots.NO_SLOT && slots.isWrittenSince(operand.local, operand.writes);
        }
        Expression[] nodes = new Expression[operands.size()];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = overwritten ? runAhead(operands.get(i)) : operands.get(i).node;
        }
        return nodes;
    }

    private Expression runAhead(Operand operand) {
        if (operand.local != Slots.NO_SLOT) {
            ahead.add(new Statements.Discard(operand.node));
            return new Expressions.ReadLocal(operand.local);
        }
        int slot = slots.temporary();
        ahead.add(Statements.store(slot, operand.node));
        return new Expressions.ReadLocal(slot);
    }

    Expression finish(Expression node) {
        return ahead.isEmpty() ? node : new Expressions.After(Statements.sequence(ahead), node);
    }

    Condition finishTest(Condition node) {
        return ahead.isEmpty() ? node : new OperatorNodes.Truth(finish(new OperatorNodes.Flag(node)));
    }

    Expression apply(RareOperation primitive, int position) {
        return finish(ExpressionLowering.primitive(primitive, position, nodes()));
    }
}
