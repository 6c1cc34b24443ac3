package io.donguri.tjs2.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * An expression that grows by wrapping its result so far, as {@code a + b + c} and {@code a.b.c} do. A very long one
 * is cut into steps that pass their result on in a slot, so that neither lowering nor running it needs a deep stack.
 */
final class Chain {
    static final int LONGEST = 64;

    private final Slots slots;
    private final List<Expr> steps = new ArrayList<>(0);
    private Expr current;
    private int links;
    private int slot;

    Chain(Slots slots, Expr first) {
        this.slots = slots;
        this.current = first;
    }

    /** The result so far, to be wrapped and handed to {@link #set}. */
    Expr take() {
        if (++links <= LONGEST || current instanceof Expr.Literal) {
            return current;
        }
        links = 0;
        // A member stays with what follows it, since a call or an increment needs its object.
        if (current instanceof Expr.Member member) {
            return new Expr.Member(spill(member.object()), member.name(), member.position());
        }
        if (current instanceof Expr.Index index) {
            return new Expr.Index(spill(index.object()), index.key(), index.position());
        }
        return spill(current);
    }

    void set(Expr next) {
        current = next;
    }

    Expr finish() {
        return steps.isEmpty() ? current : new Expr.Sequence(steps, current, current.position());
    }

    private Expr spill(Expr result) {
        if (steps.isEmpty()) {
            slot = slots.temporary();
        }
        Expr temporary = new Expr.Temporary(slot, result.position());
        steps.add(new Expr.Assignment(temporary, null, result, result.position()));
        return temporary;
    }
}
