package io.donguri.squirrel.syntax;

import io.donguri.tree.Statement;
import java.util.ArrayList;
import java.util.List;

/** Keeps a long run of operators or suffixes from becoming a deep tree: every few links, it stores the value so far. */
final class Chain {
    private static final int MAX_LINKS = 16;

    private final Slots slots;
    private final List<Statement> stored = new ArrayList<>(0);
    private int links;

    Chain(Slots slots) {
        this.slots = slots;
    }

    /** The operand to build the next link on. */
    Operand extend(Operand soFar) {
        return ++links % MAX_LINKS == 0 ? new Operand.Plain(LateOperand.save(soFar.value(), slots, stored)) : soFar;
    }

    /** The whole chain, given its last link. It may then begin anew. */
    Operand finish(Operand last) {
        if (stored.isEmpty()) {
            return last;
        }
        Operand whole = new Operand.Plain(LateOperand.after(stored, last.value()));
        stored.clear();
        return whole;
    }
}
