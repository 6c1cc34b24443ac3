package io.donguri.squirrel.syntax;

import io.donguri.runtime.Profile;
import io.donguri.runtime.Site;
import io.donguri.squirrel.tree.ConditionNodes;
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
    private final Profile profile;

    NumberLowering(Build build) {
        this.build = build;
        this.profile = build.profile();
    }

    Expression arithmetic(
            ArithmeticOperator operator, Expression first, Expression second, boolean reversed, int position) {
        return new OperatorNodes.Arithmetic(operator, first, second, reversed, profile, position, new Site());
    }

    Expression negate(Expression operand, int position) {
        return new OperatorNodes.Negate(operand, profile, position, new Site());
    }

    Expression shift(BitOperator operator, Expression left, Expression right, int position) {
        return new OperatorNodes.Bitwise(
                profile.narrowIntegers() ? operator.narrow() : operator, left, right, position);
    }

    Condition compare(Ordering ordering, Expression left, Expression right, int position) {
        return new ConditionNodes.Compare(
                ordering, left, right, build.ordersBySubtracting(), profile, position, new Site());
    }

    Condition equal(Expression left, Expression right) {
        return new ConditionNodes.Equal(left, right, build, new Site());
    }
}
