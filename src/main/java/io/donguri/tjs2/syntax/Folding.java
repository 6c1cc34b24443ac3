package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.tjs2.tree.Relation;
import io.donguri.tjs2.tree.Unary;
import io.donguri.tjs2.value.Operator;
import io.donguri.tjs2.value.Values;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Applies operators to literals at once. As in the reference, that makes {@code 1 \ 0} an error of compilation. */
final class Folding {
    private final Frame frame;

    private final boolean javaBooleans;

    Folding(Compilation compilation) {
        this.frame = compilation.frame;
        this.javaBooleans = compilation.options.javaBooleans();
    }

    Object literal(Token token) {
        int type = token.getType();
        return type == Tjs2Lexer.TRUE || type == Tjs2Lexer.FALSE
                ? truth(type == Tjs2Lexer.TRUE)
                : Literals.value(token);
    }

    private Object truth(boolean value) {
        return javaBooleans ? StandIn.of(value) : Values.bool(value);
    }

    Expr prefix(int operator, Expr operand, int position) {
        Object value = constant(operand);
        Unary conversion = Operators.conversion(operator);
        if (value == null || (conversion == null && operator != NOT)) {
            return new Expr.Prefix(operator, operand, position);
        }
        try {
            return new Expr.Literal(
                    conversion == null ? truth(!Values.isTrue(value)) : conversion.apply(frame, value), position);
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
            return truth(relation.apply(a, b) != Operators.isNegated(operator));
        }
        Operator arithmetic = Operators.arithmetic(operator);
        if (arithmetic != null) {
            return arithmetic.apply(frame, a, b);
        }
        return truth(operator == AND ? Values.isTrue(a) && Values.isTrue(b) : Values.isTrue(a) || Values.isTrue(b));
    }

    /** To the reference, {@code void} is no literal. */
    private static @Nullable Object constant(Expr expression) {
        return expression instanceof Expr.Literal literal && literal.value() != Nil.VOID ? literal.value() : null;
    }

    private static RuntimeException asSyntaxError(ScriptError error, int position) {
        return error.isCatchable() ? new SyntaxError(error.message(), position) : error;
    }
}
