package io.donguri.tjs2.syntax;

import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.tree.CallNodes;
import io.donguri.tjs2.tree.RareOperation;
import io.donguri.tjs2.value.Library;
import io.donguri.tree.Body;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lowers calls and {@code new}. */
final class CallLowering {
    private enum Form {
        VALUE,
        NAME,
        MEMBER,
        NEW
    }

    private final ExpressionLowering expressions;
    private final Slots slots;

    CallLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
        this.slots = expressions.slots;
    }

    Expression lower(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        boolean spreads = false;
        Operands operands = new Operands(expressions);
        for (Expr argument : arguments) {
            spreads |= addArgument(argument, operands);
        }
        Form form = addCallee(call, operands);
        Expression[] nodes = operands.nodes();
        int count = arguments.size();
        boolean direct = !spreads
                && count <= Body.DIRECT_ARGUMENTS
                && !(form == Form.MEMBER && call.callee() instanceof Expr.Index);
        if (direct) {
            return operands.finish(directCall(call, form, nodes));
        }
        Expression list = argumentArray(call, Arrays.asList(nodes).subList(0, count), spreads);
        int position = call.position();
        if (form == Form.MEMBER) {
            return operands.finish(new CallNodes.CallMemberWithList(list, nodes[count], nodes[count + 1], position));
        }
        Expression callee = form == Form.NAME
                ? ExpressionLowering.primitive(RareOperation.FIND_METHOD, position, nodes[count])
                : nodes[count];
        return operands.finish(new CallNodes.CallWithList(list, callee, form == Form.NEW, position));
    }

    /** Tells whether the argument stands for any number of values. */
    private boolean addArgument(Expr argument, Operands operands) {
        if (argument instanceof Expr.Spread spread) {
            operands.node(
                    spread.array() == null
                            ? new CallNodes.OwnArguments(slots.argumentsSlot(), slots.firstUnnamedArgument)
                            : new CallNodes.Spread(expressions.value(spread.array()), spread.position()));
            return true;
        }
        if (argument instanceof Expr.AllArguments) {
            if (slots.kind != Slots.Kind.FUNCTION && slots.kind != Slots.Kind.ANONYMOUS) {
                throw slots.compilation.error("'...' works only inside a function", argument.position());
            }
            operands.node(new CallNodes.OwnArguments(slots.argumentsSlot(), 0));
            return true;
        }
        operands.value(argument);
        return false;
    }

    private Form addCallee(Expr.Call call, Operands operands) {
        Expr callee = call.callee();
        if (!call.construct()) {
            if (callee instanceof Expr.Name name && expressions.local(name) == Slots.NO_SLOT) {
                operands.node(new Expressions.Constant(name.name()));
                return Form.NAME;
            }
            if (ExpressionLowering.isAccess(callee) && !startsWithDot(callee)) {
                expressions.addOperandsOf(callee, operands);
                return Form.MEMBER;
            }
        }
        operands.value(callee);
        return call.construct() ? Form.NEW : Form.VALUE;
    }

    /** {@code .f()} reads the member and then calls it, so the object of {@code with} is not its context. */
    private static boolean startsWithDot(Expr callee) {
        return callee instanceof Expr.Member member
                && member.object() instanceof Expr.Implicit implicit
                && implicit.keyword() == Tjs2Lexer.WITH;
    }

    private Expression directCall(Expr.Call call, Form form, Expression[] nodes) {
        int count = call.arguments().size();
        int position = call.position();
        Expression[] four = Expressions.four(Arrays.asList(nodes).subList(0, count), Expressions.VOID);
        Expression a = four[0];
        Expression b = four[1];
        Expression c = four[2];
        Expression d = four[3];
        if (form == Form.NAME) {
            String name = ((Expr.Name) call.callee()).name();
            return new CallNodes.CallName(count, a, b, c, d, new SlotCache(name), new SlotCache(name), position);
        }
        if (form == Form.MEMBER) {
            String name = ((Expr.Member) call.callee()).name();
            Library library = slots.compilation.library;
            return new CallNodes.CallMember(
                    count,
                    a,
                    b,
                    c,
                    d,
                    nodes[count],
                    new SlotCache(name),
                    library == null ? null : library.stringMethod(name),
                    position);
        }
        return form == Form.VALUE
                ? new CallNodes.CallValue(count, a, b, c, d, nodes[count], position)
                : new CallNodes.New(count, a, b, c, d, nodes[count], position);
    }

    private static Expression argumentArray(Expr.Call call, List<Expression> arguments, boolean spreads) {
        if (!spreads) {
            return Expressions.array(arguments);
        }
        if (arguments.size() == 1) {
            return arguments.get(0);
        }
        if (call.arguments().get(0) instanceof Expr.AllArguments) {
            // What follows '...' is evaluated but not passed.
            Statement rest = new Statements.Discard(Expressions.array(arguments.subList(1, arguments.size())));
            return new Expressions.After(rest, arguments.get(0));
        }
        List<Boolean> spread = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            spread.add(argument instanceof Expr.Spread);
        }
        return new CallNodes.Join(Expressions.array(arguments), spread, call.position());
    }
}
