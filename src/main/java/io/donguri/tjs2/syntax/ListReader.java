package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.syntax.Tjs2Parser.ArgumentContext;
import io.donguri.tjs2.syntax.Tjs2Parser.DictionaryContext;
import io.donguri.tjs2.syntax.Tjs2Parser.EntryContext;
import io.donguri.tjs2.syntax.Tjs2Parser.InterpolationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Reads the expressions that hold lists: arguments, arrays, dictionaries and interpolated strings. */
final class ListReader {
    private final ExpressionReader expressions;
    private final Folding folding;

    ListReader(ExpressionReader expressions, Folding folding) {
        this.folding = folding;
        this.expressions = expressions;
    }

    Expr literal(ParserRuleContext literal) {
        int position = literal.start.getStartIndex();
        return switch (literal.getRuleIndex()) {
            case Tjs2Parser.RULE_array -> new Expr.ArrayLiteral(elements(literal), position);
            case Tjs2Parser.RULE_dictionary ->
                new Expr.DictionaryLiteral(entries((DictionaryContext) literal), position);
            case Tjs2Parser.RULE_constant -> new Expr.ConstantContainer((Tjs2Parser.ConstantContext) literal, position);
            default -> interpolation((InterpolationContext) literal);
        };
    }

    /** The arguments of a call or the elements of an array. */
    List<Expr> elements(ParserRuleContext list) {
        List<Expr> elements = new ArrayList<>(list.getChildCount() / 2);
        if (list.getChildCount() == 2) {
            return elements;
        }
        Cursor parts = new Cursor(list);
        parts.next();
        while (parts.hasNext()) {
            elements.add(element(parts));
            parts.next();
        }
        return elements;
    }

    private Expr element(Cursor parts) {
        if (parts.peek() != Cursor.RULE) {
            int position = parts.previous().getStartIndex();
            return parts.accept(ELLIPSIS) ? new Expr.AllArguments(position) : new Expr.Literal(Nil.VOID, position);
        }
        ParserRuleContext element = (ParserRuleContext) parts.next();
        if (element instanceof OperationContext operation) {
            return expressions.read(operation);
        }
        OperationContext operation = ((ArgumentContext) element).operation();
        if (element.stop.getType() != SPREAD) {
            return expressions.read(operation);
        }
        Expr array = operation == null
                ? null
                : expressions.read(operation, Operators.MULTIPLICATIVE, "put what '*' spreads in parentheses");
        return new Expr.Spread(array, element.stop.getStartIndex());
    }

    private List<Expr> entries(DictionaryContext dictionary) {
        List<Expr> entries = new ArrayList<>(dictionary.getChildCount());
        Cursor parts = new Cursor(dictionary);
        while (parts.hasNext()) {
            if (parts.peek() == Cursor.RULE) {
                EntryContext entry = (EntryContext) parts.next();
                entries.add(key(entry));
                entries.add(expressions.read((OperationContext) entry.getChild(2)));
            } else if (parts.nextToken().getType() == COMMA && parts.accept(COMMA)) {
                throw new SyntaxError("expected a key but found ','", Ranges.of(parts.previous()));
            }
        }
        return entries;
    }

    private Expr key(EntryContext entry) {
        OperationContext key = (OperationContext) entry.getChild(0);
        if (((Token) entry.getChild(1).getPayload()).getType() == COMMA) {
            return expressions.read(key);
        }
        if (key.start.getType() != NAME || key.start.getTokenIndex() != key.stop.getTokenIndex()) {
            throw new SyntaxError("only a name can stand before ':'; write '=>' after any other key", Ranges.of(key));
        }
        return new Expr.Literal(ExpressionReader.name(key.start), key.start.getStartIndex());
    }

    private Expr interpolation(InterpolationContext string) {
        char quote = string.stop.getText().charAt(0);
        Cursor parts = new Cursor(string);
        Chain chain = new Chain(
                expressions.slots(), new Expr.Literal("", parts.nextToken().getStartIndex()));
        while (parts.peek() != INTERPOLATION_END) {
            Token token = parts.nextToken();
            int position = token.getStartIndex();
            Expr part = token.getType() == TEXT
                    ? new Expr.Literal(Literals.unescape(token.getText(), quote), position)
                    : expressions.enclosed(parts);
            // The left side is always a string, so adding converts the part.
            chain.set(folding.binary(PLUS, chain.take(), part, position));
        }
        return chain.finish();
    }
}
