package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;
import io.donguri.tjs2.tree.Relation;
import io.donguri.tjs2.tree.Unary;
import io.donguri.tjs2.value.Arithmetic;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.Operator;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.Values;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Applies operators to literals at once. As in the reference, that makes {@code 1 \ 0} an error of compilation. There is
 * no frame here, so these are the operators' cases for literals alone; a test holds them to what the nodes give.
 */
final class Folding {
    private final Compilation compilation;

    Folding(Compilation compilation) {
        this.compilation = compilation;
    }

    Object literal(Token token) {
        int type = token.getType();
        return type == Tjs2Lexer.TRUE || type == Tjs2Lexer.FALSE
                ? truth(type == Tjs2Lexer.TRUE)
                : Literals.value(token);
    }

    private Object truth(boolean value) {
        return compilation.options.javaBooleans() ? StandIn.of(value) : Values.bool(value);
    }

    Expr prefix(int operator, Expr operand, int position) {
        Object value = constant(operand);
        Unary conversion = Operators.conversion(operator);
        if (value == null || (conversion == null && operator != NOT)) {
            return new Expr.Prefix(operator, operand, position);
        }
        try {
            return new Expr.Literal(
                    conversion == null ? truth(!Values.isTrue(value)) : convert(conversion, value), position);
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

    private static Object convert(Unary conversion, Object value) {
        if (conversion == Unary.NEGATE) {
            return Arithmetic.negate(value);
        } else if (conversion == Unary.TO_NUMBER) {
            return Arithmetic.toNumber(value);
        } else if (conversion == Unary.COMPLEMENT) {
            return ~Values.toInteger(value);
        } else if (conversion == Unary.TO_INTEGER) {
            return Values.toInteger(value);
        } else if (conversion == Unary.TO_REAL) {
            return Values.toReal(value);
        } else if (conversion == Unary.CHARACTER) {
            return Sequences.character((char) Values.toInt(value));
        }
        String text = Values.toText(value);
        return conversion == Unary.TO_STRING ? text : (Object) (text.isEmpty() ? 0L : (long) text.charAt(0));
    }

    private Object apply(int operator, Object a, Object b) {
        Relation relation = Operators.relation(operator);
        if (relation != null) {
            return truth(relation.apply(a, b) != Operators.isNegated(operator));
        }
        Operator arithmetic = Operators.arithmetic(operator);
        if (arithmetic == null) {
            return truth(operator == AND ? Values.isTrue(a) && Values.isTrue(b) : Values.isTrue(a) || Values.isTrue(b));
        }
        return arithmetic == Operator.ADD ? add(a, b) : arithmetic.numbers(Values.toNumber(a), Values.toNumber(b));
    }

    private Object add(Object a, Object b) {
        if (a instanceof Rope rope) {
            String suffix = Values.toText(b);
            checkSize(rope.length(), suffix.length());
            return rope.appendUnchecked(suffix);
        }
        if (Values.isString(a) || Values.isString(b)) {
            String left = Values.toText(a);
            String right = Values.toText(b);
            checkSize(left.length(), right.length());
            return Rope.concatUnchecked(left, right);
        }
        if (a instanceof Octet left && b instanceof Octet right) {
            checkSize(left.length(), right.length());
            return left.concat(right);
        }
        return StandIn.plain(a) instanceof Long x && StandIn.plain(b) instanceof Long y
                ? (Object) (x + y)
                : (Object) (Values.toReal(a) + Values.toReal(b));
    }

    private void checkSize(long left, long right) {
        if (left + right > compilation.options.size()) {
            throw ScriptError.tooLarge(left + right, compilation.options.size());
        }
        compilation.poll.work((left + right) >> 6);
    }

    /** To the reference, {@code void} is no literal. */
    private static @Nullable Object constant(Expr expression) {
        return expression instanceof Expr.Literal literal && literal.value() != Nil.VOID ? literal.value() : null;
    }

    private RuntimeException asSyntaxError(ScriptError error, int position) {
        return error.isCatchable() ? compilation.error(error.message(), position) : error;
    }
}
