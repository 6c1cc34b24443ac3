package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.tree.OperatorNodes;
import io.donguri.tjs2.tree.Relation;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.Expression;

/** Lowers the comparisons and the logical operators, and anything else whose truth is wanted. */
final class ConditionLowering {
    private final ExpressionLowering expressions;

    ConditionLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
    }

    /** For a statement or an operator that jumps on the answer. */
    Condition test(Expr expr) {
        return test(expr, true);
    }

    /** The answer as the value 1 or 0. */
    Expression flag(Expr expr) {
        Condition condition = test(expr, false);
        return expressions.slots.compilation.options.javaBooleans()
                ? new OperatorNodes.JavaFlag(condition)
                : new OperatorNodes.Flag(condition);
    }

    /** For an operator that gives 1 or 0 and has no condition of its own. */
    Expression flag(Expression answer) {
        return expressions.slots.compilation.options.javaBooleans()
                ? new OperatorNodes.JavaFlag(new OperatorNodes.Truth(answer))
                : answer;
    }

    /** @param isBranch whether the answer decides a jump, in which case the reference reads a compared local late */
    private Condition test(Expr expr, boolean isBranch) {
        if (expr instanceof Expr.Literal literal) {
            return Values.isTrue(literal.value()) ? Conditions.ALWAYS : Conditions.NEVER;
        }
        if (expr instanceof Expr.Prefix prefix && prefix.operator() == NOT) {
            return new Conditions.Not(test(prefix.operand(), isBranch));
        }
        if (expr instanceof Expr.Binary binary) {
            Relation relation = Operators.relation(binary.operator());
            if (relation != null) {
                Condition comparison = compare(relation, binary, isBranch);
                return Operators.isNegated(binary.operator()) ? new Conditions.Not(comparison) : comparison;
            }
            if (binary.operator() == AND) {
                return new Conditions.And(test(binary.left()), test(binary.right()));
            }
            if (binary.operator() == OR) {
                return new Conditions.Or(test(binary.left()), test(binary.right()));
            }
        }
        if (isBranch && (expr instanceof Expr.Conditional || expr instanceof Expr.Sequence)) {
            return new OperatorNodes.Truth(expressions.value(Expr.atEachEnd(expr, ConditionLowering::asBranch)));
        }
        return new OperatorNodes.Truth(expressions.value(expr));
    }

    /** The right side of {@code &&} always decides a jump. */
    private static Expr asBranch(Expr expr) {
        return new Expr.Binary(AND, new Expr.Literal(Values.TRUE, expr.position()), expr, expr.position());
    }

    private Condition compare(Relation relation, Expr.Binary binary, boolean isBranch) {
        if (relation == Relation.IDENTICAL
                && binary.right() instanceof Expr.Literal literal
                && literal.value() instanceof Nil nil) {
            return new OperatorNodes.Is(expressions.value(binary.left()), nil);
        }
        if (!isBranch) {
            return new OperatorNodes.Compare(
                    relation, expressions.value(binary.left()), expressions.value(binary.right()), binary.position());
        }
        Operands operands = new Operands(expressions).value(binary.left()).value(binary.right());
        Expression[] nodes = operands.nodes();
        return operands.finishTest(new OperatorNodes.Compare(relation, nodes[0], nodes[1], binary.position()));
    }
}
