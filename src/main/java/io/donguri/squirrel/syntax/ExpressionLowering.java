package io.donguri.squirrel.syntax;

import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.BinaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Expressions.Choose;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Lowers the loosest operators: the comma, assignments and {@code ?:}. The way in for all expressions. */
final class ExpressionLowering {
    private final FunctionLowering function;
    private final Scope scope;

    ExpressionLowering(FunctionLowering function) {
        this.function = function;
        this.scope = function.scope;
    }

    Expression value(ExpressionContext expression) {
        return operand(expression).value();
    }

    List<Expression> values(List<ExpressionContext> expressions) {
        return expressions.isEmpty() ? List.of() : scope.each(expressions, this::value);
    }

    Statement effect(SequenceContext sequence) {
        return sequence.getChildCount() == 1 ? operand(sequence).effect() : effects(sequence.expression());
    }

    private Statement effects(List<ExpressionContext> expressions) {
        return Statements.sequence(
                scope.each(expressions, expression -> operand(expression).effect()));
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
        BinaryContext operators = (BinaryContext) expression.getChild(0);
        Operand first = operators.getChildCount() == 1
                ? function.postfix.unary((UnaryContext) operators.getChild(0))
                : new OperatorLowering(function, operators).lower();
        if (expression.op != null) {
            Expression result = assignment(first, expression.op, expression.value);
            boolean copies = function.compilation.isV2 && expression.op.getType() != SquirrelLexer.ASSIGN;
            return copies ? new Operand.Plain(result) : Operand.Assigned.of(first, result);
        }
        if (expression.then != null) {
            return new Operand.Plain(
                    new Choose(first.condition(), value(expression.then), value(expression.otherwise)));
        }
        return first;
    }

    private Expression assignment(Operand target, Token operator, ExpressionContext value) {
        int at = Compilation.at(operator);
        int type = operator.getType();
        if (!(target instanceof Places.Place place)) {
            throw new SyntaxError("only a variable or a slot can be assigned, not an expression or a constant", at);
        }
        if (type != SquirrelLexer.ASSIGN && type != SquirrelLexer.NEW_SLOT) {
            return Places.update(place, OperatorLowering.arithmetic(type), value(value), scope, at);
        }
        if (place instanceof Places.Named named && named.binding().variable().listed) {
            throw new SyntaxError(
                    "'" + named.binding().variable().name + "' is a free variable and cannot be assigned", at);
        }
        if (type == SquirrelLexer.ASSIGN) {
            return place.assign(value(value));
        }
        if (!(place instanceof Places.Member member)) {
            throw new SyntaxError("'<-' makes a slot in a table; assign a local variable with '='", at);
        }
        return member.create(value(value));
    }
}
