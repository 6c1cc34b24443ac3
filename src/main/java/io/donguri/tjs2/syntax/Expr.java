package io.donguri.tjs2.syntax;

import io.donguri.parsing.names.Declaration;
import io.donguri.tjs2.value.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An expression with precedence applied and literals folded. It exists only while one statement is lowered: how an
 * expression turns into nodes depends on whether it is read, tested, assigned to or thrown away.
 *
 * <p>An {@code int} named {@code operator} is a token type of the lexer.
 */
sealed interface Expr {
    int position();

    /** Replaces each result of a conditional, or the last part of a comma expression. */
    static Expr atEachEnd(Expr expr, UnaryOperator<Expr> replacement) {
        if (expr instanceof Sequence sequence) {
            return new Sequence(sequence.effects, replacement.apply(sequence.last), sequence.position);
        }
        Conditional conditional = (Conditional) expr;
        List<Expr> results = new ArrayList<>(conditional.results);
        results.replaceAll(replacement);
        return new Conditional(conditional.tests, conditional.questionMarks, results, conditional.position);
    }

    record Literal(Object value, int position) implements Expr {}

    /** A bare name, and the local that it refers to, if any. */
    record Name(String name, @Nullable Declaration local, int position) implements Expr {}

    /** {@code this}, {@code super} or {@code global}; or, for a leading dot, the object of {@code with}. */
    record Implicit(int keyword, int position) implements Expr {}

    /** A frame slot that holds a value for later steps of the same expression. */
    record Temporary(int slot, int position) implements Expr {}

    record Member(Expr object, String name, int position) implements Expr {}

    record Index(Expr object, Expr key, int position) implements Expr {}

    record Call(Expr callee, List<Expr> arguments, boolean construct, int position) implements Expr {}

    /** {@code array*}, or a bare {@code *} if there is no array. */
    record Spread(@Nullable Expr array, int position) implements Expr {}

    /** {@code ...} as the first argument. */
    record AllArguments(int position) implements Expr {}

    record Prefix(int operator, Expr operand, int position) implements Expr {}

    record Postfix(int operator, Expr operand, int position) implements Expr {}

    record Binary(int operator, Expr left, Expr right, int position) implements Expr {}

    /** {@code target = value}, or a compound assignment if there is an operator. */
    record Assignment(Expr target, @Nullable Operator operator, Expr value, int position) implements Expr {}

    /** {@code a ? x : b ? y : z}, with one more result than tests. */
    record Conditional(List<Expr> tests, List<Integer> questionMarks, List<Expr> results, int position)
            implements Expr {}

    record Sequence(List<Expr> effects, Expr last, int position) implements Expr {}

    record ArrayLiteral(List<Expr> elements, int position) implements Expr {}

    /** Keys and values alternate. */
    record DictionaryLiteral(List<Expr> entries, int position) implements Expr {}

    record Regex(String pattern, String flags, int position) implements Expr {}

    record Function(Tjs2Parser.FunctionContext source, int position) implements Expr {}

    record ConstantContainer(Tjs2Parser.ConstantContext source, int position) implements Expr {}
}
