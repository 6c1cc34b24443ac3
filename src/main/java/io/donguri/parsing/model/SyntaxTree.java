package io.donguri.parsing.model;

import io.donguri.runtime.Range;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The nodes of one script, linked to their parents and their locals. */
public final class SyntaxTree {
    private final List<Syntax> nodes = new ArrayList<>();
    private final List<Local> locals = new ArrayList<>();

    /** @param position turns a position of the text that was parsed into one of the text that the tree is to describe */
    public SyntaxTree(Syntax root, IntUnaryOperator position) {
        Deque<Syntax> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Syntax node = pending.pop();
            node.index = nodes.size();
            nodes.add(node);
            node.move(position);
            noteLocal(node, position);
            for (int i = node.size() - 1; i >= 0; i--) {
                Syntax child = node.child(i);
                child.parent = node;
                child.function = node.is(Syntax.Kind.FUNCTION) ? node : node.function();
                pending.push(child);
            }
        }
        for (int i = nodes.size() - 1; i > 0; i--) {
            nodes.get(i).parent().extent += nodes.get(i).extent;
        }
    }

    /** For a text of which nothing could be read. */
    public static SyntaxTree empty(int length) {
        return new SyntaxTree(new Syntax(Syntax.Kind.SCRIPT, 0, length), IntUnaryOperator.identity());
    }

    private void noteLocal(Syntax node, IntUnaryOperator position) {
        Local local = node.local;
        if (local != null && node.is(Syntax.Kind.NAME)) {
            local.uses.add(node);
        } else if (local != null) {
            local.declaration = node;
            local.visible =
                    new Range(position.applyAsInt(local.visible.start()), position.applyAsInt(local.visible.end()));
            locals.add(local);
        }
    }

    /** Moves whatever lies beyond this position to it. */
    public SyntaxTree cutAt(int end) {
        nodes.forEach(node -> node.move(position -> Math.min(position, end)));
        return this;
    }

    public Syntax root() {
        return nodes.get(0);
    }

    /** All of them, each before its children. */
    public List<Syntax> nodes() {
        return nodes;
    }

    /** The node, and then everything in it. */
    public List<Syntax> within(Syntax node) {
        return nodes.subList(node.index, node.index + node.extent);
    }

    /** Those that are written down, in the order of the text. */
    public List<Local> locals() {
        return locals;
    }

    /** The innermost node that has the position within it or at its end. */
    public Syntax at(int position) {
        Syntax found = root();
        for (int i = 0; i < found.size(); i++) {
            Syntax child = found.child(i);
            boolean nextBeginsHere = i + 1 < found.size() && found.child(i + 1).start() == position;
            if (!child.is(Syntax.Kind.ABSENT)
                    && child.start() <= position
                    && (position < child.end() || (position == child.end() && !nextBeginsHere))) {
                found = child;
                i = -1;
            }
        }
        return found;
    }

    /** Equal for two expressions that differ only in layout, and whose names mean the same. */
    public List<Object> shapeOf(Syntax expression) {
        List<Object> shape = new ArrayList<>();
        for (Syntax node : within(expression.bare())) {
            shape.add(node.kind());
            shape.add(node.size());
            shape.add(node.local == null ? node.text() : node.local);
        }
        return shape;
    }
}
