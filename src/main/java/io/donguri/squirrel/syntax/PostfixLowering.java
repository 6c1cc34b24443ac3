package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.ArgumentsContext;
import io.donguri.squirrel.syntax.SquirrelParser.CallContext;
import io.donguri.squirrel.syntax.SquirrelParser.FieldContext;
import io.donguri.squirrel.syntax.SquirrelParser.IndexContext;
import io.donguri.squirrel.syntax.SquirrelParser.PostfixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrefixContext;
import io.donguri.squirrel.syntax.SquirrelParser.RawCallContext;
import io.donguri.squirrel.syntax.SquirrelParser.SuffixContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.squirrel.tree.CallNodes.Resume;
import io.donguri.squirrel.tree.MemberNodes.SetIndex;
import io.donguri.squirrel.tree.OperatorNodes.BoolOf;
import io.donguri.squirrel.tree.OperatorNodes.Unary;
import io.donguri.squirrel.tree.UnaryOperation;
import io.donguri.squirrel.tree.VariableNodes.ReadBase;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.Assignments.Write;
import io.donguri.tree.Conditions.Not;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements.Discard;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Lowers prefix operators, and an operand with its chain of members, indexes and calls. */
final class PostfixLowering {
    private final FunctionLowering function;
    private final Slots slots;

    PostfixLowering(FunctionLowering function) {
        this.function = function;
        this.slots = function.slots;
    }

    Operand unary(UnaryContext unary) {
        if (unary instanceof PrefixContext prefix) {
            Operand inner = unary(prefix.unary());
            int type = prefix.op.getType();
            boolean steps = type == SquirrelLexer.INCREMENT || type == SquirrelLexer.DECREMENT;
            boolean takesAnyValue = steps && function.compilation.isV2 && prefix.stop.getType() != SquirrelLexer.PARENT;
            Expression result = prefix(prefix.op, takesAnyValue ? asPlace(inner) : inner);
            return steps && !function.compilation.isV2 ? Operand.Assigned.of(inner, result) : new Operand.Plain(result);
        }
        PostfixContext postfix = (PostfixContext) unary;
        Operand operand = postfix.getChildCount() == 1 ? primary(postfix) : chain(postfix);
        if (postfix.op == null) {
            return operand;
        }
        return new Places.Stepped(
                stepped(operand, postfix.op), amount(postfix.op), function, Compilation.at(postfix.op));
    }

    private Expression prefix(Token operator, Operand operand) {
        int at = Compilation.at(operator);
        return switch (operator.getType()) {
            case SquirrelLexer.MINUS -> function.compilation.numbers.negate(operand.value(), at);
            case SquirrelLexer.NOT -> new BoolOf(new Not(operand.condition()));
            case SquirrelLexer.BIT_NOT -> new Unary(UnaryOperation.COMPLEMENT, operand.value(), at);
            case SquirrelLexer.TYPEOF -> new Unary(UnaryOperation.TYPEOF, operand.value(), at);
            case SquirrelLexer.CLONE -> new Unary(UnaryOperation.CLONE, operand.value(), at);
            case SquirrelLexer.RESUME -> new Resume(operand.value(), false, at);
            case SquirrelLexer.DELETE -> {
                if (!(operand instanceof Places.Member member)) {
                    throw new SyntaxError(
                            "only a slot can be deleted, not a local variable or an expression", Ranges.of(operator));
                }
                yield member.delete();
            }
            default ->
                Places.update(
                        stepped(operand, operator),
                        ArithmeticOperator.ADD,
                        new Constant(amount(operator)),
                        function,
                        at);
        };
    }

    private static Places.Place asPlace(Operand operand) {
        if (operand instanceof Operand.Local parenthesized) {
            return new Places.Named(parenthesized.variable());
        }
        return operand instanceof Places.Place place ? place : new Places.Copy(operand.value());
    }

    private static long amount(Token operator) {
        return operator.getType() == SquirrelLexer.INCREMENT ? 1 : -1;
    }

    private static Places.Place stepped(Operand operand, Token operator) {
        if (operand instanceof Places.Place place) {
            return place;
        }
        throw new SyntaxError("'" + operator.getText() + "' needs a variable or a slot", Ranges.of(operator));
    }

