package io.donguri.tools.lint;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.reading.Finding;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** argument-count, format-arguments and find-as-condition, which concern only Squirrel. */
final class CallRules {
    private static final Pattern CONVERSION = Pattern.compile("%%|%[-+ #0]*+\\d*+(?:\\.\\d*+)?[a-zA-Z]");

    private final Linter lint;
    private final Callees callees;

    CallRules(Linter lint) {
        this.lint = lint;
        this.callees = new Callees(lint);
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
        Syntax function = callees.onlyFunctionOf(callee, call.size() - 1);
        if (function != null && !Arity.of(function).allows(call.size() - 1)) {
            lint.report(
                    Rule.ARGUMENT_COUNT,
                    call,
                    "'" + callee.text() + "' takes " + Arity.of(function) + ", but is given " + (call.size() - 1));
        }
    }

    private void checkFormat(Syntax call) {
        List<Syntax> parts = call.size() < 2 ? List.of() : lint.tree.within(call.child(1));
        if (parts.isEmpty()
                || !parts.stream()
                        .allMatch(part -> part.is(Kind.STRING) || part.is(Kind.BINARY, "+") || part.is(Kind.GROUP))) {
            return;
        }
        String pattern = parts.stream()
                .filter(part -> part.is(Kind.STRING))
                .map(Syntax::text)
                .collect(Collectors.joining());
        long wanted = CONVERSION
                .matcher(pattern.replace("\\x25", "%"))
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

    /** In {@code s.find(x) && !startswith(s, x)}, a match at the start is meant to fail. */
    private boolean mindsStart(Syntax call) {
        Syntax both = call.parent();
        if (!both.is(Kind.BINARY, "&&")) {
            return false;
        }
        Syntax other = both.child(call.isChild(0) ? 1 : 0);
        return other.is(Kind.PREFIX, "!")
                && other.child(0).is(Kind.CALL)
                && other.child(0).child(0).text().equals("startswith")
                && lint.tree.shapeOf(other.child(0).last()).equals(lint.tree.shapeOf(call.child(1)));
    }

    private void checkFind(Syntax call, Syntax callee) {
        boolean startsLater = call.size() == 3 && !call.last().is(Kind.NUMBER, "0");
        if (call.size() < 2
                || call.size() > 3
                || startsLater
                || mindsStart(call)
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
