package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import org.antlr.v4.runtime.Token;

/**
 * Evaluates the parenthesis after {@code @set} or {@code @if} while it is scanned, on 32-bit integers. Every word is a
 * variable, even {@code true}, and nothing is short-circuited.
 */
final class DirectiveExpression {
    private static final int DEEPEST = 200;

    private final Scanner scanner;
    private final PreprocessorVariables variables;
    private Token token;
    private int depth;

    DirectiveExpression(Scanner scanner, PreprocessorVariables variables) {
        this.scanner = scanner;
        this.variables = variables;
        this.token = scanner.scanRaw();
    }

    /** Scans up to the closing parenthesis and no further. */
    int evaluate() {
        require(LPAREN, "'('");
        int value;
        do {
            advance();
            value = binary(Operators.LOGICAL_OR);
        } while (token.getType() == COMMA);
        require(RPAREN, "')'");
        return value;
    }

    private int binary(int loosest) {
        int left = operand();
        while (precedence(token) >= loosest) {
            Token operator = advance();
            left = apply(operator, left, binary(precedence(operator) + 1));
        }
        return left;
    }

    /** The preprocessor reads {@code ++} and {@code --} as two signs, which together make a plus. */
    private static int precedence(Token operator) {
        int type = operator.getType();
        return Operators.precedence(type == INCREMENT || type == DECREMENT ? PLUS : type);
    }

    private int operand() {
        if (++depth > DEEPEST) {
            throw new SyntaxError("a directive cannot be nested more than " + DEEPEST + " deep", Ranges.of(token));
        }
        int value = token.getType() == LPAREN ? parenthesized() : simpleOperand(advance());
        depth--;
        return value;
    }

    private int parenthesized() {
        int value = evaluate();
        advance();
        return value;
    }

    private int simpleOperand(Token first) {
        return switch (first.getType()) {
            case NUMBER -> (int) Literals.number(first).longValue();
            case NOT -> bit(operand() == 0);
            case MINUS -> -operand();
            case PLUS, INCREMENT, DECREMENT -> operand();
            default -> variable(first);
        };
    }

    private int variable(Token name) {
        if (name.getType() < BREAK || name.getType() > NAME) {
            throw expected("a number or a name", name);
        }
        if (token.getType() != ASSIGN) {
            return variables.get(name.getText());
        }
        advance();
        int value = binary(Operators.BITWISE_AND + 1);
        variables.set(name.getText(), value);
        return value;
    }

    private static int apply(Token operator, int left, int right) {
        int type = operator.getType();
        if (right == 0 && (type == SLASH || type == PERCENT)) {
            throw new SyntaxError("division by zero", Ranges.of(operator));
        }
        return switch (type) {
            case STAR -> left * right;
            case SLASH -> left / right;
            case PERCENT -> left % right;
            case PLUS, INCREMENT, DECREMENT -> left + right;
            case MINUS -> left - right;
            case LESS -> bit(left < right);
            case GREATER -> bit(left > right);
            case LESS_OR_EQUAL -> bit(left <= right);
            case GREATER_OR_EQUAL -> bit(left >= right);
            case EQUAL -> bit(left == right);
            case NOT_EQUAL -> bit(left != right);
            case AMPERSAND -> left & right;
            case CARET -> left ^ right;
            case BAR -> left | right;
            case AND -> bit(left != 0 && right != 0);
            case OR -> bit(left != 0 || right != 0);
            default -> throw expected("an operator of the preprocessor", operator);
        };
    }

    private static int bit(boolean condition) {
        return condition ? 1 : 0;
    }

    private Token advance() {
        Token current = token;
        token = scanner.scanRaw();
        return current;
    }

    private void require(int type, String spelling) {
        if (token.getType() != type) {
            throw expected(spelling, token);
        }
    }

    private static SyntaxError expected(String what, Token found) {
        return new SyntaxError("expected " + what + " in this directive", Ranges.of(found), found.getType() == EOF);
    }
}
