package io.donguri.squirrel.syntax;

import io.donguri.squirrel.tree.VariableNodes.ReadCaptured;
import io.donguri.squirrel.tree.VariableNodes.ReadCell;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.Self;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operand that the source names before others. The reference reads a plain local only when the operator runs, so
 * {@code a + (a = 5)} is 10; this tells where that can be seen, and then evaluates the later operands first.
 */
final class LateOperand {
    private final Expression value;
    private final @Nullable Variable variable;
    private final int assignmentsBefore;

    /** For an assignment, the read that gives its result. */
    private final @Nullable Expression result;

    /** To be made before the later operands are lowered. */
    LateOperand(Operand operand) {
        Variable read = operand instanceof Operand.Local local
                ? local.variable()
                : operand instanceof Places.Named named && named.variable().isOwn() ? named.variable() : null;
        this.variable = operand instanceof Operand.Assigned assigned ? assigned.variable() : read;
        this.result = operand instanceof Operand.Assigned assigned
                ? assigned.variable().read()
                : null;
        this.value = operand.value();

        this.assignmentsBefore = variable == null ? 0 : variable.assignments;
    }

    Expression value() {
        return value;
    }

    boolean isLocal() {
        return variable != null && result == null;
    }

    /** Whether a later operand may change the local. */
    boolean isChangedBy(Expression later) {
        return variable != null && (variable.assignments != assignmentsBefore || (variable.shared && !isInert(later)));
    }

    /** The operand in a form that can be evaluated again, after the statements added to {@code before}. */
    Expression pinned(Slots slots, List<Statement> before) {
        if (result != null) {
            before.add(new Discard(value));
            return result;
        }
        return isLocal() ? value : save(value, slots, before);
    }

    /** Evaluates the value now, unless it is fixed. */
    static Expression save(Expression value, Slots slots, List<Statement> before) {
        if (value instanceof Constant || value instanceof Self) {
            return value;
        }
        int slot = slots.temporary();
        before.add(Statements.store(slot, value));
        return new ReadLocal(slot);
    }

    static Expression after(List<Statement> before, Expression value) {
        return before.isEmpty() ? value : new After(Statements.sequence(before), value);
    }

    /** Whether evaluating it can neither fail nor change anything. */
    static boolean isInert(Expression value) {
        return value instanceof Constant
                || value instanceof Self
                || value instanceof ReadLocal
                || value instanceof ReadCaptured
                || value instanceof ReadCell;
    }
}
