package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.runtime.SyntaxError;
import io.donguri.tjs2.syntax.Tjs2Parser.ArgumentsContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ChainContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperandContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Turns the parser's flat lists of operands and operators into an {@link Expr}. */
final class ExpressionReader {
    private final Slots slots;
    private final Folding folding;
    private final ListReader lists;

    ExpressionReader(Slots slots) {
        this.slots = slots;
        this.folding = new Folding(slots.compilation);
        this.lists = new ListReader(this, folding);
    }

    Expr read(ExpressionContext expression) {
        Cursor parts = new Cursor(expression);
        Expr body = commaList(parts);
        if (!parts.accept(IF)) {
            return body;
        }
        int position = parts.previous().getStartIndex();
        Expr condition = commaList(parts);
        if (parts.accept(IF)) {
            throw new SyntaxError("'if' has no value to test", Ranges.of(parts.previous()));
        }
        return new Expr.Binary(IF, body, condition, position);
    }

    private Expr commaList(Cursor parts) {
        Expr last = read((OperationContext) parts.next());
        if (parts.peek() != COMMA) {
            return last;
        }
        List<Expr> effects = new ArrayList<>();
        while (parts.accept(COMMA)) {
            effects.add(last);
            last = read((OperationContext) parts.next());
        }
        return new Expr.Sequence(effects, last, last.position());
    }

    Expr read(OperationContext operation) {
        if (operation.getChildCount() == 1) {
            return operand((OperandContext) operation.getChild(0));
        }
        Cursor parts = new Cursor(operation);
        Expr first = conditional(parts);
        if (!parts.hasNext()) {
            return first;
        }
        List<Expr> operands = new ArrayList<>(2);
        List<Token> operators = new ArrayList<>(1);
        operands.add(first);
        while (parts.hasNext()) {
            operators.add(parts.nextToken());
            operands.add(conditional(parts));
        }
        Chain chain = new Chain(slots, operands.get(operators.size()));
        for (int i = operators.size() - 1; i >= 0; i--) {
            chain.set(assignment(operands.get(i), operators.get(i), chain.take()));
        }
        return chain.finish();
    }

    /** Reads an operation in which no operator may bind more loosely than this. */
    Expr read(OperationContext operation, int loosest, String complaint) {
        for (ParseTree part : operation.children) {
            if (part.getPayload() instanceof Token token
                    && token.getType() != COLON
                    && Operators.precedence(token.getType()) < loosest) {
                throw new SyntaxError(complaint, Ranges.of(token));
            }
        }
        return read(operation);
    }

    private static Expr assignment(Expr target, Token operator, Expr value) {
        return operator.getType() == SWAP
                ? new Expr.Binary(SWAP, target, value, operator.getStartIndex())
                : new Expr.Assignment(
                        target, Operators.arithmetic(operator.getType()), value, operator.getStartIndex());
    }

    private Expr conditional(Cursor parts) {
        Expr next = binary(parts, Operators.LOGICAL_OR);
        if (parts.peek() != QUESTION) {
            return next;
        }
        int position = next.position();
        List<Expr> tests = new ArrayList<>();
        List<Expr> results = new ArrayList<>();
        List<Integer> marks = new ArrayList<>();
        while (parts.peek() == QUESTION) {
            marks.add(((TerminalNode) parts.next()).getSymbol().getStartIndex());
            tests.add(next);
            results.add(read(
                    (OperationContext) parts.next(),
                    Operators.CONDITIONAL,
                    "an assignment between '?' and ':' needs parentheses"));
            parts.next();
            next = binary(parts, Operators.LOGICAL_OR);
        }
        results.add(next);
        return new Expr.Conditional(tests, marks, results, position);
    }

    private Expr binary(Cursor parts, int loosest) {
        Expr first = operand((OperandContext) parts.next());
        if (Operators.precedence(parts.peek()) < loosest) {
            return first;
        }
        Chain chain = new Chain(slots, first);
        while (Operators.precedence(parts.peek()) >= loosest) {
            Token operator = parts.nextToken();
            Expr right = binary(parts, Operators.precedence(operator.getType()) + 1);
            chain.set(folding.binary(operator.getType(), chain.take(), right, operator.getStartIndex()));
        }
        return chain.finish();
    }

    private Expr operand(OperandContext operand) {
        if (operand.getChildCount() == 1) {
            return chain((ChainContext) operand.getChild(0));
        }
        Cursor parts = new Cursor(operand);
        List<Token> prefixes = new ArrayList<>();
        while (parts.peek() != Cursor.RULE) {
            prefixes.add(parts.nextToken());
        }
        Chain chain = new Chain(slots, withSuffix(parts));
        for (int i = prefixes.size() - 1; i >= 0; i--) {
            chain.set(prefixed(prefixes.get(i), chain.take()));
        }
        return chain.finish();
    }

