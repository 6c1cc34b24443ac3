package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Statements.Absorb;
import io.donguri.tree.Statements.If;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Builds a {@code switch} with fall-through. First a label is chosen, and its number stored; then the sections run. */
public final class Switch {
    /** Fewer constant labels than this are as quickly tested in turn. */
    private static final int FEWEST_FOR_A_TABLE = 5;

    private final List<Condition> matches = new ArrayList<>();

    /** Each label's value, while all are constants. A {@code default} has a stand-in that equals nothing. */
    private final List<Object> constants = new ArrayList<>();

    private boolean allConstant = true;
    private int fallback = -1;

    private final Probes probes;
    private final int position;

    public Switch(Probes probes, int position) {
        this.probes = probes;
        this.position = position;
    }

    /** Adds a label with a value, and the language's test of the subject against it. */
    public void addCase(Expression value, Condition match) {
        matches.add(match);
        allConstant &= value instanceof Constant;
        constants.add(value instanceof Constant constant ? constant.value() : CaseTable.NO_VALUE);
    }

    public void addDefault() {
        fallback = matches.size();
        matches.add(Conditions.NEVER);
        constants.add(CaseTable.NO_VALUE);
    }

    /**
     * The whole statement.
     *
     * @param slot a temporary, for the number of the label chosen
     * @param sections what follows each label
     * @param equal the language's equality, for a subject and a constant
     */
    public Statement build(int slot, Expression subject, List<Statement> sections, BiPredicate<Object, Object> equal) {
        int unmatched = fallback < 0 ? matches.size() : fallback;
        Statement choice;
        if (allConstant && matches.size() >= FEWEST_FOR_A_TABLE) {
            choice = Statements.store(slot, new FindCase(subject, new CaseTable(constants, unmatched, equal)));
        } else {
            List<Statement> choices = new ArrayList<>();
            for (int i = 0; i < matches.size(); i++) {
                choices.add(Statements.store(slot, new Constant((long) i)));
            }
            choice = Statements.branches(matches, choices, Statements.store(slot, new Constant((long) unmatched)));
        }
        List<Statement> withEnd = new ArrayList<>(sections);
        withEnd.add(Statements.NOTHING);
        Statement probe = probes.choice(position, new ReadLocal(slot), Math.max(matches.size(), unmatched + 1));
        return Statements.sequence(choice, probe, new Absorb(Jump.BREAK, from(slot, withEnd, 0, withEnd.size())));
    }

    /** Runs the sections from the chosen one on, and finds that one by halving. */
    private static Statement from(int slot, List<Statement> sections, int first, int end) {
        if (end - first == 1) {
            return sections.get(first);
        }
        int middle = (first + end) >>> 1;
        Condition inFirstHalf = new ChosenBefore(new ReadLocal(slot), middle);
        return Statements.sequence(
                new If(inFirstHalf, from(slot, sections, first, middle), Statements.NOTHING),
                from(slot, sections, middle, end));
    }

    public record FindCase(Expression subject, CaseTable table) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = subject.eval(frame);
            return (long) table.find(value);
        }
    }

    public record ChosenBefore(Expression chosen, int label) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return (Long) chosen.eval(frame) < label;
        }
    }
}
