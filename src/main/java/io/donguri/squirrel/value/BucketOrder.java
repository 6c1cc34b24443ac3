package io.donguri.squirrel.value;

import io.donguri.runtime.value.ScriptObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the reference's hash table would hold each key. It is an array of nodes, which {@code foreach} walks by index.
 *
 * <p>A key's <em>home</em> is its hash modulo the size. Keys that find their home taken go to a free node, which is
 * linked after the home; a mark for the free node moves down from the last one. The layout depends on all that was ever
 * added and removed, so this follows each step.
 */
final class BucketOrder {
    private static final int FEWEST_NODES = 4;

    private static final class Node {
        final int index;

        @Nullable
        Object key;

        int hash;

        @Nullable
        Node next;

        /** The reference searches for it, which keys that collide would make slow. */
        @Nullable
        Node previous;

        Node(int index) {
            this.index = index;
        }

        void linkTo(@Nullable Node follower) {
            next = follower;
            if (follower != null) {
                follower.previous = this;
            }
        }
    }

    /** Null for a node that has never been used. */
    private @Nullable Node[] nodes;

    private int mark;
    private int size;

    BucketOrder(int expected) {
        nodes = new Node[expected <= FEWEST_NODES ? FEWEST_NODES : Integer.highestOneBit(expected - 1) * 2];
        mark = nodes.length - 1;
    }

    int size() {
        return size;
    }

    /** The first index from this one on that holds a key, or -1. */
    int next(int index) {
        for (int i = index; i < nodes.length; i++) {
            Node node = nodes[i];
            if (node != null && node.key != null) {
                return i;
            }
        }
        return -1;
    }

    Object keyAt(int index) {
        return Objects.requireNonNull(node(index).key);
    }

    /** Adds a key that is absent. */
    void add(Object key, int hash) {
        Node place = makeRoomAt(home(hash));
        place.key = key;
        place.hash = hash;
        if (moveMark()) {
            size++;
        } else {
            // The new key is placed again with the others, but does not count towards growing.
            rebuild(fittingLength());
        }
    }

    /** Removes a key that is present, given as the very object that was added or an equal one. Its node stays linked. */
    void remove(Object key, int hash) {
        Node node = home(hash);
        while (!(node.hash == hash && (key == node.key || (!(key instanceof ScriptObject) && key.equals(node.key))))) {
            node = Objects.requireNonNull(node.next);
        }
        node.key = null;
        size--;
        if (fittingLength() != nodes.length) {
            rebuild(fittingLength());
        }
    }

    void clear() {
        size = 0;
        nodes = new Node[fittingLength()];
        mark = nodes.length - 1;
    }

    /** The order of a clone, which gets the keys anew. */
    BucketOrder cloned() {
        BucketOrder clone = new BucketOrder(nodes.length);
        clone.addAll(nodes);
        return clone;
    }

    /** The node for a key with this home. */
    private Node makeRoomAt(Node home) {
        if (home.key == null) {
            return home;
        }
        Node free = node(mark);
        free.linkTo(home.next);
        if (home.index <= mark || home(home.hash) == home) {
            home.linkTo(free);
            return free;
        }
        // The occupant is a guest here, and gives way.
        Objects.requireNonNull(home.previous).linkTo(free);
        free.key = home.key;
        free.hash = home.hash;
        home.next = null;
        home.previous = null;
        return home;
    }

    /** False if no node is left that has neither a key nor a link. */
    private boolean moveMark() {
        for (; mark >= 0; mark--) {
            Node node = nodes[mark];
            if (node == null || (node.key == null && node.next == null)) {
                return true;
            }
        }
        return false;
    }

    private int fittingLength() {
        int quarter = nodes.length / 4;
        if (size >= 3 * quarter) {
            return nodes.length * 2;
        }
        return size <= quarter ? Math.max(FEWEST_NODES, nodes.length / 2) : nodes.length;
    }

    private void rebuild(int length) {
        @Nullable Node[] old = nodes;
        nodes = new Node[length];
        mark = length - 1;
        size = 0;
        addAll(old);
    }

    private void addAll(@Nullable Node[] others) {
        for (Node node : others) {
            if (node != null && node.key != null) {
                add(node.key, node.hash);
            }
        }
    }

    private Node home(int hash) {
        return node(hash & (nodes.length - 1));
    }

    private Node node(int index) {
        Node node = nodes[index];
        if (node == null) {
            node = new Node(index);
            nodes[index] = node;
        }
        return node;
    }
}