    private Expr withSuffix(Cursor parts) {
        Expr operand = inContext(parts, 0);
        if (!parts.hasNext()) {
            return operand;
        }
        Token suffix = parts.nextToken();
        return suffix.getType() == ISVALID
                ? new Expr.Prefix(ISVALID, operand, suffix.getStartIndex())
                : new Expr.Binary(INSTANCEOF, operand, operand((OperandContext) parts.next()), suffix.getStartIndex());
    }

    private Expr inContext(Cursor parts, int depth) {
        Expr object = chain((ChainContext) parts.next());
        if (!parts.accept(INCONTEXTOF)) {
            return object;
        }
        int position = parts.previous().getStartIndex();
        if (depth == Chain.LONGEST) {
            throw new SyntaxError(
                    "more than " + Chain.LONGEST + " 'incontextof' in a row", Ranges.of(parts.previous()));
        }
        return new Expr.Binary(INCONTEXTOF, object, inContext(parts, depth + 1), position);
    }

    private Expr prefixed(Token prefix, Expr operand) {
        int position = prefix.getStartIndex();
        if (prefix.getType() != NEW) {
            return folding.prefix(prefix.getType() == CAST ? castType(prefix) : prefix.getType(), operand, position);
        }
        Expr last = operand instanceof Expr.Sequence sequence ? sequence.last() : operand;
        if (!(last instanceof Expr.Call call) || call.construct()) {
            throw new SyntaxError("what follows 'new' must end in an argument list", Ranges.of(prefix));
        }
        Expr construction = new Expr.Call(call.callee(), call.arguments(), true, position);
        return operand instanceof Expr.Sequence sequence
                ? new Expr.Sequence(sequence.effects(), construction, position)
                : construction;
    }

    private static int castType(Token cast) {
        String text = cast.getText();
        for (int at = 1; ; at++) {
            at = Comments.skip(text, at);
            if (text.charAt(at) > ' ') {
                return text.charAt(at) == 'i' ? INT : text.charAt(at) == 'r' ? REAL : STRING;
            }
        }
    }

    private Expr chain(ChainContext source) {
        Cursor parts = new Cursor(source);
        Expr primary = parts.peek() == Cursor.RULE ? lists.literal((ParserRuleContext) parts.next()) : primary(parts);
        if (!parts.hasNext()) {
            return primary;
        }
        Chain chain = new Chain(slots, primary);
        while (parts.hasNext()) {
            chain.set(suffixed(chain.take(), parts));
        }
        return chain.finish();
    }

    private Expr primary(Cursor parts) {
        Token token = parts.nextToken();
        int position = token.getStartIndex();
        return switch (token.getType()) {
            case NAME -> variable(token);
            case THIS, SUPER, GLOBAL -> new Expr.Implicit(token.getType(), position);
            case DOT -> new Expr.Member(new Expr.Implicit(WITH, position), name(parts.nextToken()), position);
            case LPAREN -> enclosed(parts);
            case ANONYMOUS_FUNCTION -> new Expr.Function((Tjs2Parser.FunctionContext) parts.next(), position);
            case REGEX -> {
                String text = Literals.unifyLineEnds(token.getText());
                int end = text.lastIndexOf('/');
                yield new Expr.Regex(text.substring(1, end), text.substring(end + 1), position);
            }
            default -> new Expr.Literal(folding.literal(token), position);
        };
    }

    private Expr variable(Token token) {
        Declaration local = slots.compilation.names.at(token);
        return new Expr.Name(local == null ? name(token) : local.name(), local, token.getStartIndex());
    }

    private Expr suffixed(Expr operand, Cursor parts) {
        if (parts.peek() == Cursor.RULE) {
            ParserRuleContext arguments = (ParserRuleContext) parts.next();
            boolean named = operand instanceof Expr.Name || operand instanceof Expr.Member;
            int position = named ? operand.position() : arguments.start.getStartIndex();
            List<Expr> values = arguments instanceof ArgumentsContext
                    ? lists.elements(arguments)
                    : List.of(lists.literal(arguments));
            return new Expr.Call(operand, values, false, position);
        }
        Token token = parts.nextToken();
        return switch (token.getType()) {
            case DOT ->
                new Expr.Member(
                        operand, name(parts.nextToken()), parts.previous().getStartIndex());
            case LBRACKET -> new Expr.Index(operand, enclosed(parts), token.getStartIndex());
            default -> new Expr.Postfix(token.getType(), operand, token.getStartIndex());
        };
    }

    /** Reads an expression and steps over the bracket that closes it. */
    Expr enclosed(Cursor parts) {
        Expr inner = read((ExpressionContext) parts.next());
        parts.next();
        return inner;
    }

    Slots slots() {
        return slots;
    }

    /** Names are interned, so that looking a member up mostly compares references. */
    static String name(Token token) {
        return token.getText().intern();
    }
}
