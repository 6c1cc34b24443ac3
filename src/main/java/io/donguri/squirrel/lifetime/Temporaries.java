package io.donguri.squirrel.lifetime;

import io.donguri.squirrel.tree.LiteralNodes.ClassMember;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds how long each of lowering's temporaries is needed: within the smallest subtree that has all its uses. */
final class Temporaries {
    /** A node on the way from the root, with the number of nodes that were visited before it. */
    private record Visit(Node node, int number) {}

    private static final class Span {
        final int firstUse;
        Node subtree;
        int writes;

        Span(Visit first) {
            firstUse = first.number;
            subtree = first.node;
        }
    }

    private final Map<Integer, Span> spans = new LinkedHashMap<>();
    private final IdentityHashMap<Node, List<Integer>> bySubtree = new IdentityHashMap<>();
    private final BitSet assignedVariables = new BitSet();
    private final List<Visit> path = new ArrayList<>();
    private int visits;

    Temporaries(Node tree) {
        visit(tree);
        spans.forEach((slot, span) -> bySubtree
                .computeIfAbsent(span.subtree, node -> new ArrayList<>())
                .add(slot));
    }

    static boolean isTemporary(int slot) {
        return slot >= CountingPass.FIRST_TEMPORARY;
    }

    /** The temporaries that are needed in this node and nowhere outside it, in the order of their first uses. */
    List<Integer> endingWith(Node node) {
        return bySubtree.getOrDefault(node, List.of());
    }

    /** Whether a write to the slot may replace something that was read from it. */
    boolean isOverwritten(int slot) {
        Span span = spans.get(slot);
        return span != null ? span.writes > 1 : assignedVariables.get(slot);
    }

    private void visit(Node node) {
        path.add(new Visit(node, visits++));
        if (node instanceof ReadLocal read) {
            use(read.slot(), 0);
        } else if (node instanceof WriteLocal write) {
            use(write.slot(), 1);
        } else if (node instanceof ClassMember member) {
            use(member.slot(), 0);
        }
        for (Node child : NodeType.children(node)) {
            visit(child);
        }
        path.remove(path.size() - 1);
    }

    private void use(int slot, int writes) {
        if (!isTemporary(slot)) {
            assignedVariables.set(slot, writes > 0 || assignedVariables.get(slot));
            return;
        }
        int level = path.size() - 1;
        Visit here = path.get(level);
        Span span = spans.computeIfAbsent(slot, first -> new Span(here));
        while (path.get(level).number > span.firstUse || Operands.isList(path.get(level).node)) {
            level--;
        }
        span.subtree = path.get(level).node;
        span.writes += writes;
    }
}
