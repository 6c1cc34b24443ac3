package io.donguri.squirrel.lifetime;

import io.donguri.squirrel.tree.ConditionNodes;
import io.donguri.squirrel.tree.LiteralNodes;
import io.donguri.squirrel.tree.OperatorNodes;
import io.donguri.squirrel.tree.PauseNodes;
import io.donguri.squirrel.tree.VariableNodes;
import io.donguri.tree.Conditions;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Decides which operands of a node must be held: those that may be an object which nothing else is sure to hold, while
 * objects may end. A node that is not named here is taken to do the worst, which costs only time.
 */
final class Operands {
    /** The nodes that themselves call no function and no Java code, and read no weak reference. */
    private static final Set<Class<?>> QUIET = Set.of(
            Expressions.Constant.class,
            Expressions.Self.class,
            ReadLocal.class,
            WriteLocal.class,
            Expressions.Choose.class,
            Expressions.After.class,
            Expressions.NewArray.class,
            Expressions.Filled.class,
            Expressions.Element.class,
            Expressions.Elements.class,
            Conditions.Fixed.class,
            Conditions.Not.class,
            Conditions.And.class,
            Conditions.Or.class,
            Statements.Complete.class,
            Statements.Discard.class,
            Statements.Sequence.class,
            Statements.If.class,
            Statements.Return.class,
            Statements.Throw.class,
            PauseNodes.Yield.class,
            VariableNodes.ReadCaptured.class,
            VariableNodes.ReadBase.class,
            VariableNodes.ReadRoot.class,
            VariableNodes.NewCell.class,
            VariableNodes.ReadCell.class,
            VariableNodes.WriteCell.class,
            ConditionNodes.IsTrue.class,
            ConditionNodes.IsNull.class,
            ConditionNodes.Equal.class,
            OperatorNodes.BoolOf.class,
            OperatorNodes.Bitwise.class,
            LiteralNodes.ArrayLiteral.class,
            LiteralNodes.TableLiteral.class,
            LiteralNodes.HashedTableLiteral.class,
            LiteralNodes.FunctionLiteral.class);

    /** The expressions that give no object, or one that outlives the frame. */
    private static final Set<Class<?>> SAFE = Set.of(
            Expressions.Constant.class,
            Expressions.Self.class,
            Expressions.NewArray.class,
            VariableNodes.ReadCaptured.class,
            VariableNodes.ReadBase.class,
            VariableNodes.ReadRoot.class,
            OperatorNodes.BoolOf.class,
            OperatorNodes.Bitwise.class);

    /** What evaluating a subtree may do. */
    private record Effects(boolean endsObjects, boolean overwritesSlots) {
        Effects and(Effects other) {
            return new Effects(endsObjects || other.endsObjects, overwritesSlots || other.overwritesSlots);
        }
    }

    private final Temporaries temporaries;
    private final IdentityHashMap<Node, Effects> effects = new IdentityHashMap<>();

    Operands(Temporaries temporaries) {
        this.temporaries = temporaries;
    }

    /** The elements of such a node are operands of the node above it. */
    static boolean isList(Node node) {
        return node instanceof Expressions.Filled || node instanceof Expressions.Filler;
    }

    /** The node with each operand replaced, in order. */
    static Node replace(Node node, UnaryOperator<Node> replacement) {
        return NodeType.withChildren(
                node, child -> isList(child) ? replace(child, replacement) : replacement.apply(child));
    }

    /** The numbers of the operands to hold, in the order of {@link #replace}. */
    BitSet toHold(Node node) {
        BitSet held = new BitSet();
        if (node instanceof Expressions.Choose) {
            return held;
        }
        List<Node> operands = new ArrayList<>();
        replace(node, operand -> {
            operands.add(operand);
            return operand;
        });
        Effects later = new Effects(!QUIET.contains(node.getClass()), false);
        for (int i = operands.size() - 1; i >= 0; i--) {
            Node operand = operands.get(i);
            held.set(i, later.endsObjects && operand instanceof Expression && !isSafe(operand, later));
            later = later.and(effectsOf(operand));
        }
        return held;
    }

    private boolean isSafe(Node operand, Effects later) {
        boolean isInSlot = operand instanceof ReadLocal || operand instanceof WriteLocal;
        return isInSlot
                ? !later.overwritesSlots && temporaries.endingWith(operand).isEmpty()
                : SAFE.contains(operand.getClass());
    }

    private Effects effectsOf(Node node) {
        Effects known = effects.get(node);
        if (known == null) {
            known = new Effects(
                    !QUIET.contains(node.getClass()),
                    node instanceof WriteLocal write && temporaries.isOverwritten(write.slot()));
            for (Node child : NodeType.children(node)) {
                known = known.and(effectsOf(child));
            }
            effects.put(node, known);
        }
        return known;
    }
}
