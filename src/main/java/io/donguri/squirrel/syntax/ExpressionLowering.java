package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.BinaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Lowers the loosest operators: the comma, assignments and {@code ?:}. The way in for all expressions. */
final class ExpressionLowering {
    private static final int CHILDREN_PER_CONDITIONAL = 4;

    private final FunctionLowering function;
    private final Slots slots;

    ExpressionLowering(FunctionLowering function) {
        this.function = function;
        this.slots = function.slots;
    }

    Expression value(ExpressionContext expression) {
        return operand(expression).value();
    }

    List<Expression> values(List<ExpressionContext> expressions) {
        return expressions.isEmpty() ? List.of() : slots.each(expressions, this::value);
    }

    Statement effect(SequenceContext sequence) {
        return sequence.getChildCount() == 1 ? operand(sequence).effect() : effects(sequence.expression());
    }

    private Statement effects(List<ExpressionContext> expressions) {
        return Statements.sequence(
                slots.each(expressions, expression -> operand(expression).effect()));
    }

    Operand operand(SequenceContext sequence) {
        if (sequence.getChildCount() == 1) {
            return operand((ExpressionContext) sequence.getChild(0));
        }
        List<ExpressionContext> all = sequence.expression();
        Statement leading = effects(all.subList(0, all.size() - 1));
        return new Operand.Plain(new After(leading, value(all.get(all.size() - 1))));
    }

    Operand operand(ExpressionContext expression) {
        int last = expression.getChildCount() - (expression.op == null ? 1 : 3);
        if (last == 0) {
            return ending(expression, last);
        }
        List<Condition> conditions = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (int i = 0; i < last; i += CHILDREN_PER_CONDITIONAL) {
            int mark = Compilation.at(((TerminalNode) expression.getChild(i + 1)).getSymbol());
            conditions.add(function.probes.branch(mark, binary(expression, i).condition()));
            values.add(value((ExpressionContext) expression.getChild(i + 2)));
        }
        Expression otherwise = ending(expression, last).value();
        return new Operand.Plain(
                conditions.size() <= Expressions.MAX_NESTED_CHOICES
                        ? Expressions.choice(conditions, values, otherwise)
                        : Expressions.longChoice(conditions, values, otherwise, slots.temporary()));
    }

    private Operand binary(ExpressionContext expression, int child) {
        BinaryContext operators = (BinaryContext) expression.getChild(child);
        return operators.getChildCount() == 1
                ? function.postfix.unary((UnaryContext) operators.getChild(0))
                : new OperatorLowering(function, operators).lower();
    }

    /** The last operand, and the assignment to it if there is one. */
    private Operand ending(ExpressionContext expression, int child) {
        Operand last = binary(expression, child);
        if (expression.op == null) {
            return last;
        }
        if (!(last instanceof Places.Place place) || place instanceof Places.Copy) {
            BinaryContext leftSide = (BinaryContext) expression.getChild(child);
            return new Operand.Plain(
                    new FalseAssignment(function).lower(leftSide, last, expression.op, expression.value));
        }
        Expression result = assignment(place, expression.op, expression.value);
        boolean copies = function.compilation.isV2 && expression.op.getType() != SquirrelLexer.ASSIGN;
        return copies ? new Operand.Plain(result) : Operand.Assigned.of(last, result);
    }

    private Expression assignment(Places.Place place, Token operator, ExpressionContext value) {
        int at = Compilation.at(operator);
        int type = operator.getType();

        if (type != SquirrelLexer.ASSIGN && type != SquirrelLexer.NEW_SLOT) {
            return Places.update(place, OperatorLowering.arithmetic(type), value(value), function, at);
        }
        if (place instanceof Places.Named named && named.variable().listed) {
            throw new SyntaxError(
                    "'" + named.variable().declaration.name() + "' is a free variable and cannot be assigned",
                    Ranges.of(operator));
        }
        if (type == SquirrelLexer.ASSIGN) {
            return place.assign(value(value));
        }
        if (!(place instanceof Places.Member member)) {
            throw new SyntaxError(
                    "'<-' makes a slot in a table; assign a local variable with '='", Ranges.of(operator));
        }
        return member.create(value(value));
    }
}
