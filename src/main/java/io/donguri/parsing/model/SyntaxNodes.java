package io.donguri.parsing.model;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that both languages build alike. */
public final class SyntaxNodes {
    private SyntaxNodes() {}

    public static Syntax node(Kind kind, ParserRuleContext rule, Syntax... children) {
        return new Syntax(kind, rule.start.getStartIndex(), Ranges.end(rule.stop), children);
    }

    public static Syntax node(Kind kind, ParserRuleContext rule, List<Syntax> children) {
        return node(kind, rule, children.toArray(new Syntax[0]));
    }

    public static Syntax node(Kind kind, Range range, List<Syntax> children) {
        return new Syntax(kind, range.start(), range.end(), children.toArray(new Syntax[0]));
    }

    /** A node that begins with its first child. */
    public static Syntax extending(Kind kind, int end, Syntax... children) {
        return new Syntax(kind, children[0].start(), end, children);
    }

    public static Syntax prefixed(Kind kind, Token operator, Syntax operand) {
        return named(new Syntax(kind, operator.getStartIndex(), operand.end(), operand), operator);
    }

    public static Syntax infix(Kind kind, Syntax left, Token operator, Syntax right) {
        return named(extending(kind, right.end(), left, right), operator);
    }

    public static Syntax leaf(Kind kind, Token token) {
        return named(new Syntax(kind, token.getStartIndex(), Ranges.end(token)), token);
    }

    public static Syntax absent() {
        return new Syntax(Kind.ABSENT, 0, 0);
    }

    public static Syntax named(Syntax node, Token word) {
        return node.name(word.getText(), word.getStartIndex(), Ranges.end(word));
    }

    /** Gives the node the name of another, which it stands in for. */
    public static Syntax namedLike(Syntax node, Syntax other) {
        return node.name(
                other.text(), other.textRange().start(), other.textRange().end());
    }

    public static Syntax string(Token token) {
        String text = token.getText();
        int quote = text.startsWith("@") ? 2 : 1;
        int end = Ranges.end(token);
        return new Syntax(Kind.STRING, token.getStartIndex(), end)
                .name(text.substring(quote, text.length() - 1), token.getStartIndex() + quote, end - 1);
    }

    /** {@code object[key]}, which is a member like any other if the key is a string. */
    public static Syntax indexed(Syntax object, Syntax key, int end) {
        return key.is(Kind.STRING)
                ? namedLike(extending(Kind.MEMBER, end, object), key)
                : extending(Kind.INDEX, end, object, key);
    }

    public static Syntax slot(ParserRuleContext rule, Token name, Syntax value) {
        return named(node(Kind.DEFINITION, rule, absent(), value), name);
    }

    /** A slot whose key is computed. */
    public static Syntax entry(ParserRuleContext rule, Syntax key, Syntax value) {
        return key.is(Kind.STRING)
                ? namedLike(node(Kind.DEFINITION, rule, absent(), value), key)
                : node(Kind.ENTRY, rule, key, value);
    }

    public static <T> List<Syntax> each(List<T> rules, Function<T, Syntax> build) {
        List<Syntax> nodes = new ArrayList<>(rules.size());
        for (T rule : rules) {
            nodes.add(build.apply(rule));
        }
        return nodes;
    }

    public static <T> Syntax optional(@Nullable T rule, Function<T, Syntax> build) {
        return rule == null ? absent() : build.apply(rule);
    }
}
