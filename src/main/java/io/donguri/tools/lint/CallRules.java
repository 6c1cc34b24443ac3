package io.donguri.tools.lint;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.reading.Finding;
import java.util.regex.Pattern;

/** argument-count, format-arguments and find-as-condition, which concern only Squirrel. */
final class CallRules {
    private static final Pattern CONVERSION = Pattern.compile("%%|%[-+ #0]*+\\d*+(?:\\.\\d*+)?[a-zA-Z]");

    private final Linter lint;

    CallRules(Linter lint) {
        this.lint = lint;
    }

    static boolean isBuiltin(Linter lint, Syntax callee, String name) {
        return callee.text().equals(name)
                && (callee.isFreeName()
                        || (callee.is(Kind.MEMBER) && callee.child(0).is(Kind.ROOT)))
                && lint.owners.meaningOf(lint.file, callee).builtins().stream()
                        .anyMatch(builtin -> builtin.owner().isEmpty());
    }

    void check(Syntax call) {
        Syntax callee = call.child(0);
        if (!lint.isSquirrel) {
            return;
        } else if (isBuiltin(lint, callee, "format") || isBuiltin(lint, callee, "printf")) {
            checkFormat(call);
        } else if (callee.is(Kind.MEMBER, "find") && isTested(call)) {
            checkFind(call, callee);
        }
        Syntax function = new Callees(lint).onlyFunctionOf(callee, call.size() - 1);
        if (function != null && !Arity.of(function).allows(call.size() - 1)) {
            lint.report(
                    Rule.ARGUMENT_COUNT,
                    call,
                    "'" + callee.text() + "' takes " + Arity.of(function) + ", but is given " + (call.size() - 1));
        }
    }

    private void checkFormat(Syntax call) {
        if (call.size() < 2 || !call.child(1).is(Kind.STRING)) {
            return;
        }
        long wanted = CONVERSION
                .matcher(call.child(1).text())
                .results()
                .filter(found -> !found.group().equals("%%"))
                .count();
        int given = call.size() - 2;
        if (wanted != given) {
            lint.report(
                    Rule.FORMAT_ARGUMENTS,
                    call,
                    "the pattern takes " + wanted + (wanted == 1 ? " value" : " values") + ", but is given " + given);
        }
    }

    private static boolean isTested(Syntax call) {
        Syntax node = call.grouped();
        while (node.parent().is(Kind.BINARY, "&&") || node.parent().is(Kind.BINARY, "||")) {
            // find(x) || 0 is a way to give a default.
            if (node.isChild(0) && node.parent().text().equals("&&")) {
                return true;
            }
            node = node.parent().grouped();
        }
        return Linter.isTest(node) || node.parent().is(Kind.PREFIX, "!");
    }

    private void checkFind(Syntax call, Syntax callee) {
        boolean startsLater = call.size() == 3 && !call.last().is(Kind.NUMBER, "0");
        if (call.size() < 2
                || call.size() > 3
                || startsLater
                || !lint.owners.meaningOf(lint.file, callee).symbols().isEmpty()) {
            return;
        }
        boolean isNegated = call.parent().is(Kind.PREFIX, "!");
        Syntax test = isNegated ? call.parent() : call;
        boolean standsAlone = Linter.isTest(test) || test.parent().text().matches("&&|\\|\\|");
        String compared = lint.script.text(call.range()) + (isNegated ? " == null" : " != null");
        lint.report(
                Rule.FIND_AS_CONDITION,
                call,
                test.range(),
                "find gives 0, which is false, for a match at the start; compare its result with null",
                standsAlone ? new Finding.Fix("Compare with null", test.range(), compared) : null);
    }
}
