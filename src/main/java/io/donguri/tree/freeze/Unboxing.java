package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Unboxed;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.After;
import io.donguri.tree.Expressions.Choose;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Numeric;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a tree that is about to be frozen, so that the locals which its loops compute hold {@link Unboxed} numbers.
 * Such a local can still hold any value, so a wrong guess costs time and nothing else.
 */
public final class Unboxing {
    private final BitSet slots = new BitSet();
    private final IdentityHashMap<Node, Node> rewritten = new IdentityHashMap<>();

    private Unboxing(Node tree) {
        // Twice, to find the locals that are copied from those found the first time.
        findSlots(tree, false);
        findSlots(tree, false);
    }

    /** The tree is a function's or a loop's. */
    static Node apply(Node tree) {
        Unboxing unboxing = new Unboxing(tree);
        return unboxing.slots.isEmpty() ? tree : unboxing.rewriteRoot(tree);
    }

    /** The slots of the locals that the tree's loops compute. */
    static BitSet findNumbers(Node tree) {
        return new Unboxing(tree).slots;
    }

    private void findSlots(Node node, boolean inLoop) {
        if (inLoop && node instanceof WriteLocal write && isNumber(write.value())) {
            slots.set(write.slot());
        }
        for (Node child : NodeType.children(node)) {
            findSlots(child, inLoop || node instanceof Loop);
        }
    }

    private boolean isNumber(Expression value) {
        return value instanceof Numeric
                || (value instanceof ReadLocal read && slots.get(read.slot()))
                || (value instanceof Choose choice && (isNumber(choice.ifTrue()) || isNumber(choice.ifFalse())))
                || (value instanceof After after && isNumber(after.value()));
    }

    /** Slots are unboxed on the way in, so that each read meets one kind. A loop boxes them again on its way out. */
    private Node rewriteRoot(Node tree) {
        if (tree instanceof FunctionBody function) {
            Statement body = (Statement) rewrite(function.statement());
            Statement statement = Statements.sequence(unbox(function.parameterCount()), body);
            return new FunctionBody(statement, function.parameterCount(), function.slotCount(), function.nothing());
        }
        List<Statement> boxing = new ArrayList<>();
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            boxing.add(Statements.store(slot, new ReadUnboxed(slot)));
        }
        Statement loop = Statements.sequence(unbox(slots.length()), (Statement) rewrite(tree));
        return new Finally(loop, Statements.sequence(boxing));
    }

    private Statement unbox(int limit) {
        List<Statement> stores = new ArrayList<>();
        for (int slot = slots.nextSetBit(0); slot >= 0 && slot < limit; slot = slots.nextSetBit(slot + 1)) {
            stores.add(new Discard(new WriteUnboxed(slot, new ReadLocal(slot))));
        }
        return Statements.sequence(stores);
    }

    private Node rewrite(Node node) {
        Node known = rewritten.get(node);
        if (known == null) {
            if (node instanceof ReadLocal read && slots.get(read.slot())) {
                known = new ReadUnboxed(read.slot());
            } else if (node instanceof WriteLocal write && slots.get(write.slot())) {
                known = new WriteUnboxed(write.slot(), (Expression) rewrite(write.value()));
            } else {
                known = NodeType.withChildren(node, this::rewrite);
            }
            rewritten.put(node, known);
        }
        return known;
    }

    public record ReadUnboxed(int slot) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return Unboxed.read(frame.slots[slot]);
        }
    }

    public record WriteUnboxed(int slot, Expression value) implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Unboxed.write(frame, slot, result);
            return result;
        }
    }

    public record Finally(Statement body, Statement after) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            try {
                return body.execute(frame);
            } finally {
                after.execute(frame);
            }
        }
    }
}
