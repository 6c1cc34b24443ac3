package io.donguri.squirrel.syntax;

import io.donguri.parsing.names.Declaration;
import io.donguri.squirrel.tree.VariableNodes.NewCell;
import io.donguri.squirrel.tree.VariableNodes.ReadCell;
import io.donguri.squirrel.tree.VariableNodes.WriteCell;
import io.donguri.squirrel.value.Cell;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;

/** How one function reaches a variable: in a slot of its frame, or among what its closure captured. */
final class Variable {
    static final int NO_SLOT = -1;

    final Declaration declaration;

    /** Gives the value, or the cell if there is one. */
    final Expression holder;

    final int slot;

    /** Whether it lives in a {@link Cell}. Closures can copy a variable that never changes. */
    final boolean shared;

    /** A listed free variable is a copy that cannot be assigned. */
    final boolean listed;

    /** How often the code lowered so far assigns it. */
    int assignments;

    /** @param isDebugged whether a debugger may assign it, though the script does not */
    Variable(Declaration declaration, Expression holder, int slot, boolean isDebugged) {
        this.declaration = declaration;
        this.holder = holder;
        this.slot = slot;
        this.listed = declaration.kind() == Declaration.Kind.FREE_VARIABLE;
        this.shared = declaration.kind() == Declaration.Kind.GIVEN
                || (!listed && declaration.isCaptured() && (declaration.isAssigned() || isDebugged));
    }

    boolean isOwn() {
        return slot != NO_SLOT;
    }

    Expression read() {
        return shared ? new ReadCell(holder) : holder;
    }

    Expression write(Expression value) {
        assignments++;
        return shared ? new WriteCell(value, holder) : new WriteLocal(slot, value);
    }

    /** Begins a new life of the variable, which closures made before have no part in. */
    Statement initialize(Expression value) {
        return Statements.store(slot, shared ? new NewCell(value) : value);
    }
}
