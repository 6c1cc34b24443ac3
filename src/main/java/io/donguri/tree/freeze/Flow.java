package io.donguri.tree.freeze;

import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import org.jspecify.annotations.Nullable;

/** What is known at one point of a frozen method, on the way that leads there. */
final class Flow {
    /** No position is waiting to be stored. */
    static final int NO_POSITION = Integer.MIN_VALUE;

    /** A variable that has passed a test of its class. */
    private static final class Fact {
        final Variable variable;
        final Class<?> type;
        final @Nullable Fact earlier;

        Fact(Variable variable, Class<?> type, @Nullable Fact earlier) {
            this.variable = variable;
            this.type = type;
            this.earlier = earlier;
        }
    }

    /** For each slot, the register that has its value. The array is replaced on a change, since copies share it. */
    Kind[] kinds;

    /** Whether the current step has done something that running it again would repeat. */
    boolean hasEffects;

    /** The same for the innermost node that is running, apart from its finished operands. */
    boolean nodeHasEffects;

    /** The position that a node last set. It is stored only before something that can fail. */
    int position = NO_POSITION;

    boolean isPositionStored;

    private @Nullable Fact facts;

    Flow(Kind[] kinds) {
        this.kinds = kinds;
    }

    Flow copy() {
        Flow copy = new Flow(kinds);
        copy.hasEffects = hasEffects;
        copy.nodeHasEffects = nodeHasEffects;
        copy.position = position;
        copy.isPositionStored = isPositionStored;
        copy.facts = facts;
        return copy;
    }

    void noteEffect() {
        hasEffects = true;
        nodeHasEffects = true;
    }

    void setKind(int slot, Kind kind) {
        if (kinds[slot] != kind) {
            kinds = kinds.clone();
            kinds[slot] = kind;
        }
    }

    /** Keeps only what also holds on another way to the same point. The caller reconciles the kinds. */
    void meet(Flow other) {
        hasEffects |= other.hasEffects;
        nodeHasEffects |= other.nodeHasEffects;
        isPositionStored &= other.isPositionStored;
        if (position != other.position) {
            position = NO_POSITION;
        }
        if (facts != other.facts) {
            Fact all = facts;
            facts = null;
            for (Fact fact = all; fact != null; fact = fact.earlier) {
                if (other.classOf(fact.variable) == fact.type) {
                    learn(fact.variable, fact.type);
                }
            }
        }
    }

    void learn(Variable variable, Class<?> type) {
        facts = new Fact(variable, type, facts);
    }

    /** Forgets what is known of this variable, and of all temporaries if it is null. */
    void forget(@Nullable Variable variable) {
        facts = without(facts, variable);
    }

    private static @Nullable Fact without(@Nullable Fact fact, @Nullable Variable variable) {
        if (fact == null) {
            return null;
        }
        Fact earlier = without(fact.earlier, variable);
        if (variable == null ? fact.variable.step != Variable.LASTING : fact.variable == variable) {
            return earlier;
        }
        return earlier == fact.earlier ? fact : new Fact(fact.variable, fact.type, earlier);
    }

    /** A class of which the value is surely an instance, or null if it may be Java's null. */
    @Nullable
    Class<?> classOf(Value value) {
        if (value instanceof Constant constant) {
            return constant.value == null ? null : constant.value.getClass();
        } else if (!(value instanceof Variable)) {
            return value.type;
        }
        for (Fact fact = facts; fact != null; fact = fact.earlier) {
            if (fact.variable == value) {
                return fact.type;
            }
        }
        return null;
    }
}
