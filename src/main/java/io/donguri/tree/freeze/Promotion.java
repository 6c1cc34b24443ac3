package io.donguri.tree.freeze;

import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import io.donguri.tree.UsesSlots;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Rewrites a function that is about to be frozen, so that its locals are {@link Registers}. A frame escapes into every
 * call that HotSpot does not inline, and takes its slots and all their boxes to the heap; a JVM variable does not.
 */
final class Promotion {
    /** Registers enlarge the JVM's frame, and so limit recursion. */
    private static final int MOST_REGISTERS = 32;

    private final BitSet promoted = new BitSet();
    private final BitSet inFrame = new BitSet();
    private final BitSet numbers;
    private final IdentityHashMap<Node, Node> rewritten = new IdentityHashMap<>();

    private Promotion(FunctionBody function) {
        numbers = Unboxing.findNumbers(function);
    }

    /** @param excluded slots that must stay in the frame */
    static Node apply(Routine routine, BitSet excluded) {
        Promotion promotion = new Promotion(routine.tree);
        promotion.inFrame.or(excluded);
        promotion.inFrame.set(MOST_REGISTERS, Math.max(MOST_REGISTERS, routine.tree.slotCount()));
        promotion.findSlots(routine.tree);
        promotion.promoted.andNot(promotion.inFrame);
        return promotion.entry(routine);
    }

    private void findSlots(Node node) {
        if (node instanceof ReadLocal read) {
            promoted.set(read.slot());
        } else if (node instanceof WriteLocal write) {
            promoted.set(write.slot());
        } else if (node instanceof UsesSlots user) {
            for (int slot : user.usedSlots()) {
                if (slot >= 0) {
                    inFrame.set(slot);
                }
            }
        }
        for (Node child : NodeType.children(node)) {
            findSlots(child);
        }
    }

    private Node entry(Routine routine) {
        FunctionBody function = routine.tree;
        List<Statement> prologue = new ArrayList<>();
        for (int slot = 0; slot < function.parameterCount(); slot++) {
            if (inFrame.get(slot) || numbers.get(slot)) {
                prologue.add(new Discard((Expression) rewrite(new WriteLocal(slot, new RegisterNodes.Read(slot)))));
            }
        }
        BitSet registers = (BitSet) promoted.clone();
        registers.set(0, function.parameterCount());
        return new RegisterNodes.Entry(
                Statements.sequence(prologue),
                (Statement) rewrite(function.statement()),
                function.parameterCount(),
                inFrame.length(),
                registers,
                numbers,
                function.nothing(),
                routine);
    }

    private Node rewrite(Node node) {
        Node known = rewritten.get(node);
        if (known == null) {
            if (node instanceof ReadLocal read) {
                known = read(read.slot());
            } else if (node instanceof WriteLocal write) {
                known = write(write.slot(), (Expression) rewrite(write.value()));
            } else {
                known = NodeType.withChildren(node, this::rewrite);
            }
            rewritten.put(node, known);
        }
        return known;
    }

    private Expression read(int slot) {
        if (promoted.get(slot)) {
            return numbers.get(slot) ? new RegisterNodes.ReadNumber(slot) : new RegisterNodes.Read(slot);
        }
        return numbers.get(slot) ? new Unboxing.ReadUnboxed(slot) : new ReadLocal(slot);
    }

    private Expression write(int slot, Expression value) {
        if (promoted.get(slot)) {
            return numbers.get(slot)
                    ? new RegisterNodes.WriteNumber(slot, value)
                    : new RegisterNodes.Write(slot, value);
        }
        return numbers.get(slot) ? new Unboxing.WriteUnboxed(slot, value) : new WriteLocal(slot, value);
    }
}
