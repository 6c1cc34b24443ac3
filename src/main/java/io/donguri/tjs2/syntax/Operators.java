package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.tjs2.tree.Relation;
import io.donguri.tjs2.tree.Unary;
import io.donguri.tjs2.value.Operator;
import org.jspecify.annotations.Nullable;

/** What the operator tokens mean, and how tightly the binary ones bind. */
final class Operators {
    static final int ASSIGNMENT = 1;
    static final int CONDITIONAL = 2;
    static final int LOGICAL_OR = 3;
    static final int BITWISE_AND = 7;
    static final int MULTIPLICATIVE = 12;

    private Operators() {}

    /** Higher binds tighter; zero for a token that is no binary operator. */
    static int precedence(int token) {
        return switch (token) {
            case STAR, SLASH, BACKSLASH, PERCENT -> MULTIPLICATIVE;
            case PLUS, MINUS -> 11;
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> 10;
            case LESS, GREATER, LESS_OR_EQUAL, GREATER_OR_EQUAL -> 9;
            case EQUAL, NOT_EQUAL, IDENTICAL, NOT_IDENTICAL -> 8;
            case AMPERSAND -> BITWISE_AND;
            case CARET -> 6;
            case BAR -> 5;
            case AND -> 4;
            case OR -> LOGICAL_OR;
            case QUESTION -> CONDITIONAL;
            default -> token >= ASSIGN && token <= OR_ASSIGN ? ASSIGNMENT : 0;
        };
    }

    /** The operation that a token computes, alone or as a compound assignment. */
    static @Nullable Operator arithmetic(int token) {
        return switch (token) {
            case PLUS, PLUS_ASSIGN -> Operator.ADD;
            case MINUS, MINUS_ASSIGN -> Operator.SUBTRACT;
            case STAR, STAR_ASSIGN -> Operator.MULTIPLY;
            case SLASH, SLASH_ASSIGN -> Operator.DIVIDE;
            case BACKSLASH, BACKSLASH_ASSIGN -> Operator.QUOTIENT;
            case PERCENT, PERCENT_ASSIGN -> Operator.REMAINDER;
            case SHIFT_LEFT, SHIFT_LEFT_ASSIGN -> Operator.SHIFT_LEFT;
            case SHIFT_RIGHT, SHIFT_RIGHT_ASSIGN -> Operator.SHIFT_RIGHT;
            case SHIFT_RIGHT_UNSIGNED, SHIFT_RIGHT_UNSIGNED_ASSIGN -> Operator.SHIFT_RIGHT_UNSIGNED;
            case AMPERSAND, AMPERSAND_ASSIGN -> Operator.BIT_AND;
            case CARET, CARET_ASSIGN -> Operator.BIT_XOR;
            case BAR, BAR_ASSIGN -> Operator.BIT_OR;
            case AND_ASSIGN -> Operator.AND;
            case OR_ASSIGN -> Operator.OR;
            default -> null;
        };
    }

    /** What a comparison tests, or the opposite of that if it {@linkplain #isNegated is negated}. */
    static @Nullable Relation relation(int token) {
        return switch (token) {
            case EQUAL, NOT_EQUAL -> Relation.EQUAL;
            case IDENTICAL, NOT_IDENTICAL -> Relation.IDENTICAL;
            case LESS, GREATER_OR_EQUAL -> Relation.LESS;
            case GREATER, LESS_OR_EQUAL -> Relation.GREATER;
            default -> null;
        };
    }

    static boolean isNegated(int token) {
        return token == NOT_EQUAL || token == NOT_IDENTICAL || token == GREATER_OR_EQUAL || token == LESS_OR_EQUAL;
    }

    /** The prefix operators that take a value rather than a place, except {@code !}. */
    static @Nullable Unary unary(int token) {
        return switch (token) {
            case TYPEOF -> Unary.TYPE_OF;
            case INVALIDATE -> Unary.INVALIDATE;
            case ISVALID -> Unary.IS_VALID;
            case STAR -> Unary.DEREFERENCE;
            default -> conversion(token);
        };
    }

    /** Those of them that are folded when their operand is a literal. */
    static @Nullable Unary conversion(int token) {
        return switch (token) {
            case MINUS -> Unary.NEGATE;
            case PLUS -> Unary.TO_NUMBER;
            case TILDE -> Unary.COMPLEMENT;
            case INT -> Unary.TO_INTEGER;
            case REAL -> Unary.TO_REAL;
            case STRING -> Unary.TO_STRING;
            case HASH -> Unary.CHARACTER_CODE;
            case DOLLAR -> Unary.CHARACTER;
            default -> null;
        };
    }
}
