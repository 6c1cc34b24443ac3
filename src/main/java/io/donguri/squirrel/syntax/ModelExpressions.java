package io.donguri.squirrel.syntax;

import static io.donguri.parsing.model.SyntaxNodes.each;
import static io.donguri.parsing.model.SyntaxNodes.entry;
import static io.donguri.parsing.model.SyntaxNodes.extending;
import static io.donguri.parsing.model.SyntaxNodes.indexed;
import static io.donguri.parsing.model.SyntaxNodes.infix;
import static io.donguri.parsing.model.SyntaxNodes.leaf;
import static io.donguri.parsing.model.SyntaxNodes.named;
import static io.donguri.parsing.model.SyntaxNodes.node;
import static io.donguri.parsing.model.SyntaxNodes.prefixed;
import static io.donguri.parsing.model.SyntaxNodes.slot;
import static io.donguri.parsing.model.SyntaxNodes.string;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.model.Infixes;
import io.donguri.parsing.model.LocalNames;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.squirrel.syntax.SquirrelParser.ArgumentsContext;
import io.donguri.squirrel.syntax.SquirrelParser.ArrayContext;
import io.donguri.squirrel.syntax.SquirrelParser.AssignmentContext;
import io.donguri.squirrel.syntax.SquirrelParser.BinaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.CallContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassLiteralContext;
import io.donguri.squirrel.syntax.SquirrelParser.DelegateContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionLiteralContext;
import io.donguri.squirrel.syntax.SquirrelParser.IdentifierContext;
import io.donguri.squirrel.syntax.SquirrelParser.IndexContext;
import io.donguri.squirrel.syntax.SquirrelParser.InitializerContext;
import io.donguri.squirrel.syntax.SquirrelParser.KeywordContext;
import io.donguri.squirrel.syntax.SquirrelParser.LambdaContext;
import io.donguri.squirrel.syntax.SquirrelParser.NumberContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParenthesizedContext;
import io.donguri.squirrel.syntax.SquirrelParser.PostfixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrefixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrimaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.RawCallContext;
import io.donguri.squirrel.syntax.SquirrelParser.RootContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.StringContext;
import io.donguri.squirrel.syntax.SquirrelParser.SuffixContext;
import io.donguri.squirrel.syntax.SquirrelParser.TableContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.VarargContext;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Makes the tools' tree of Squirrel's expressions. */
final class ModelExpressions {
    private final ModelBuilder statements;
    private final LocalNames names;
    private final boolean isV2;

    ModelExpressions(ModelBuilder statements, boolean isV2) {
        this.statements = statements;
        this.names = statements.names;
        this.isV2 = isV2;
    }

    Syntax sequence(SequenceContext rule) {
        return rule.getChildCount() == 1
                ? expression((ExpressionContext) rule.getChild(0))
                : node(Kind.SEQUENCE, rule, each(rule.expression(), this::expression));
    }

    Syntax expression(ExpressionContext rule) {
        int last = rule.getChildCount() - (rule.op == null ? 1 : 3);
        Syntax result = binary((BinaryContext) rule.getChild(last));
        if (rule.op != null) {
            result = infix(Kind.ASSIGN, result, rule.op, expression(rule.value));
        }
        for (int i = last - 4; i >= 0; i -= 4) {
            Syntax test = binary((BinaryContext) rule.getChild(i));
            result = extending(
                    Kind.CONDITIONAL, result.end(), test, expression((ExpressionContext) rule.getChild(i + 2)), result);
        }
        return result;
    }

    private Syntax binary(BinaryContext rule) {
        Infixes chain = new Infixes(unary((UnaryContext) rule.getChild(0)));
        for (int i = 1; i < rule.getChildCount(); i += 2) {
            Token operator = (Token) rule.getChild(i).getPayload();
            chain.add(operator, OperatorLowering.precedence(operator.getType(), isV2), unary((UnaryContext)
                    rule.getChild(i + 1)));
        }
        return chain.finish();
    }

