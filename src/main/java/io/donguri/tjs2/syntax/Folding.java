package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.tree.Relation;
import io.donguri.tjs2.tree.Unary;
import io.donguri.tjs2.value.Operator;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/** Applies operators to literals at once. As in the reference, that makes {@code 1 \ 0} an error of compilation. */
final class Folding {
    private final Frame frame;

    Folding(Frame frame) {
        this.frame = frame;
    }

    Expr prefix(int operator, Expr operand, int position) {
        Object value = constant(operand);
        Unary conversion = Operators.conversion(operator);
        if (value == null || (conversion == null && operator != NOT)) {
            return new Expr.Prefix(operator, operand, position);
        }
        try {
            return new Expr.Literal(
                    conversion == null ? Values.bool(!Values.isTrue(value)) : conversion.apply(frame, value), position);
        } catch (ScriptError error) {
            throw asSyntaxError(error, position);
        }
    }

    Expr binary(int operator, Expr left, Expr right, int position) {
        Object a = constant(left);
        Object b = constant(right);
        if (a == null || b == null) {
            return new Expr.Binary(operator, left, right, position);
        }
        try {
            return new Expr.Literal(apply(operator, a, b), position);
        } catch (ScriptError error) {
            throw asSyntaxError(error, position);
        }
    }

    private Object apply(int operator, Object a, Object b) {
        Relation relation = Operators.relation(operator);
        if (relation != null) {
            return Values.bool(relation.apply(a, b) != Operators.isNegated(operator));
        }
        Operator arithmetic = Operators.arithmetic(operator);
        return (arithmetic != null ? arithmetic : operator == AND ? Operator.AND : Operator.OR).apply(frame, a, b);
    }

    /** To the reference, {@code void} is no literal. */
    private static @Nullable Object constant(Expr expression) {
        return expression instanceof Expr.Literal literal && literal.value() != Nil.VOID ? literal.value() : null;
    }

    private static RuntimeException asSyntaxError(ScriptError error, int position) {
        return error.isCatchable() ? new SyntaxError(error.message(), position) : error;
    }
}
