package io.donguri.parsing.model;

import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Groups a flat list of operands and binary operators, all of which bind to the left. */
public final class Infixes {
    private record Waiting(
            Syntax left,
            Token operator,
            int precedence,
            @Nullable Waiting below) {}

    private @Nullable Waiting waiting;
    private Syntax operand;

    public Infixes(Syntax first) {
        operand = first;
    }

    /** A higher precedence binds tighter. */
    public void add(Token operator, int precedence, Syntax right) {
        reduce(precedence);
        waiting = new Waiting(operand, operator, precedence, waiting);
        operand = right;
    }

    public Syntax finish() {
        reduce(0);
        return operand;
    }

    private void reduce(int precedence) {
        for (; waiting != null && waiting.precedence >= precedence; waiting = waiting.below) {
            operand = SyntaxNodes.infix(Syntax.Kind.BINARY, waiting.left, waiting.operator, operand);
        }
    }
}
