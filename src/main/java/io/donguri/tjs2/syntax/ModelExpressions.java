package io.donguri.tjs2.syntax;

import static io.donguri.parsing.model.SyntaxNodes.absent;
import static io.donguri.parsing.model.SyntaxNodes.each;
import static io.donguri.parsing.model.SyntaxNodes.entry;
import static io.donguri.parsing.model.SyntaxNodes.extending;
import static io.donguri.parsing.model.SyntaxNodes.indexed;
import static io.donguri.parsing.model.SyntaxNodes.infix;
import static io.donguri.parsing.model.SyntaxNodes.leaf;
import static io.donguri.parsing.model.SyntaxNodes.named;
import static io.donguri.parsing.model.SyntaxNodes.node;
import static io.donguri.parsing.model.SyntaxNodes.optional;
import static io.donguri.parsing.model.SyntaxNodes.prefixed;
import static io.donguri.parsing.model.SyntaxNodes.slot;
import static io.donguri.parsing.model.SyntaxNodes.string;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.model.Infixes;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Range;
import io.donguri.tjs2.syntax.Tjs2Parser.ArgumentsContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ArrayContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ChainContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ConstantContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ConstantValueContext;
import io.donguri.tjs2.syntax.Tjs2Parser.DictionaryContext;
import io.donguri.tjs2.syntax.Tjs2Parser.EntryContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.InterpolationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperandContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Makes the tools' tree of TJS2's expressions. Unlike {@link ExpressionReader}, it folds nothing and refuses nothing. */
final class ModelExpressions {
    private final ModelBuilder statements;

    ModelExpressions(ModelBuilder statements) {
        this.statements = statements;
    }

    Syntax expression(ExpressionContext rule) {
        Cursor parts = new Cursor(rule);
        Syntax result = commaList(parts);
        while (parts.accept(Tjs2Lexer.IF)) {
            result = infix(Kind.BINARY, result, parts.previous(), commaList(parts));
        }
        return result;
    }

    private Syntax commaList(Cursor parts) {
        List<Syntax> list = new ArrayList<>(1);
        do {
            list.add(operation((OperationContext) parts.next()));
        } while (parts.accept(Tjs2Lexer.COMMA));
        return list.size() == 1
                ? list.get(0)
                : extending(Kind.SEQUENCE, list.get(list.size() - 1).end(), list.toArray(new Syntax[0]));
    }

    Syntax operation(OperationContext rule) {
        if (rule.getChildCount() == 1) {
            return operand((OperandContext) rule.getChild(0));
        }
        Cursor parts = new Cursor(rule);
        Deque<Syntax> operands = new ArrayDeque<>(List.of(conditional(parts)));
        Deque<Token> operators = new ArrayDeque<>();
        while (parts.hasNext()) {
            operators.push(parts.nextToken());
            operands.push(conditional(parts));
        }
        Syntax result = operands.pop();
        while (!operands.isEmpty()) {
            result = infix(Kind.ASSIGN, operands.pop(), operators.pop(), result);
        }
        return result;
    }

    private Syntax conditional(Cursor parts) {
        Deque<Syntax> before = new ArrayDeque<>();
        Syntax result = binary(parts);
        while (parts.accept(Tjs2Lexer.QUESTION)) {
            before.push(result);
            before.push(operation((OperationContext) parts.next()));
            parts.next();
            result = binary(parts);
        }
        while (!before.isEmpty()) {
            Syntax chosen = before.pop();
            result = extending(Kind.CONDITIONAL, result.end(), before.pop(), chosen, result);
        }
        return result;
    }

    private Syntax binary(Cursor parts) {
        Infixes chain = new Infixes(operand((OperandContext) parts.next()));
        while (Operators.precedence(parts.peek()) >= Operators.LOGICAL_OR) {
            Token operator = parts.nextToken();
            chain.add(operator, Operators.precedence(operator.getType()), operand((OperandContext) parts.next()));
        }
        return chain.finish();
    }

    private Syntax operand(OperandContext rule) {
        if (rule.getChildCount() == 1) {
            return chain((ChainContext) rule.getChild(0));
        }
        Cursor parts = new Cursor(rule);
        Deque<Token> prefixes = new ArrayDeque<>();
        while (parts.peek() != Cursor.RULE) {
            prefixes.push(parts.nextToken());
        }
        Syntax result = chain((ChainContext) parts.next());
        while (parts.accept(Tjs2Lexer.INCONTEXTOF)) {
            result = infix(Kind.BINARY, result, parts.previous(), chain((ChainContext) parts.next()));
        }
        if (parts.accept(Tjs2Lexer.INSTANCEOF)) {
            result = infix(Kind.BINARY, result, parts.previous(), operand((OperandContext) parts.next()));
        } else if (parts.hasNext()) {
            result = postfix(result, parts.nextToken());
        }
        for (Token prefix : prefixes) {
            result = prefixed(Kind.PREFIX, prefix, result);
        }
        return result;
    }

