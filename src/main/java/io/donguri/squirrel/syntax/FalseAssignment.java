package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.BinaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.IdentifierContext;
import io.donguri.squirrel.syntax.SquirrelParser.PostfixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrefixContext;
import io.donguri.squirrel.syntax.SquirrelParser.RootContext;
import io.donguri.squirrel.syntax.SquirrelParser.SuffixContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.squirrel.value.Table;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Statements.Discard;
import io.donguri.tree.Statements.Throw;
import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * Lowers an assignment to something that is no place, as in {@code !ready && funds = 0}.
 *
 * <p>Squirrel 2.2 looks only at how the left side ends, and scripts with this slip are in use. If it ends in a variable,
 * the result of the operation is assigned, which nothing else sees. If it ends in a slot, the reference mixes up its
 * operands and fails, but only when that line runs. Of all this Squirrel 3 still takes {@code a++ = 1}.
 */
final class FalseAssignment {
    private static final String NO_PLACE = "only a variable or a slot can be assigned, not an expression or a constant";

    private enum Ending {
        LOCAL,
        /** A constant or a free variable, which only a compound assignment may follow. */
        READ_ONLY,
        SLOT,
        OTHER
    }

    private final FunctionLowering function;

    FalseAssignment(FunctionLowering function) {
        this.function = function;
    }

    Expression lower(BinaryContext leftSide, Operand left, Token operator, ExpressionContext rightSide) {
        int type = operator.getType();
        int position = Compilation.at(operator);
        Ending ending = ending(leftSide);
        if (ending == Ending.OTHER
                || (ending != Ending.SLOT && type == SquirrelLexer.NEW_SLOT)
                || (ending == Ending.READ_ONLY && type == SquirrelLexer.ASSIGN)) {
            throw new SyntaxError(NO_PLACE, Ranges.of(operator));
        }
        Expression result = left.value();
        Expression value = function.expressions.value(rightSide);
        if (ending == Ending.SLOT) {
            return new After(new Throw(new Constant(NO_PLACE), position), Expressions.NULL);
        }
        return type == SquirrelLexer.ASSIGN
                ? new After(new Discard(result), value)
                : function.compilation.numbers.arithmetic(
                        OperatorLowering.arithmetic(type), result, value, false, position);
    }

    private Ending ending(BinaryContext leftSide) {
        UnaryContext last = (UnaryContext) leftSide.getChild(leftSide.getChildCount() - 1);
        if (!function.compilation.isV2) {
            boolean isStep = leftSide.getChildCount() == 1 && last instanceof PostfixContext step && step.op != null;
            return isStep ? ending((PostfixContext) last) : Ending.OTHER;
        }
        while (last instanceof PrefixContext prefix) {
            int type = prefix.op.getType();
            if (type == SquirrelLexer.INCREMENT || type == SquirrelLexer.DECREMENT || type == SquirrelLexer.DELETE) {
                return Ending.OTHER;
            }
            last = prefix.unary();
        }
        return ending((PostfixContext) last);
    }

    private Ending ending(PostfixContext operand) {
        List<SuffixContext> suffixes = operand.suffix();
        Ending ending = suffixes.isEmpty() ? primary(operand) : suffixed(operand, suffixes);
        return operand.op != null && ending != Ending.LOCAL ? Ending.OTHER : ending;
    }

    private Ending primary(PostfixContext operand) {
        if (!(operand.primary() instanceof IdentifierContext name)) {
            return operand.start.getType() == SquirrelLexer.THIS
                    ? Ending.LOCAL
                    : operand.primary() instanceof RootContext root && root.name() != null ? Ending.SLOT : Ending.OTHER;
        }
        Declaration declaration = function.compilation.names.at(name.start);
        if (declaration != null && declaration.kind().isVariable()) {
            return function.slots.variable(declaration).isOwn() ? Ending.LOCAL : Ending.READ_ONLY;
        }
        return function.primaries.constantNamed(name) != null ? Ending.READ_ONLY : Ending.SLOT;
    }

    private Ending suffixed(PostfixContext operand, List<SuffixContext> suffixes) {
        SuffixContext last = suffixes.get(suffixes.size() - 1);
        if (last instanceof SquirrelParser.CallContext || last.stop.getType() == SquirrelLexer.PARENT) {
            return Ending.OTHER;
        }
        boolean isEnumMember = suffixes.size() == 1
                && operand.primary() instanceof IdentifierContext name
                && function.primaries.constantNamed(name) instanceof Table;
        return isEnumMember ? Ending.READ_ONLY : Ending.SLOT;
    }
}
