package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.*;

import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.tree.IndexNodes;
import io.donguri.tjs2.tree.MemberNodes;
import io.donguri.tjs2.tree.NameNodes;
import io.donguri.tjs2.tree.OperatorNodes;
import io.donguri.tjs2.tree.RareOperation;
import io.donguri.tjs2.tree.Unary;
import io.donguri.tjs2.value.Operator;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;

/** Turns an {@link Expr} into nodes that give its value, test it, or only have its effect. */
final class ExpressionLowering {

    final Slots slots;
    final ExpressionReader reader;
    private final AssignmentLowering assignments;
    private final CallLowering calls;
    private final ConditionLowering conditions;
    private final LiteralLowering literals;

    /** Set inside {@code super}, where every name is a global. */
    private boolean globalsOnly;

    ExpressionLowering(Slots slots) {
        this.slots = slots;
        this.reader = new ExpressionReader(slots);
        this.assignments = new AssignmentLowering(this);
        this.calls = new CallLowering(this);
        this.conditions = new ConditionLowering(this);
        this.literals = new LiteralLowering(this);
    }

    static boolean hasValue(Expr expr) {
        if (expr instanceof Expr.Sequence sequence) {
            return hasValue(sequence.last());
        }
        if (expr instanceof Expr.Conditional conditional) {
            for (Expr result : conditional.results()) {
                if (!hasValue(result)) {
                    return false;
                }
            }
        }
        return !(expr instanceof Expr.Binary binary && (binary.operator() == IF || binary.operator() == SWAP));
    }