    Syntax unary(UnaryContext rule) {
        if (rule instanceof PrefixContext prefix) {
            return prefixed(Kind.PREFIX, prefix.op, unary(prefix.unary()));
        }
        PostfixContext postfix = (PostfixContext) rule;
        Syntax result = primary(postfix.primary());
        for (int i = 1; i < postfix.getChildCount(); i++) {
            result = postfix.getChild(i) instanceof SuffixContext suffix
                    ? suffixed(result, suffix)
                    : named(extending(Kind.POSTFIX, Ranges.end(postfix.op), result), postfix.op);
        }
        return result;
    }

    private Syntax suffixed(Syntax object, SuffixContext suffix) {
        int end = Ranges.end(suffix.stop);
        if (suffix instanceof IndexContext index) {
            return indexed(object, expression(index.expression()), end);
        } else if (suffix instanceof CallContext call) {
            return call(object, call.arguments());
        }
        return named(extending(Kind.MEMBER, end, object), suffix.stop);
    }

    private Syntax call(Syntax function, ArgumentsContext arguments) {
        List<Syntax> parts = each(arguments.expression(), this::expression);
        parts.add(0, function);
        Syntax call =
                extending(Kind.CALL, Ranges.end(arguments.CLOSE_PAREN().getSymbol()), parts.toArray(new Syntax[0]));
        InitializerContext more = arguments.initializer();
        return more == null
                ? call
                : extending(
                        Kind.OTHER,
                        Ranges.end(more.stop),
                        call,
                        node(Kind.TABLE, more, each(more.assignment(), this::assignment)));
    }

    private Syntax assignment(AssignmentContext rule) {
        Syntax value = expression(rule.expression());
        return rule.name() != null ? slot(rule, rule.start, value) : entry(rule, sequence(rule.sequence()), value);
    }

    private Syntax primary(PrimaryContext rule) {
        if (rule instanceof IdentifierContext) {
            return names.name(rule.start);
        } else if (rule instanceof NumberContext number) {
            return number.sign == null
                    ? leaf(Kind.NUMBER, number.value)
                    : prefixed(Kind.PREFIX, number.sign, leaf(Kind.NUMBER, number.value));
        } else if (rule instanceof StringContext) {
            return string(rule.start);
        } else if (rule instanceof KeywordContext) {
            return leaf(kindOf(rule.start), rule.start);
        } else if (rule instanceof RootContext) {
            return named(node(Kind.MEMBER, rule, leaf(Kind.ROOT, rule.start)), rule.stop);
        } else if (rule instanceof ParenthesizedContext group) {
            return node(Kind.GROUP, rule, sequence(group.sequence()));
        } else if (rule instanceof ArrayContext array) {
            return node(Kind.ARRAY, rule, each(array.expression(), this::expression));
        } else if (rule instanceof TableContext table) {
            return node(Kind.TABLE, rule, each(table.slot(), statements::slot));
        } else if (rule instanceof FunctionLiteralContext literal) {
            return node(
                    Kind.FUNCTION, rule, statements.function(literal.function()).children());
        } else if (rule instanceof LambdaContext lambda) {
            List<Syntax> parts = statements.head(lambda.environment(), lambda.parameters());
            parts.add(expression(lambda.expression()));
            return named(node(Kind.FUNCTION, rule, parts), rule.start);
        } else if (rule instanceof ClassLiteralContext literal) {
            return node(
                    Kind.CLASS, rule, statements.classBody(literal.classBody()).children());
        } else if (rule instanceof RawCallContext raw) {
            return call(leaf(Kind.OTHER, rule.start), raw.arguments());
        } else if (rule instanceof DelegateContext delegation) {
            return named(
                    node(Kind.OTHER, rule, sequence(delegation.delegate), sequence(delegation.target)), rule.start);
        }
        return node(Kind.OTHER, rule, expression(((VarargContext) rule).expression()));
    }

    private static Kind kindOf(Token keyword) {
        return switch (keyword.getType()) {
            case SquirrelLexer.THIS -> Kind.THIS;
            case SquirrelLexer.BASE -> Kind.BASE;
            case SquirrelLexer.PARENT, SquirrelLexer.VARGC -> Kind.OTHER;
            default -> Kind.LITERAL;
        };
    }
}
