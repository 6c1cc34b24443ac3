package io.donguri.tree.freeze;

import io.donguri.tree.Conditions.And;
import io.donguri.tree.Conditions.Or;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.Choose;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Statements.If;
import io.donguri.tree.Statements.Sequence;
import io.donguri.tree.Statements.Try;
import io.donguri.tree.freeze.Value.Constant;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How far one node of a step has got: which of its operands are done, and with what values. That lets frozen code give up
 * in the middle of a statement, after a call. The plain tree then runs what is left, with those values as constants.
 */
final class Progress {
    final Node node;
    final @Nullable Progress parent;

    /** Whether the nodes around this one have done nothing so far but evaluate operands. */
    final boolean canResume;

    private final List<Node> children;
    private final @Nullable Value[] done;
    private final int indexInParent;
    private int nextChild;
    private boolean hasRunOthers;

    /** What is left of one node. An operand's value is a constant, or else the next one that frozen code passes. */
    static final class Rest {
        private final Node node;
        private final @Nullable Value[] done;
        private final int running;
        private final @Nullable Rest inner;

        private Rest(Node node, @Nullable Value[] done, int running, @Nullable Rest inner) {
            this.node = node;
            this.done = done;
            this.running = running;
            this.inner = inner;
        }

        /** The values to pass, in order. */
        void collect(List<Value> passed) {
            for (Value value : done) {
                if (value != null && !(value instanceof Constant)) {
                    passed.add(value);
                }
            }
            if (inner != null) {
                inner.collect(passed);
            }
        }

        Node build(Iterator<Object> passed) {
            if (inner != null && running > 0 && endsWithLaterChild(node)) {
                return inner.build(passed);
            }
            List<Node> children = NodeType.children(node);
            for (int i = 0; i < done.length; i++) {
                if (done[i] != null) {
                    Object value = done[i] instanceof Constant constant ? constant.value : passed.next();
                    children.set(i, new Expressions.Constant(Objects.requireNonNull(value)));
                }
            }
            if (inner != null) {
                children.set(running, inner.build(passed));
            }
            Iterator<Node> replacements = children.iterator();
            return NodeType.withChildren(node, child -> replacements.next());
        }
    }

    /** @param afterEffects whether the parent has itself done something that must not be repeated */
    Progress(Node node, @Nullable Progress parent, boolean afterEffects) {
        this.node = node;
        this.parent = parent;
        this.children = NodeType.children(node);
        this.done = new Value[children.size()];
        this.indexInParent = parent == null ? 0 : parent.begin(node);
        this.canResume =
                parent == null || (parent.canResume && indexInParent >= 0 && !afterEffects && parent.isRebuildable());
    }

    /** The nodes that, once a child after the first has begun, have nothing left to do but that child. */
    private static boolean endsWithLaterChild(Node node) {
        return node instanceof And
                || node instanceof Or
                || node instanceof Choose
                || node instanceof Expressions.After
                || node instanceof Expressions.Elements
                || node instanceof Sequence
                || node instanceof If;
    }

    boolean isRebuildable() {
        return endsWithLaterChild(node) || !(hasRunOthers || node instanceof Loop || node instanceof Try);
    }

    private int begin(Node child) {
        for (int i = nextChild; i < children.size(); i++) {
            if (children.get(i) == child) {
                nextChild = i + 1;
                return i;
            }
        }
        return -1;
    }

    /** @param result null unless this node is an expression */
    void end(@Nullable Value result) {
        if (parent == null || endsWithLaterChild(parent.node)) {
            return;
        }
        if (result != null && indexInParent >= 0 && node instanceof Expression) {
            parent.done[indexInParent] = result;
        } else {
            parent.hasRunOthers = true;
        }
    }

    /** What is left of the whole step, if this node is run again from after its finished operands. */
    Rest rest() {
        Rest rest = new Rest(node, done.clone(), -1, null);
        for (Progress child = this; child.parent != null; child = child.parent) {
            rest = new Rest(child.parent.node, child.parent.done.clone(), child.indexInParent, rest);
        }
        return rest;
    }

    /** Changes whenever {@link #rest} does. */
    int stage() {
        return nextChild;
    }
}
