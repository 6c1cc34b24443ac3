package io.donguri.squirrel.syntax;

import io.donguri.squirrel.tree.CallNodes;
import io.donguri.squirrel.tree.ConditionNodes.IsTrue;
import io.donguri.squirrel.tree.OperatorNodes.BoolOf;
import io.donguri.squirrel.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import io.donguri.tree.Statements.If;
import java.util.ArrayList;
import java.util.List;

/** A lowered expression that has not yet been told how it is used. Ask it for one form, once. */
interface Operand {
    Expression value();

    default Condition condition() {
        Expression value = value();
        if (value instanceof Constant constant) {
            return new Conditions.Fixed(Values.isTrue(constant.value()));
        }
        return value instanceof BoolOf bool ? bool.condition() : new IsTrue(value);
    }

    /** For when the value is not wanted. */
    default Statement effect() {
        return new Discard(value());
    }

    /** For the operand of {@code return}. */
    default Expression returned() {
        return value();
    }

    /** An expression with no better form for any use. */
    record Plain(Expression value) implements Operand {}

    /** A local variable's own value, which the reference reads only when the operator runs. */
    record Local(Variable variable) implements Operand {
        @Override
        public Expression value() {
            return variable.read();
        }
    }

    /** An assignment to a local variable. Its result is that variable, and so is also read late. In 2.2 only {@code =} is so. */
    record Assigned(Variable variable, Expression value) implements Operand {
        static Operand of(Operand target, Expression assignment) {
            return target instanceof Places.Named named && named.variable().isOwn()
                    ? new Assigned(named.variable(), assignment)
                    : new Plain(assignment);
        }
    }

    record Call(Expression callee, Expression self, List<Expression> arguments, int position) implements Operand {
        @Override
        public Expression value() {
            return CallNodes.call(callee, self, arguments, false, position);
        }

        @Override
        public Expression returned() {
            return CallNodes.call(callee, self, arguments, true, position);
        }
    }

    /** A chain of {@code &&} or of {@code ||}. Its value is the operand that decided. */
    record Logical(boolean isAnd, List<Operand> operands, Slots slots) implements Operand {
        @Override
        public Condition condition() {
            List<Condition> conditions = new ArrayList<>();
            for (Operand operand : operands) {
                conditions.add(operand.condition());
            }
            return isAnd ? Conditions.all(conditions) : Conditions.any(conditions);
        }

        @Override
        public Expression value() {
            List<Expression> values = new ArrayList<>();
            List<Condition> conditions = new ArrayList<>();
            for (Operand operand : operands) {
                Expression value = operand.value();
                values.add(value);
                if (value instanceof BoolOf bool) {
                    conditions.add(bool.condition());
                }
            }
            if (conditions.size() == values.size()) {
                return new BoolOf(isAnd ? Conditions.all(conditions) : Conditions.any(conditions));
            }
            int result = slots.temporary();
            conditions.clear();
            for (Expression value : values) {
                conditions.add(new IsTrue(new WriteLocal(result, value)));
            }
            Condition chain = isAnd ? Conditions.all(conditions) : Conditions.any(conditions);
            return new After(new If(chain, Statements.NOTHING, Statements.NOTHING), new ReadLocal(result));
        }
    }
}
