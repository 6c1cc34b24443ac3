package io.donguri.squirrel.syntax;

import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.syntax.SquirrelParser.BinaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.squirrel.tree.ConditionNodes.In;
import io.donguri.squirrel.tree.ConditionNodes.InstanceOf;
import io.donguri.squirrel.tree.ConditionNodes.IsNull;
import io.donguri.squirrel.tree.OperatorNodes.Bitwise;
import io.donguri.squirrel.tree.OperatorNodes.BoolOf;
import io.donguri.squirrel.tree.OperatorNodes.ThreeWay;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.BitOperator;
import io.donguri.squirrel.value.Ordering;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions.Not;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Applies precedence to the grammar's flat list of binary operators, and lowers each. */
final class OperatorLowering {
    private static final int LOOSEST = 1;

    private final FunctionLowering function;
    private final BinaryContext list;
    private int next;

    OperatorLowering(FunctionLowering function, BinaryContext list) {
        this.function = function;
        this.list = list;
    }

    Operand lower() {
        return climb(LOOSEST);
    }

    private Operand climb(int minimum) {
        Operand left = function.postfix.unary((UnaryContext) list.getChild(next++));
        Chain chain = new Chain(function.slots);
        for (Token operator = peek(); operator != null && precedence(operator) >= minimum; operator = peek()) {
            int type = operator.getType();
            if (type == SquirrelLexer.AND || type == SquirrelLexer.OR) {
                left = logical(chain.finish(left), operator);
            } else {
                next++;
                LateOperand late = new LateOperand(chain.extend(left));
                left = new Operand.Plain(
                        binary(late, operator, climb(precedence(operator) + 1).value()));
            }
        }
        return chain.finish(left);
    }

    private Operand logical(Operand first, Token operator) {
        List<Operand> operands = new ArrayList<>();
        operands.add(first);
        for (Token same = operator; same != null && same.getType() == operator.getType(); same = peek()) {
            next++;
            operands.add(climb(precedence(operator) + 1));
        }
        return new Operand.Logical(operator.getType() == SquirrelLexer.AND, operands, function.slots);
    }

    private @Nullable Token peek() {
        return next < list.getChildCount() ? ((TerminalNode) list.getChild(next)).getSymbol() : null;
    }

    private int precedence(Token operator) {
        return precedence(operator.getType(), function.compilation.isV2);
    }

    static int precedence(int operator, boolean v2) {
        return switch (operator) {
            case SquirrelLexer.OR -> LOOSEST;
            case SquirrelLexer.AND -> 2;
            case SquirrelLexer.BIT_OR -> 4;
            case SquirrelLexer.BIT_XOR -> 5;
            case SquirrelLexer.BIT_AND -> 6;
            case SquirrelLexer.EQUAL, SquirrelLexer.NOT_EQUAL, SquirrelLexer.COMPARE -> v2 ? 8 : 7;
            case SquirrelLexer.IN, SquirrelLexer.INSTANCEOF -> v2 ? 3 : 8;
            case SquirrelLexer.SHIFT_LEFT, SquirrelLexer.SHIFT_RIGHT, SquirrelLexer.UNSIGNED_SHIFT -> 9;
            case SquirrelLexer.PLUS, SquirrelLexer.MINUS -> 10;
            case SquirrelLexer.STAR, SquirrelLexer.SLASH, SquirrelLexer.PERCENT -> 11;
            default -> 8;
        };
    }

    private Expression binary(LateOperand left, Token operator, Expression right) {
        if (!left.isChangedBy(right)) {
            return node(left.value(), operator.getType(), right, Compilation.at(operator));
        }
        List<Statement> before = new ArrayList<>();
        Expression first = left.pinned(function.slots, before);
        Expression second = LateOperand.save(right, function.slots, before);
        return LateOperand.after(before, node(first, operator.getType(), second, Compilation.at(operator)));
    }

    private Expression node(Expression left, int operator, Expression right, int at) {
        NumberLowering numbers = function.compilation.numbers;
        return switch (operator) {
            case SquirrelLexer.BIT_OR -> new Bitwise(BitOperator.OR, left, right, at);
            case SquirrelLexer.BIT_XOR -> new Bitwise(BitOperator.XOR, left, right, at);
            case SquirrelLexer.BIT_AND -> new Bitwise(BitOperator.AND, left, right, at);
            case SquirrelLexer.SHIFT_LEFT -> numbers.shift(BitOperator.SHIFT_LEFT, left, right, at);
            case SquirrelLexer.SHIFT_RIGHT -> numbers.shift(BitOperator.SHIFT_RIGHT, left, right, at);
            case SquirrelLexer.UNSIGNED_SHIFT -> numbers.shift(BitOperator.UNSIGNED_SHIFT, left, right, at);
            case SquirrelLexer.EQUAL -> new BoolOf(equal(function.compilation, left, right));
            case SquirrelLexer.NOT_EQUAL -> new BoolOf(new Not(equal(function.compilation, left, right)));
            case SquirrelLexer.COMPARE -> new ThreeWay(left, right, at);
            case SquirrelLexer.LESS -> new BoolOf(numbers.compare(Ordering.LESS, left, right, at));
            case SquirrelLexer.LESS_EQUAL -> new BoolOf(numbers.compare(Ordering.LESS_OR_EQUAL, left, right, at));
            case SquirrelLexer.GREATER -> new BoolOf(numbers.compare(Ordering.GREATER, left, right, at));
            case SquirrelLexer.GREATER_EQUAL -> new BoolOf(numbers.compare(Ordering.GREATER_OR_EQUAL, left, right, at));
            case SquirrelLexer.IN -> new BoolOf(new In(left, right, at));
            case SquirrelLexer.INSTANCEOF -> new BoolOf(new InstanceOf(left, right, at));
            default -> numbers.arithmetic(arithmetic(operator), left, right, false, at);
        };
    }

    static Condition equal(Compilation compilation, Expression left, Expression right) {
        return right instanceof Constant constant && constant.value() == Nil.NULL
                ? new IsNull(left)
                : compilation.numbers.equal(left, right);
    }

    /** For an operator or its assigning form. */
    static ArithmeticOperator arithmetic(int token) {
        return switch (token) {
            case SquirrelLexer.PLUS, SquirrelLexer.PLUS_ASSIGN -> ArithmeticOperator.ADD;
            case SquirrelLexer.MINUS, SquirrelLexer.MINUS_ASSIGN -> ArithmeticOperator.SUBTRACT;
            case SquirrelLexer.STAR, SquirrelLexer.STAR_ASSIGN -> ArithmeticOperator.MULTIPLY;
            case SquirrelLexer.SLASH, SquirrelLexer.SLASH_ASSIGN -> ArithmeticOperator.DIVIDE;
            default -> ArithmeticOperator.MODULO;
        };
    }
}
