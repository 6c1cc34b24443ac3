package io.donguri.tools.lint;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** duplicate-member and duplicate-case. */
final class DuplicateRules {
    private final Linter lint;

    DuplicateRules(Linter lint) {
        this.lint = lint;
    }

    void checkMembers(Syntax holder) {
        Map<Object, Syntax> seen = new HashMap<>();
        for (Syntax part : (holder.is(Kind.CLASS) ? holder.last() : holder).children()) {
            for (Syntax member : part.is(Kind.VARIABLES) ? part.children() : List.of(part)) {
                boolean isComputed = member.is(Kind.ENTRY) && lint.isPure(member.child(0));
                if (!isComputed && !member.is(Kind.DEFINITION)) {
                    continue;
                }
                Syntax first = seen.put(isComputed ? lint.tree.shapeOf(member.child(0)) : member.text(), member);
                if (first != null) {
                    lint.report(
                            Rule.DUPLICATE_MEMBER,
                            member,
                            isComputed ? member.child(0).range() : member.textRange(),
                            (isComputed ? lint.quote(member.child(0)) : "'" + member.text() + "'")
                                    + " is also defined in line " + lint.lineOf(first)
                                    + ", and only one of them counts",
                            null);
                }
            }
        }
    }

    void checkCases(Syntax choice) {
        boolean isSwitch = choice.is(Kind.SWITCH);
        if (!isSwitch && choice.size() <= 3) {
            return;
        }
        List<Syntax> tests = isSwitch
                ? choice.last().children().stream()
                        .filter(label -> label.is(Kind.CASE, "case"))
                        .map(label -> label.child(0))
                        .toList()
                : choice.children().stream().filter(Linter::isTest).toList();
        Map<List<Object>, Syntax> seen = new HashMap<>();
        for (Syntax test : tests) {
            if (!lint.isPure(test)) {
                // It may have changed what the tests before it read.
                seen.clear();
                continue;
            }
            Syntax first = seen.putIfAbsent(lint.tree.shapeOf(test), test);
            if (first != null) {
                lint.report(
                        Rule.DUPLICATE_CASE,
                        test,
                        (isSwitch ? "the case " : "the test ") + lint.quote(test) + " repeats that of line "
                                + lint.lineOf(first) + ", so it never applies");
            }
        }
    }
}
