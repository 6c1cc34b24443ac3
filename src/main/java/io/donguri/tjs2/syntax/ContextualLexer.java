package io.donguri.tjs2.syntax;

import io.donguri.parsing.Ranges;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntegerStack;
import org.jspecify.annotations.Nullable;

/**
 * Settles the tokens whose meaning depends on their neighbours: a slash where an operand belongs starts a regular
 * expression, any word after a dot is a name, and an expression in a string ends at its own level of brackets.
 *
 * <p>To know where an operand belongs, it keeps the open brackets, each noted by what opened it. That tells the
 * {@code )} of {@code if (a)} from that of {@code f(a)}, and the end of a block from that of a function expression.
 */
final class ContextualLexer extends Scanner {
    private final IntegerStack open = new IntegerStack();
    private @Nullable CommonToken ahead;
    private int previous;
    private boolean afterOperand;
    private boolean headerFollows;

    ContextualLexer(String text, PreprocessorVariables variables) {
        super(text, variables);
        open.push(EOF);
    }

    @Override
    public Token nextToken() {
        CommonToken token = ahead != null ? ahead : scan();
        ahead = null;
        if (!afterOperand && (token.getType() == SLASH || token.getType() == SLASH_ASSIGN)) {
            token = rescanAsRegex(token);
        }
        int type = refine(token.getType());
        token.setType(type);
        boolean startsHeader =
                type == WHILE || type == FOR || type == WITH || type == CATCH || (type == IF && !afterOperand);
        afterOperand = endsOperand(token);
        headerFollows = startsHeader;
        previous = type;
        return token;
    }

    private int refine(int type) {
        if (previous == DOT && type >= BREAK && type <= NAME) {
            return NAME;
        }
        return switch (type) {
            case FUNCTION -> peek() == NAME ? FUNCTION : ANONYMOUS_FUNCTION;
            case ELSE -> peek() == IF ? CHAINED_ELSE : ELSE;
            case STAR -> peek() == COMMA || peek() == RPAREN ? SPREAD : STAR;
            case SEMICOLON -> open.peek() == AMPERSAND ? EMBED_END : SEMICOLON;
            case RBRACE -> open.peek() == DOLLAR ? EMBED_END : RBRACE;
            default -> type;
        };
    }

    /** Also keeps track of the brackets. */
    private boolean endsOperand(Token token) {
        int type = token.getType();
        switch (type) {
            case LPAREN -> open.push(headerFollows ? IF : LPAREN);
            case LBRACKET, ANONYMOUS_FUNCTION -> open.push(type);
            case LBRACE -> open.push(open.peek() == ANONYMOUS_FUNCTION ? close() : LBRACE);
            case EMBED -> open.push(source.charAt(token.getStartIndex()) == '&' ? AMPERSAND : DOLLAR);
            case EMBED_END -> {
                close();
                popMode();
            }
            case RPAREN, RBRACKET, RBRACE -> {
                int opener = close();
                return opener != IF && opener != LBRACE;
            }
            case INCREMENT, DECREMENT, NOT, ISVALID -> {
                return afterOperand;
            }
            case EOF -> {
                if (_mode != DEFAULT_MODE) {
                    throw unclosed("string", Ranges.of(token));
                }
            }
            default -> {
                return (type >= FALSE && type <= OCTET_LITERAL) || type == REGEX || type == INTERPOLATION_END;
            }
        }
        return false;
    }

    /** What opened the innermost bracket. The head of a function expression gives way to its body. */
    private int close() {
        int opener = open.size() > 1 ? open.pop() : EOF;
        return opener == ANONYMOUS_FUNCTION ? FUNCTION : opener;
    }

    private int peek() {
        if (ahead == null) {
            ahead = scan();
        }
        return ahead.getType();
    }
}
