package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.tree.IndexNodes;
import io.donguri.tjs2.tree.MemberNodes;
import io.donguri.tjs2.tree.NameNodes;
import io.donguri.tjs2.tree.OperatorNodes;
import io.donguri.tjs2.tree.RareOperation;
import io.donguri.tjs2.value.Operator;
import io.donguri.tjs2.value.Update;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;

/**
 * Lowers the operators whose operand is a place: assignments, {@code ++}, {@code --}, {@code <->}, {@code delete} and
 * {@code &}. A conditional or a comma expression is a place if its ends are.
 */
final class AssignmentLowering {
    private final ExpressionLowering expressions;
    private final Slots slots;

    AssignmentLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
        this.slots = expressions.slots;
    }

    Expression assign(Expr.Assignment assignment) {
        Expr target = assignment.target();
        Operator operator = assignment.operator();
        int position = assignment.position();
        if (target instanceof Expr.Conditional || target instanceof Expr.Sequence) {
            List<Expr> ahead = new ArrayList<>();
            Expr value = hold(assignment.value(), ahead);
            Expr each = Expr.atEachEnd(target, end -> new Expr.Assignment(end, operator, value, position));
            return expressions.value(new Expr.Sequence(ahead, each, position));
        }
        return operator == null
                ? store(target, assignment.value(), position)
                : update(target, operator, assignment.value(), position);
    }

    private Expression store(Expr target, Expr value, int position) {
        int slot = expressions.local(target);
        if (slot != Slots.NO_SLOT) {
            Expression node = expressions.value(value);
            slots.noteWrite(slot);
            return new Expressions.WriteLocal(slot, node);
        }
        if (target instanceof Expr.Name name) {
            return new NameNodes.WriteName(expressions.value(value), cache(name), cache(name), name.position());
        }
        if (target instanceof Expr.Prefix prefix && prefix.operator() == AMPERSAND) {
            return storeInSlot(prefix.operand(), value, position);
        }
        if (target instanceof Expr.Prefix prefix && prefix.operator() == STAR) {
            return new Operands(expressions)
                    .value(value)
                    .value(prefix.operand())
                    .apply(RareOperation.WRITE_PROPERTY, position);
        }
        if (!ExpressionLowering.isAccess(target)) {
            requireIgnorable(target, position);
            List<Expr> ahead = new ArrayList<>();
            Expr result = hold(value, ahead);
            ahead.add(target);
            return expressions.value(new Expr.Sequence(ahead, result, position));
        }
        Operands operands = expressions.addOperandsOf(target, new Operands(expressions).value(value));
        Expression[] nodes = operands.nodes();
        return operands.finish(
                target instanceof Expr.Member member
                        ? new MemberNodes.WriteMember(
                                nodes[0], nodes[1], new SlotCache(member.name()), target.position())
                        : new IndexNodes.WriteIndex(nodes[0], nodes[1], nodes[2], target.position()));
    }

    /** {@code &target = value}. */
    private Expression storeInSlot(Expr target, Expr value, int position) {
        if (ExpressionLowering.isAccess(target)) {
            return expressions
                    .addOperandsOf(target, new Operands(expressions).value(value))
                    .apply(RareOperation.WRITE_SLOT, target.position());
        }
        if (target instanceof Expr.Name name && expressions.local(name) == Slots.NO_SLOT) {
            return new NameNodes.DefineName(expressions.value(value), cache(name), name.position());
        }
        throw noSlot(position);
    }

    private Expression update(Expr target, Update update, Expr operand, int position) {
        int slot = expressions.local(target);
        if (slot != Slots.NO_SLOT) {
            return updateLocal(slot, update, operand, position);
        }
        if (target instanceof Expr.Name name) {
            return new NameNodes.UpdateName(
                    expressions.value(operand), cache(name), cache(name), update, name.position());
        }
        Operands operands = new Operands(expressions).value(operand);
        if (target instanceof Expr.Prefix prefix && prefix.operator() == STAR) {
            Expression[] nodes = operands.value(prefix.operand()).nodes();
            return operands.finish(new OperatorNodes.UpdateProperty(nodes[0], nodes[1], update, position));
        }
        if (!ExpressionLowering.isAccess(target)) {
            requireIgnorable(target, position);
            return new Expressions.After(new Statements.Discard(operands.nodes()[0]), expressions.value(target));
        }
        Expression[] nodes = expressions.addOperandsOf(target, operands).nodes();
        return operands.finish(
                target instanceof Expr.Member member
                        ? new MemberNodes.UpdateMember(
                                nodes[0], nodes[1], new SlotCache(member.name()), update, target.position())
                        : new IndexNodes.UpdateIndex(nodes[0], nodes[1], nodes[2], update, target.position()));
    }

    private Expression updateLocal(int slot, Update update, Expr operand, int position) {
        Expression node = expressions.value(operand);
        slots.noteWrite(slot);
        return new Expressions.WriteLocal(
                slot, new OperatorNodes.Updated(node, new Expressions.ReadLocal(slot), update, position));
    }

    /** Prefix {@code ++}, {@code --}, {@code delete} and {@code &}. */
    Expression prefix(Expr.Prefix prefix) {
        Expr target = prefix.operand();
        int operator = prefix.operator();
        int position = prefix.position();
        if (target instanceof Expr.Conditional || target instanceof Expr.Sequence) {
            return expressions.value(Expr.atEachEnd(target, end -> new Expr.Prefix(operator, end, position)));
        }
        if (target instanceof Expr.Binary pair && pair.operator() == INCONTEXTOF) {
            Expr object = new Expr.Prefix(operator, pair.left(), position);
            return expressions.value(new Expr.Binary(INCONTEXTOF, object, pair.right(), pair.position()));
        }
        if (operator == INCREMENT || operator == DECREMENT) {
            return update(target, Update.STEP, step(operator, position), position);
        }
        boolean deletes = operator == DELETE;
        if (ExpressionLowering.isAccess(target)) {
            return expressions
                    .operandsOf(target)
                    .apply(deletes ? RareOperation.DELETE_MEMBER : RareOperation.READ_SLOT, target.position());
        }
        if (!(target instanceof Expr.Name name)) {
            requireIgnorable(target, position);
            return expressions.value(target);
        }
        if (expressions.local(name) == Slots.NO_SLOT) {
            return ExpressionLowering.primitive(
                    deletes ? RareOperation.DELETE_NAME : RareOperation.READ_NAMED_SLOT,
                    name.position(),
                    new Expressions.Constant(name.name()));
        }
        if (!deletes) {
            throw noSlot(position);
        }
        // Deleting a local only ends its scope, which the resolver has seen to.
        return new Expressions.Constant(Values.TRUE);
    }

    /** Postfix {@code ++} or {@code --} whose value is used. A member is read twice, so a getter runs twice. */
    Expression stepAfter(Expr.Postfix postfix) {
        Expr target = postfix.operand();
        int operator = postfix.operator();
        int position = postfix.position();
        int slot = expressions.local(target);
        if (slot != Slots.NO_SLOT) {
            int old = slots.temporary();
            Statement stepping = Statements.sequence(
                    Statements.store(old, new Expressions.ReadLocal(slot)),
                    new Statements.Discard(updateLocal(slot, Update.STEP, step(operator, position), position)));
            return new Expressions.After(stepping, new Expressions.ReadLocal(old));
        }
        if (target instanceof Expr.Conditional || target instanceof Expr.Sequence) {
            return expressions.value(Expr.atEachEnd(target, end -> new Expr.Postfix(operator, end, position)));
        }
        List<Expr> steps = new ArrayList<>();
        Expr place;
        if (target instanceof Expr.Member member) {
            place = new Expr.Member(keep(member.object(), steps), member.name(), member.position());
        } else if (target instanceof Expr.Index index) {
            place = new Expr.Index(hold(index.object(), steps), keep(index.key(), steps), index.position());
        } else if (target instanceof Expr.Prefix prefix && prefix.operator() == STAR) {
            place = new Expr.Prefix(STAR, keep(prefix.operand(), steps), prefix.position());
        } else if (target instanceof Expr.Name) {
            place = target;
        } else {
            requireIgnorable(target, position);
            return expressions.value(target);
        }
        Expr old = keep(place, steps);
        steps.add(new Expr.Prefix(operator, place, position));
        return expressions.value(new Expr.Sequence(steps, old, position));
    }

    /** Each side is evaluated twice, to be read and to be written. */
    Statement swap(Expr.Binary swap) {
        List<Expr> steps = new ArrayList<>();
        Expr left = keep(swap.left(), steps);
        Expr right = hold(swap.right(), steps);
        steps.add(new Expr.Assignment(swap.left(), null, right, swap.position()));
        Expr last = new Expr.Assignment(swap.right(), null, left, swap.position());
        return expressions.effect(new Expr.Sequence(steps, last, swap.position()));
    }

    /** Adds a step that evaluates the expression, and gives the temporary that then holds it. */
    private Expr keep(Expr expr, List<Expr> steps) {
        Expr temporary = new Expr.Temporary(slots.temporary(), expr.position());
        steps.add(new Expr.Assignment(temporary, null, expr, expr.position()));
        return temporary;
    }

    /** Like {@link #keep}, but a value that is left in a local stays there, to be read late: see {@link Operands}. */
    private Expr hold(Expr expr, List<Expr> steps) {
        int local = expressions.localHolding(expr);
        if (local == Slots.NO_SLOT) {
            return keep(expr, steps);
        }
        steps.add(expr);
        return new Expr.Temporary(local, expr.position());
    }

    private static Expr step(int operator, int position) {
        return new Expr.Literal(operator == INCREMENT ? 1L : -1L, position);
    }

    private static SlotCache cache(Expr.Name name) {
        return new SlotCache(name.name());
    }

    /** The reference lets a few things stand for a place and then changes nothing: {@code f() = 1} only calls f. */
    private void requireIgnorable(Expr target, int position) {
        if (!(target instanceof Expr.Call
                || target instanceof Expr.Regex
                || target instanceof Expr.ArrayLiteral
                || target instanceof Expr.DictionaryLiteral
                || (target instanceof Expr.Binary binary
                        && (binary.operator() == INSTANCEOF || binary.operator() == INCONTEXTOF)))) {
            throw slots.compilation.error("this operator needs a variable, a member or an element", position);
        }
    }

    private SyntaxError noSlot(int position) {
        return slots.compilation.error("'&' needs a member or an element", position);
    }
}