    private static Syntax postfix(Syntax operand, Token operator) {
        return named(extending(Kind.POSTFIX, Ranges.end(operator), operand), operator);
    }

    private Syntax chain(ChainContext rule) {
        Cursor parts = new Cursor(rule);
        Syntax result = parts.peek() == Cursor.RULE ? literal((ParserRuleContext) parts.next()) : primary(parts);
        while (parts.hasNext()) {
            if (parts.accept(Tjs2Lexer.DOT)) {
                Token name = parts.nextToken();
                result = named(extending(Kind.MEMBER, Ranges.end(name), result), name);
            } else if (parts.accept(Tjs2Lexer.LBRACKET)) {
                Syntax key = expression((ExpressionContext) parts.next());
                result = indexed(result, key, Ranges.end(parts.nextToken()));
            } else if (parts.peek() == Cursor.RULE) {
                result = call(result, (ParserRuleContext) parts.next());
            } else {
                result = postfix(result, parts.nextToken());
            }
        }
        return result;
    }

    private Syntax call(Syntax function, ParserRuleContext rule) {
        List<Syntax> parts = new ArrayList<>(List.of(function));
        if (rule instanceof ArgumentsContext arguments) {
            parts.addAll(each(arguments.argument(), each -> optional(each.operation(), this::operation)));
        } else {
            parts.add(literal(rule));
        }
        return extending(Kind.CALL, Ranges.end(rule.stop), parts.toArray(new Syntax[0]));
    }

    private Syntax primary(Cursor parts) {
        Token first = parts.nextToken();
        return switch (first.getType()) {
            case Tjs2Lexer.NAME -> statements.names.name(first);
            case Tjs2Lexer.DOT -> {
                Token name = parts.nextToken();
                yield named(node(Kind.MEMBER, from(first, Ranges.end(name)), List.of(absent())), name);
            }
            case Tjs2Lexer.LPAREN -> {
                Syntax inner = expression((ExpressionContext) parts.next());
                yield node(Kind.GROUP, from(first, Ranges.end(parts.nextToken())), List.of(inner));
            }
            case Tjs2Lexer.ANONYMOUS_FUNCTION -> {
                Syntax function = statements.function((FunctionContext) parts.next());
                yield node(Kind.FUNCTION, from(first, function.end()), function.children());
            }
            default -> single(first);
        };
    }

    private static Range from(Token first, int end) {
        return new Range(first.getStartIndex(), end);
    }

    private static Syntax single(Token token) {
        return switch (token.getType()) {
            case Tjs2Lexer.STRING_LITERAL -> string(token);
            case Tjs2Lexer.NUMBER -> leaf(Kind.NUMBER, token);
            case Tjs2Lexer.THIS -> leaf(Kind.THIS, token);
            case Tjs2Lexer.SUPER -> leaf(Kind.BASE, token);
            case Tjs2Lexer.GLOBAL -> leaf(Kind.ROOT, token);
            default -> leaf(Kind.LITERAL, token);
        };
    }

    private Syntax literal(ParserRuleContext rule) {
        if (rule instanceof ArrayContext array) {
            return node(Kind.ARRAY, rule, each(array.operation(), this::operation));
        } else if (rule instanceof DictionaryContext dictionary) {
            return node(Kind.TABLE, rule, each(dictionary.entry(), this::pair));
        } else if (rule instanceof InterpolationContext text) {
            return node(Kind.INTERPOLATION, rule, each(text.expression(), this::expression));
        }
        ConstantContext constant = (ConstantContext) rule;
        return constant.PERCENT() == null
                ? node(Kind.ARRAY, rule, each(constant.constantValue(), this::constant))
                : node(
                        Kind.TABLE,
                        rule,
                        each(
                                constant.constantEntry(),
                                each -> entry(each, single(each.start), constant(each.constantValue()))));
    }

    private Syntax constant(ConstantValueContext value) {
        return value.constant() != null ? literal(value.constant()) : single(value.stop);
    }

    private Syntax pair(EntryContext rule) {
        Syntax value = operation(rule.operation(1));
        return rule.COLON() != null ? slot(rule, rule.start, value) : entry(rule, operation(rule.operation(0)), value);
    }
}
