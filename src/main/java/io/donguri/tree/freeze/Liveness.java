package io.donguri.tree.freeze;

import io.donguri.tree.Conditions.And;
import io.donguri.tree.Conditions.Or;
import io.donguri.tree.Expressions.Choose;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Jump;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements.Absorb;
import io.donguri.tree.Statements.Complete;
import io.donguri.tree.Statements.If;
import io.donguri.tree.Statements.Return;
import io.donguri.tree.Statements.Sequence;
import io.donguri.tree.Statements.Try;
import io.donguri.tree.UsesSlots;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Which slots of a function hold a value that may still be read, before and after each of its statements. It may take a
 * dead slot for live, which costs a box, but never the reverse. The sets that it gives must not be changed.
 */
final class Liveness {
    private static final BitSet NONE = new BitSet();

    private final IdentityHashMap<Node, BitSet> before = new IdentityHashMap<>();
    private final IdentityHashMap<Node, BitSet> after = new IdentityHashMap<>();
    private final IdentityHashMap<Node, BitSet> readByLoops = new IdentityHashMap<>();
    private final BitSet seenByHandlers = new BitSet();

    /** What is live where each jump leads, and in the handler that an error would reach. */
    private Map<Object, BitSet> atJumps = new HashMap<>();

    private BitSet atHandler = NONE;

    /** False while a loop is walked only to see what it reads. */
    private boolean records = true;

    Liveness(Statement function) {
        walk(function, NONE);
    }

    /** False for a statement of another tree, such as the function's resumable form. */
    boolean knows(Statement statement) {
        return before.containsKey(statement);
    }

    BitSet before(Statement statement) {
        return Objects.requireNonNull(before.get(statement));
    }

    BitSet after(Statement statement) {
        return Objects.requireNonNull(after.get(statement));
    }

    /** Whether a {@code catch} may read what its {@code try} stored in the slot. It cannot know which register that is in. */
    boolean isSeenByHandlers(int slot) {
        return seenByHandlers.get(slot);
    }

    BitSet writtenBy(Node node) {
        BitSet written = new BitSet();
        findWrites(node, written, new BitSet());
        return written;
    }

    void findWrites(Node node, BitSet written, BitSet twice) {
        int[] slots = node instanceof WriteLocal write
                ? new int[] {write.slot()}
                : node instanceof UsesSlots user ? user.writtenSlots() : new int[0];
        for (int slot : slots) {
            if (slot >= 0) {
                twice.set(slot, written.get(slot));
                written.set(slot);
            }
        }
        for (Node child : NodeType.children(node)) {
            findWrites(child, written, twice);
        }
    }

    /** Gives what is live before the node. */
    private BitSet walk(Node node, BitSet live) {
        if (!(node instanceof Statement statement)) {
            return operation(node, live);
        }
        BitSet first = union(statement(statement, live), atHandler);
        if (records) {
            // A node may stand in several places.
            before.put(node, union(first, before.getOrDefault(node, NONE)));
            after.put(node, union(live, after.getOrDefault(node, NONE)));
        }
        return first;
    }

    private BitSet statement(Statement statement, BitSet live) {
        if (statement instanceof Sequence sequence) {
            return walk(sequence.first(), walk(sequence.second(), live));
        } else if (statement instanceof If branch) {
            return walk(branch.condition(), union(walk(branch.then(), live), walk(branch.otherwise(), live)));
        } else if (statement instanceof Complete complete) {
            return complete.completion() == null ? live : atJumps.getOrDefault(complete.completion(), NONE);
        } else if (statement instanceof Return result) {
            return walk(result.value(), NONE);
        } else if (statement instanceof Absorb absorb) {
            return within(absorb.jump(), live, absorb.body(), live);
        } else if (statement instanceof Loop loop) {
            return loop(loop, live);
        } else if (statement instanceof Try attempt) {
            return attempt(attempt, live);
        }
        return operation(statement, live);
    }

    private BitSet within(Jump jump, BitSet atJump, Statement body, BitSet live) {
        Map<Object, BitSet> outer = atJumps;
        atJumps = new HashMap<>(outer);
        atJumps.put(jump, atJump);
        BitSet first = walk(body, live);
        atJumps = outer;
        return first;
    }

    private BitSet loop(Loop loop, BitSet live) {
        BitSet head = union(union(live, atHandler), readBy(loop));
        for (BitSet atJump : atJumps.values()) {
            head = union(head, atJump);
        }
        if (records) {
            pass(loop, head, live);
        }
        return head;
    }

    private BitSet pass(Loop loop, BitSet head, BitSet live) {
        Map<Object, BitSet> outer = atJumps;
        atJumps = new HashMap<>(outer);
        atJumps.put(Jump.BREAK, live);
        BitSet step = walk(loop.step(), head);
        BitSet body = within(Jump.CONTINUE, step, loop.body(), step);
        atJumps = outer;
        return walk(loop.condition(), union(body, live));
    }

    /** What a pass may read before it has written it. Remembered, or nested loops would take exponential time. */
    private BitSet readBy(Loop loop) {
        BitSet read = readByLoops.get(loop);
        if (read == null) {
            boolean recorded = records;
            Map<Object, BitSet> jumps = atJumps;
            BitSet handler = atHandler;
            records = false;
            atJumps = Map.of();
            atHandler = NONE;
            read = pass(loop, NONE, NONE);
            records = recorded;
            atJumps = jumps;
            atHandler = handler;
            readByLoops.put(loop, read);
        }
        return read;
    }

    private BitSet attempt(Try attempt, BitSet live) {
        BitSet outer = atHandler;
        atHandler = union(without(walk(attempt.handler(), live), attempt.slot()), outer);
        if (records) {
            BitSet seen = writtenBy(attempt.body());
            seen.and(atHandler);
            seenByHandlers.or(seen);
        }
        BitSet first = walk(attempt.body(), live);
        atHandler = outer;
        return first;
    }

    /** A node that is none of the branching ones evaluates its children in order, and then acts. */
    private BitSet operation(Node node, BitSet live) {
        if (node instanceof ReadLocal read) {
            return with(live, read.slot());
        } else if (node instanceof WriteLocal write) {
            return walk(write.value(), without(live, write.slot()));
        } else if (node instanceof Choose choice) {
            return walk(choice.condition(), union(walk(choice.ifTrue(), live), walk(choice.ifFalse(), live)));
        } else if (node instanceof And and) {
            return walk(and.left(), union(walk(and.right(), live), live));
        } else if (node instanceof Or or) {
            return walk(or.left(), union(walk(or.right(), live), live));
        }
        BitSet first = live;
        if (node instanceof UsesSlots user) {
            for (int slot : user.writtenSlots()) {
                first = without(first, slot);
            }
            for (int slot : user.usedSlots()) {
                first = with(first, slot);
            }
        }
        List<Node> children = NodeType.children(node);
        for (int i = children.size() - 1; i >= 0; i--) {
            first = walk(children.get(i), first);
        }
        return first;
    }

    private static BitSet with(BitSet set, int slot) {
        return slot < 0 || set.get(slot) ? set : flipped(set, slot);
    }

    private static BitSet without(BitSet set, int slot) {
        return slot < 0 || !set.get(slot) ? set : flipped(set, slot);
    }

    private static BitSet flipped(BitSet set, int slot) {
        BitSet changed = (BitSet) set.clone();
        changed.flip(slot);
        return changed;
    }

    private static BitSet union(BitSet one, BitSet other) {
        if (other.isEmpty() || one.equals(other)) {
            return one;
        }
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both;
    }
}