    private Operand primary(PostfixContext postfix) {
        return function.primaries.visit(postfix.getChild(0));
    }

    private Operand chain(PostfixContext postfix) {
        int end = postfix.getChildCount() - (postfix.op == null ? 0 : 1);
        Operand operand = primary(postfix);
        int position = Compilation.at(postfix);
        int first = 1;
        if (operand instanceof PrimaryLowering.EnumName name && first < end) {
            operand = name.member((SuffixContext) postfix.getChild(first++));
        }
        Chain chain = new Chain(slots);
        for (int i = first; i < end; i++) {
            SuffixContext suffix = (SuffixContext) postfix.getChild(i);
            if (suffix instanceof CallContext call) {
                boolean onMember = operand instanceof Places.Member;
                operand = call(onMember ? operand : chain.extend(operand), call.arguments(), position);
                continue;
            }
            // The last link must stay a place, so what was stored goes before its target.
            Operand target = chain.extend(operand);
            position = suffix instanceof FieldContext ? Compilation.at(suffix.stop) : Compilation.at(suffix);
            operand = member(i == end - 1 ? chain.finish(target) : target, suffix, position);
        }
        return chain.finish(operand);
    }

    private Operand member(Operand target, SuffixContext suffix, int position) {
        LateOperand late = new LateOperand(target);
        Operand key;
        if (suffix instanceof IndexContext index) {
            key = function.expressions.operand(index.expression());
        } else if (((FieldContext) suffix).name() == null) {
            return new Operand.Plain(new Unary(UnaryOperation.PARENT, late.value(), position));
        } else {
            key = new Operand.Plain(new Constant(suffix.stop.getText()));
        }
        Places.Member member = new Places.Member(function, late, new LateOperand(key), position);
        // base.f() is called on this, and base.x cannot be assigned.
        return late.value() instanceof ReadBase ? new Operand.Plain(member.value()) : member;
    }

    private Operand call(Operand callee, ArgumentsContext list, int position) {
        if (callee instanceof Places.Member member) {
            Operand.Call head = member.withoutArguments();
            List<Expression> arguments = function.expressions.values(list.expression());
            return initialized(new Operand.Call(head.callee(), head.self(), arguments, head.position()), list);
        }
        LateOperand late = new LateOperand(callee);
        List<Expression> arguments = new ArrayList<>(function.expressions.values(list.expression()));
        boolean readLate = false;
        for (Expression argument : arguments) {
            readLate |= late.isChangedBy(argument);
        }
        List<Statement> before = new ArrayList<>();
        Expression called = readLate ? late.pinned(slots, before) : late.value();
        for (int i = 0; readLate && i < arguments.size(); i++) {
            arguments.set(i, LateOperand.save(arguments.get(i), slots, before));
        }
        Expression self = function.self().value();
        return initialized(new Operand.Call(LateOperand.after(before, called), self, arguments, position), list);
    }

    Operand rawCall(RawCallContext call) {
        ArgumentsContext list = call.arguments();
        int position = Compilation.at(call);
        List<Expression> all = function.expressions.values(list.expression());
        if (all.size() < 2) {
            throw new SyntaxError("rawcall needs at least the function and its 'this'", Ranges.of(call));
        }
        return initialized(new Operand.Call(all.get(0), all.get(1), all.subList(2, all.size()), position), list);
    }

    /** {@code f() { key = value }} assigns to the call's result. */
    private Operand initialized(Operand call, ArgumentsContext list) {
        if (list.initializer() == null) {
            return call;
        }
        List<Statement> steps = new ArrayList<>();
        Expression result = LateOperand.save(call.value(), slots, steps);
        steps.addAll(slots.each(list.initializer().assignment(), assignment -> {
            Expression key = assignment.name() != null
                    ? new Constant(assignment.name().getText())
                    : function.expressions.operand(assignment.sequence()).value();
            Expression value = function.expressions.value(assignment.expression());
            return new Discard(new SetIndex(result, key, value, Write.PLAIN, Compilation.at(assignment)));
        }));
        return new Operand.Plain(LateOperand.after(steps, result));
    }
}
