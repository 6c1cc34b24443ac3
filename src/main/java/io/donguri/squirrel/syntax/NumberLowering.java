package io.donguri.squirrel.syntax;

import io.donguri.squirrel.tree.ConditionNodes;
import io.donguri.squirrel.tree.NarrowNodes;
import io.donguri.squirrel.tree.OperatorNodes;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.BitOperator;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Ordering;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;

/** Chooses the nodes of the operators that depend on how wide a build's numbers are. */
final class NumberLowering {
    private final Build build;
    private final boolean narrowIntegers;
    private final boolean narrowFloats;

    NumberLowering(Build build) {
        this.build = build;
        this.narrowIntegers = build.profile().narrowIntegers();
        this.narrowFloats = build.profile().narrowFloats();
    }

    Expression arithmetic(
            ArithmeticOperator operator, Expression first, Expression second, boolean reversed, int position) {
        return narrowIntegers || narrowFloats
                ? new NarrowNodes.NarrowArithmetic(
                        operator, first, second, reversed, narrowIntegers, narrowFloats, position)
                : new OperatorNodes.Arithmetic(operator, first, second, reversed, position);
    }

    Expression negate(Expression operand, int position) {
        Expression negated = new OperatorNodes.Negate(operand, position);
        return narrowIntegers ? new NarrowNodes.Wrap(negated) : negated;
    }

    Expression shift(BitOperator operator, Expression left, Expression right, int position) {
        return new OperatorNodes.Bitwise(narrowIntegers ? operator.narrow() : operator, left, right, position);
    }

    Condition compare(Ordering ordering, Expression left, Expression right, int position) {
        return narrowFloats || build.ordersBySubtracting()
                ? new NarrowNodes.NarrowCompare(
                        ordering, left, right, build.ordersBySubtracting(), narrowFloats, position)
                : new ConditionNodes.Compare(ordering, left, right, position);
    }

    Condition equal(Expression left, Expression right) {
        return narrowFloats
                ? new NarrowNodes.NarrowEqual(left, right, build)
                : new ConditionNodes.Equal(left, right, build.comparesFloatsByBits());
    }
}