    Expression value(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return name(name);
        }
        if (expr instanceof Expr.Literal literal) {
            return new Expressions.Constant(Rope.flatten(literal.value()));
        }
        if (expr instanceof Expr.Member member) {
            return member(receiver(member.object()), member.name(), member.position());
        }
        if (expr instanceof Expr.Call call) {
            return calls.lower(call);
        }
        if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        }
        if (expr instanceof Expr.Assignment assignment) {
            return assignments.assign(assignment);
        }
        if (expr instanceof Expr.Index index) {
            Operands operands = operandsOf(index);
            Expression[] nodes = operands.nodes();
            return operands.finish(new IndexNodes.ReadIndex(nodes[0], nodes[1], index.position()));
        }
        if (expr instanceof Expr.Prefix prefix) {
            return prefix(prefix);
        }
        if (expr instanceof Expr.Postfix postfix) {
            return postfix.operator() == NOT
                    ? new OperatorNodes.ApplyUnary(Unary.EVALUATE, value(postfix.operand()), postfix.position())
                    : assignments.stepAfter(postfix);
        }
        if (expr instanceof Expr.Implicit implicit) {
            return implicit(implicit);
        }
        if (expr instanceof Expr.Conditional conditional) {
            return conditional(conditional);
        }
        if (expr instanceof Expr.Sequence sequence) {
            return new Expressions.After(effects(sequence.effects()), value(sequence.last()));
        }
        return expr instanceof Expr.Temporary temporary
                ? new Expressions.ReadLocal(temporary.slot())
                : literals.lower(expr);
    }

    /** The value of something whose member is wanted. {@code this} then needs no pairing with itself. */
    Expression receiver(Expr expr) {
        return expr instanceof Expr.Implicit implicit && implicit.keyword() == THIS ? Expressions.SELF : value(expr);
    }

    Condition test(Expr expr) {
        return conditions.test(expr);
    }

    private Condition branch(Expr.Conditional conditional, int index) {
        return slots.probes.branch(
                conditional.questionMarks().get(index), test(conditional.tests().get(index)));
    }

    Statement effect(Expr expr) {
        if (expr instanceof Expr.Call || (expr instanceof Expr.Postfix postfix && postfix.operator() == NOT)) {
            slots.noteUnusedResult(expr.position());
        } else if (expr instanceof Expr.Postfix postfix) {
            return effect(new Expr.Prefix(postfix.operator(), postfix.operand(), postfix.position()));
        } else if (expr instanceof Expr.Prefix prefix && prefix.operator() == NOT) {
            return effect(prefix.operand());
        } else if (expr instanceof Expr.Sequence sequence) {
            return Statements.sequence(effects(sequence.effects()), effect(sequence.last()));
        } else if (expr instanceof Expr.Conditional conditional) {
            return branches(conditional);
        } else if (expr instanceof Expr.Regex) {
            return Statements.NOTHING;
        } else if (expr instanceof Expr.Binary binary) {
            return switch (binary.operator()) {
                case IF ->
                    new Statements.If(
                            slots.probes.branch(binary.position(), test(binary.right())),
                            effect(binary.left()),
                            Statements.NOTHING);
                case SWAP -> assignments.swap(binary);
                // The reference drops both sides unevaluated.
                case INCONTEXTOF -> Statements.NOTHING;
                default -> new Statements.Discard(value(expr));
            };
        }
        return new Statements.Discard(value(expr));
    }

    private Statement effects(List<Expr> list) {
        List<Statement> statements = new ArrayList<>(list.size());
        for (Expr expr : list) {
            statements.add(effect(expr));
        }
        return Statements.sequence(statements);
    }

    /** The slot of a local or a temporary; {@link Slots#NO_SLOT} for anything else. */
    int local(Expr expr) {
        if (expr instanceof Expr.Temporary temporary) {
            return temporary.slot();
        }
        return expr instanceof Expr.Name name && name.local() != null ? slots.slotOf(name.local()) : Slots.NO_SLOT;
    }

    /** The local in which the expression leaves its value, as {@code n}, {@code ++n} and {@code (f(), n)} do. */
    int localHolding(Expr operand) {
        if (operand instanceof Expr.Assignment assignment) {
            return assignment.operator() == null ? localHolding(assignment.value()) : localAtEnd(assignment.target());
        }
        if (operand instanceof Expr.Prefix prefix
                && (prefix.operator() == INCREMENT || prefix.operator() == DECREMENT)) {
            return localAtEnd(prefix.operand());
        }
        return operand instanceof Expr.Sequence sequence ? localHolding(sequence.last()) : local(operand);
    }

    private int localAtEnd(Expr place) {
        return place instanceof Expr.Sequence sequence ? localAtEnd(sequence.last()) : local(place);
    }

    /** The object and the key of a member or an index. */
    Operands operandsOf(Expr access) {
        return addOperandsOf(access, new Operands(this));
    }

    Operands addOperandsOf(Expr access, Operands operands) {
        if (access instanceof Expr.Member member) {
            return operands.receiver(member.object()).node(new Expressions.Constant(member.name()));
        }
        Expr.Index index = (Expr.Index) access;
        return operands.receiver(index.object()).value(index.key());
    }

    static boolean isAccess(Expr expr) {
        return expr instanceof Expr.Member || expr instanceof Expr.Index;
    }

    static Expression primitive(RareOperation primitive, int position, Expression... operands) {
        return new OperatorNodes.ApplyRare(
                primitive,
                operands[0],
                operands.length > 1 ? operands[1] : Expressions.VOID,
                operands.length > 2 ? operands[2] : Expressions.VOID,
                position);
    }

    private Expression name(Expr.Name name) {
        int slot = local(name);
        if (slot != Slots.NO_SLOT) {
            return new Expressions.ReadLocal(slot);
        }
        return globalsOnly
                ? member(new NameNodes.GlobalObject(), name.name(), name.position())
                : new NameNodes.ReadName(new SlotCache(name.name()), new SlotCache(name.name()), name.position());
    }

    private static Expression member(Expression target, String name, int position) {
        return name.equals("length")
                ? new MemberNodes.ReadLength(target, new SlotCache(name), position)
                : new MemberNodes.ReadMember(target, new SlotCache(name), name.equals("count"), position);
    }

    private Expression implicit(Expr.Implicit implicit) {
        if (implicit.keyword() == THIS) {
            return new NameNodes.This();
        }
        if (implicit.keyword() == SUPER) {
            return superclass(implicit.position());
        }
        return implicit.keyword() == WITH && slots.withSlot != Slots.NO_SLOT
                ? new Expressions.ReadLocal(slots.withSlot)
                : new NameNodes.GlobalObject();
    }

    private Expression superclass(int position) {
        if (slots.superclass == null || globalsOnly) {
            throw slots.compilation.error(
                    "'super' works only in a method of a class that has exactly one base", position);
        }
        globalsOnly = true;
        Expression base = value(reader.read(slots.superclass));
        globalsOnly = false;
        return base;
    }

    private Expression binary(Expr.Binary binary) {
        int position = binary.position();
        Operator operator = Operators.arithmetic(binary.operator());
        if (operator != null) {
            return new OperatorNodes.Binary(operator, value(binary.left()), value(binary.right()), position);
        }
        return switch (binary.operator()) {
            case INCONTEXTOF ->
                primitive(RareOperation.IN_CONTEXT_OF, position, value(binary.left()), value(binary.right()));
            case INSTANCEOF ->
                conditions.flag(
                        primitive(RareOperation.INSTANCE_OF, position, value(binary.left()), value(binary.right())));
            case IF -> throw slots.compilation.error("'a if b' has no value", position);
            case SWAP -> throw slots.compilation.error("'a <-> b' has no value", position);
            default -> conditions.flag(binary);
        };
    }

    private Expression prefix(Expr.Prefix prefix) {
        Expr operand = prefix.operand();
        int position = prefix.position();
        if (prefix.operator() == TYPEOF && isAccess(operand)) {
            return operandsOf(operand).apply(RareOperation.TYPE_OF_MEMBER, operand.position());
        }
        if (prefix.operator() == HASH && operand instanceof Expr.Index) {
            Operands operands = operandsOf(operand);
            Expression[] nodes = operands.nodes();
            return operands.finish(new IndexNodes.ReadCharacterCode(nodes[0], nodes[1], operand.position()));
        }
        Unary unary = Operators.unary(prefix.operator());
        if (unary != null) {
            Expression applied = new OperatorNodes.ApplyUnary(unary, value(operand), position);
            return unary == Unary.IS_VALID ? conditions.flag(applied) : applied;
        }
        return prefix.operator() == NOT ? conditions.flag(prefix) : assignments.prefix(prefix);
    }

    private Expression conditional(Expr.Conditional conditional) {
        int count = conditional.tests().size();
        int slot = count <= Expressions.MAX_NESTED_CHOICES ? Slots.NO_SLOT : slots.temporary();
        List<Condition> tests = new ArrayList<>(count);
        List<Expression> values = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            tests.add(branch(conditional, i));
            values.add(value(conditional.results().get(i)));
        }
        Expression otherwise = value(conditional.results().get(count));
        return slot == Slots.NO_SLOT
                ? Expressions.choice(tests, values, otherwise)
                : Expressions.longChoice(tests, values, otherwise, slot);
    }

    /** A conditional whose value is not wanted. */
    private Statement branches(Expr.Conditional conditional) {
        List<Condition> tests = new ArrayList<>();
        List<Statement> arms = new ArrayList<>();
        for (Expr result : conditional.results()) {
            if (tests.size() < conditional.tests().size()) {
                tests.add(branch(conditional, tests.size()));
            }
            arms.add(effect(result));
        }
        Statement otherwise = arms.remove(tests.size());
        return Statements.branches(tests, arms, otherwise);
    }
}
