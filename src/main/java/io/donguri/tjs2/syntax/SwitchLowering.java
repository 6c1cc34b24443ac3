package io.donguri.tjs2.syntax;

import io.donguri.tjs2.syntax.Tjs2Parser.CaseLabelContext;
import io.donguri.tjs2.syntax.Tjs2Parser.StatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SwitchStatementContext;
import io.donguri.tjs2.tree.OperatorNodes;
import io.donguri.tjs2.tree.Relation;
import io.donguri.tjs2.value.Comparisons;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Jump;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Switch;
import java.util.ArrayList;
import java.util.List;

/** Lowers {@code switch}. What precedes the first label runs before any is tested. Each label starts a block. */
final class SwitchLowering {
    private SwitchLowering() {}

    static Statement lower(SwitchStatementContext statement, StatementLowering lowering) {
        Slots slots = lowering.expressions.slots;
        Expression value = lowering.value(statement.expression());
        int mark = slots.mark();
        int subject = slots.temporary();
        int chosen = slots.temporary();
        List<StatementContext> statements = statement.block().statement();
        Switch labels = new Switch(slots.probes, statement.start.getStartIndex());
        List<Statement> sections = new ArrayList<>();

        int start = 0;
        for (int i = 0; i < statements.size(); i++) {
            if (statements.get(i) instanceof CaseLabelContext label) {
                sections.add(lowering.block(statements.subList(start, i), false));
                start = i + 1;
                addLabel(labels, label, subject, lowering);
            }
        }
        sections.add(lowering.block(statements.subList(start, statements.size()), false));
        slots.release(mark);
        Statement opening = sections.remove(0);
        Statement cases = labels.build(chosen, new Expressions.ReadLocal(subject), sections, Comparisons::equal);
        return Statements.sequence(
                Statements.store(subject, value),
                opening == Statements.NOTHING
                        ? cases
                        : new Statements.Absorb(Jump.BREAK, Statements.sequence(opening, cases)));
    }

    /** Of several defaults, the last counts. */
    private static void addLabel(Switch labels, CaseLabelContext label, int subject, StatementLowering lowering) {
        if (label.expression() == null) {
            labels.addDefault();
            return;
        }
        Expression value = lowering.value(label.expression());
        int position = label.start.getStartIndex();
        labels.addCase(
                value, new OperatorNodes.Compare(Relation.EQUAL, new Expressions.ReadLocal(subject), value, position));
    }
}
