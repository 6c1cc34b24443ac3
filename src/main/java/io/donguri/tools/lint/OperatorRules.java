package io.donguri.tools.lint;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Range;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.symbols.Symbol;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** assignment-as-condition, self-assignment, precedence and type-name. */
final class OperatorRules {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "===", "!==", "<", ">", "<=", ">=");
    private static final Set<String> BITWISE = Set.of("&", "|", "^");
    private static final List<String> TJS2_TYPES =
            List.of("void", "undefined", "Object", "String", "Integer", "Real", "Octet");
    private static final List<String> SQUIRREL_TYPES = List.of(
            "null integer float bool string table array function generator userdata thread class instance weakref blob file regexp"
                    .split(" "));

    /** What other languages call them. Hosts and {@code _typeof} add names, so only a near miss is reported. */
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "boolean", "bool",
            "int", "integer",
            "double", "float",
            "real", "float",
            "number", "integer\" or \"float",
            "str", "string",
            "undefined", "null",
            "closure", "function",
            "object", "table\" or \"instance",
            "list", "array");

    private final Linter lint;

    OperatorRules(Linter lint) {
        this.lint = lint;
    }

    static boolean isComparison(Syntax node) {
        return node.is(Kind.BINARY) && COMPARISONS.contains(node.text());
    }

    void checkAssignment(Syntax assignment) {
        if (!assignment.text().equals("=")) {
            return;
        }
        if ((Linter.isTest(assignment) || isPartOfTest(assignment)) && looksCompared(assignment)) {
            lint.report(
                    Rule.ASSIGNMENT_AS_CONDITION,
                    assignment,
                    assignment.range(),
                    "this condition assigns; to compare, write '==', and to assign, double the parentheses",
                    new Finding.Fix("Change to '=='", assignment.textRange(), "=="));
        }
        Syntax target = assignment.child(0);
        Syntax value = assignment.child(1).bare();
        boolean isSame = target.kind() == value.kind()
                && target.text().equals(value.text())
                && lint.tree.shapeOf(target).equals(lint.tree.shapeOf(value));
        if ((isSame || isSameField(target, value)) && lint.isPure(target) && (lint.isSquirrel || hasNoSetter(target))) {
            boolean isParameter = target.local() != null && target.local().firstValue() == null;
            lint.report(
                    Rule.SELF_ASSIGNMENT,
                    assignment,
                    lint.quote(target) + " is assigned to itself"
                            + (isParameter ? "; for the member, write 'this." + target.text() + "'" : ""));
        }
    }

    /** As in {@code if ((a == 1) && (b = 2))}, where one pair of parentheses says nothing of the intent. */
    private static boolean isPartOfTest(Syntax assignment) {
        Syntax node = assignment.parent();
        if (!node.is(Kind.GROUP) || !isLogical(node.parent())) {
            return false;
        }
        while (isLogical(node.parent()) || node.parent().is(Kind.GROUP)) {
            node = node.parent();
        }
        return Linter.isTest(node);
    }

    private static boolean isLogical(Syntax node) {
        return node.is(Kind.BINARY, "&&") || node.is(Kind.BINARY, "||");
    }

    /** {@code this.x = x}, where no parameter is called {@code x}. A constant of that name would come first. */
    private boolean isSameField(Syntax target, Syntax value) {
        return target.is(Kind.MEMBER, value.text())
                && target.child(0).is(Kind.THIS)
                && value.isFreeName()
                && lint.index.named(value.text()).stream().noneMatch(Symbol::isGlobal)
                && !lint.owners.meaningOf(lint.file, value).isGuess();
    }

    /** To store a value and test it is a common habit, but not with a constant. */
    private boolean looksCompared(Syntax assignment) {
        Syntax value = assignment.child(1);
        while (isLogical(value) || value.is(Kind.PREFIX, "-")) {
            value = value.child(0);
        }
        return switch (value.kind()) {
            case NUMBER, STRING, LITERAL -> true;
            case NAME, MEMBER ->
                value.text().matches("[A-Z][A-Z0-9_]+")
                        || lint.index.named(value.text()).stream()
                                .anyMatch(symbol -> symbol.role() == Symbol.Role.ENUM_MEMBER)
                        || (value.is(Kind.NAME) && assignment.parent().is(Kind.IF));
            default -> false;
        };
    }

    /** TJS2 code writes {@code left = left} to run a setter. */
    private static boolean hasNoSetter(Syntax target) {
        Local holder = target.is(Kind.MEMBER) ? target.child(0).local() : null;
        Syntax held = holder == null ? null : holder.firstValue();
        return target.local() != null || (held != null && held.is(Kind.TABLE));
    }

    void checkPrecedence(Syntax binary) {
        Syntax left = binary.child(0);
        Syntax right = binary.child(1);
        String operator = binary.text();
        if ((operator.equals("in") || operator.equals("instanceof")) && left.is(Kind.PREFIX, "!")) {
            Range negated = new Range(left.child(0).start(), binary.end());
            lint.report(
                    Rule.PRECEDENCE,
                    binary,
                    binary.range(),
                    "'!' applies only to " + lint.quote(left.child(0)) + "; write !(... " + operator + " ...)",
                    parenthesize(negated));
        } else if (BITWISE.contains(operator) && isComparison(left) != isComparison(right)) {
            Syntax comparison = isComparison(left) ? left : right;
            if (!isTruth(comparison == left ? right : left)) {
                lint.report(
                        Rule.PRECEDENCE,
                        binary,
                        binary.range(),
                        "'" + comparison.text() + "' binds tighter than '" + operator
                                + "', so this compares first; add parentheses",
                        comparison == right && operator.equals("&")
                                ? parenthesize(
                                        new Range(binary.start(), right.child(0).end()))
                                : null);
            }
        }
    }

    private Finding.Fix parenthesize(Range range) {
        return new Finding.Fix("Add parentheses", range, "(" + lint.script.text(range) + ")");
    }

    /** Then the bitwise operator joins two conditions. */
    private static boolean isTruth(Syntax operand) {
        Syntax node = operand.bare();
        while (node.is(Kind.BINARY) && BITWISE.contains(node.text())) {
            node = isComparison(node.child(1)) ? node.child(1) : node.child(0).bare();
        }
        return isComparison(node)
                || node.is(Kind.PREFIX, "!")
                || node.is(Kind.BINARY, "&&")
                || node.is(Kind.BINARY, "||");
    }

    void checkTypeName(Syntax string) {
        Syntax user = string.parent();
        Syntax other;
        if (user.is(Kind.CASE)) {
            Syntax choice = user.enclosing(Kind.SWITCH);
            other = choice == null ? string : choice.child(0);
        } else if (isComparison(user) && user.text().matches("[!=]=+")) {
            other = user.child(string.isChild(0) ? 1 : 0);
        } else {
            return;
        }
        String name = string.text();
        List<String> types = lint.isSquirrel ? SQUIRREL_TYPES : TJS2_TYPES;
        if (types.contains(name) || !asksType(other.bare())) {
            return;
        }
        String meant = types.stream()
                .filter(type -> type.equalsIgnoreCase(name) || (name.length() > 4 && Spelling.isOneEdit(type, name)))
                .findFirst()
                .orElse(lint.isSquirrel ? OTHER_NAMES.get(name) : null);
        if (lint.isSquirrel && (meant == null || isOwnType(name))) {
            return;
        }
        lint.report(
                Rule.TYPE_NAME,
                string,
                string.range(),
                "typeof never gives \"" + name + "\"; "
                        + (meant != null ? "write \"" + meant + "\"" : "it gives " + String.join(", ", types)),
                meant != null && types.contains(meant)
                        ? new Finding.Fix("Change to \"" + meant + "\"", string.textRange(), meant)
                        : null);
    }

    private boolean asksType(Syntax written) {
        Local local = written.local();
        Syntax first = local == null ? null : local.firstValue();
        Syntax node = first == null ? written : first.bare();
        return isTypeQuery(node) && (local == null || !local.isAssigned());
    }

    private boolean isTypeQuery(Syntax node) {
        return node.is(Kind.PREFIX, "typeof")
                || (lint.isSquirrel
                        && node.is(Kind.CALL)
                        && node.size() == 2
                        && CallRules.isBuiltin(lint, node.child(0), "type"));
    }

    private boolean isOwnType(String name) {
        return lint.owners.isClass(name)
                || lint.index.named("_typeof").stream()
                        .flatMap(symbol -> symbol.file().script().tree().within(symbol.value()).stream())
                        .anyMatch(node -> node.is(Kind.STRING, name));
    }
}
