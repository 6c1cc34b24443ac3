package io.donguri.tools.lint;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Range;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.symbols.Meaning;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** no-effect, unreachable and last-semicolon. */
final class StatementRules {
    /** Scripts use these for their effect, the shifts through a host's streams. */
    private static final Set<String> CONTROLLING = Set.of("if", "<<", ">>");

    /** These only compute, whatever their operands do. */
    private static final Set<String> COMPUTING = Set.of("+", "-", "*", "/", "%", "<=>");

    private final Linter lint;
    private final Map<String, Boolean> getters = new HashMap<>();

    StatementRules(Linter lint) {
        this.lint = lint;
    }

    void checkEffect(Syntax statement) {
        Syntax value = statement.child(0).bare();
        if (!isDropped(value) || isProbe(statement) || givesScriptItsValue(statement)) {
            return;
        }
        String message = lint.quote(value) + " has no effect";
        if (isLastOfFunction(statement) && !value.is(Kind.BINARY, "==") && !isFunction(value)) {
            message += "; is a return missing?";
        } else if (value.is(Kind.BINARY, "==")) {
            message += "; to assign, write '='";
        } else if (value.is(Kind.BINARY, "<") && value.child(1).text().equals("-")) {
            message += "; to make a slot, write '<-' without a blank";
        } else if (isFunction(value)) {
            message += "; to call it, add '()'";
        }
        lint.report(Rule.NO_EFFECT, value, message);
    }

    void checkStep(Syntax loop) {
        Syntax step = loop.child(2).bare();
        if (step.is(Kind.BINARY) && isDropped(step)) {
            lint.report(Rule.NO_EFFECT, step, lint.quote(step) + " has no effect, so the loop does not advance by it");
        }
    }

    private boolean isDropped(Syntax value) {
        return switch (value.kind()) {
            case BINARY ->
                !CONTROLLING.contains(value.text())
                        && (OperatorRules.isComparison(value)
                                || COMPUTING.contains(value.text())
                                || lint.isPure(value));
            case NAME, MEMBER -> value.local() != null || !mayRunGetter(value.text());
            case INDEX, PREFIX, CONDITIONAL, ARRAY, TABLE -> lint.isPure(value) && !value.is(Kind.PREFIX, "*");
            case NUMBER, LITERAL, FUNCTION -> true;
            default -> false;
        };
    }

    private boolean mayRunGetter(String name) {
        return getters.computeIfAbsent(
                name,
                key -> lint.index.named(key).stream()
                        .anyMatch(symbol -> symbol.value().is(Kind.PROPERTY)));
    }

    private boolean isFunction(Syntax value) {
        if (!value.isFreeName() && !value.is(Kind.MEMBER)) {
            return false;
        }
        Meaning meaning = lint.owners.meaningOf(lint.file, value);
        return meaning.symbols().stream().anyMatch(symbol -> symbol.value().is(Kind.FUNCTION))
                || meaning.builtins().stream().anyMatch(builtin -> builtin.kind() == Declaration.Kind.FUNCTION);
    }

    /** In a {@code try}, or in a function that is handed to an assertion, it may be there to see whether it throws. */
    private static boolean isProbe(Syntax statement) {
        Syntax body = statement.parent().is(Kind.BLOCK) ? statement.parent() : statement;
        Syntax call = body.parent().parent();
        boolean isAsserted = body.parent().is(Kind.FUNCTION)
                && call.is(Kind.CALL)
                && call.child(0).text().matches("(?i).*(throw|error|fail|raise).*");
        boolean isAlone = body == statement || body.size() == 1;
        return isAsserted
                || (body.parent().is(Kind.TRY)
                        && body.isChild(0)
                        && (isAlone || !statement.child(0).is(Kind.BINARY)));
    }

    private static boolean givesScriptItsValue(Syntax statement) {
        Syntax list = statement.parent();
        int last = list.size() - 1;
        while (list.child(last).is(Kind.EMPTY)) {
            last--;
        }
        return list.is(Kind.SCRIPT) && list.child(last) == statement;
    }

    private static boolean isLastOfFunction(Syntax statement) {
        Syntax body = statement.parent();
        return body.is(Kind.FUNCTION) || (body.parent().is(Kind.FUNCTION) && body.last() == statement);
    }

    void checkReach(Syntax list) {
        Syntax jump = null;
        for (Syntax statement : list.children()) {
            if (statement.is(Kind.CASE)) {
                jump = null;
            } else if (jump != null && runs(statement)) {
                String message = "this never runs, because of the " + jump.text() + " in line " + lint.lineOf(jump);
                lint.report(Rule.UNREACHABLE, statement, message);
                return;
            } else if (jump == null && statement.is(Kind.JUMP)) {
                jump = statement;
            }
        }
    }

    /** A {@code break} after a {@code return} is a habit, and some declarations hold wherever they stand. */
    private boolean runs(Syntax statement) {
        return switch (statement.kind()) {
            case EMPTY, VARIABLE -> false;
            case DEFINITION ->
                lint.isSquirrel
                        && !statement.child(1).is(Kind.CONSTANT)
                        && !statement.child(1).is(Kind.ENUM);
            case JUMP -> !statement.text().equals("break");
            default -> true;
        };
    }

    void checkLastSemicolon() {
        Syntax script = lint.tree.root();
        if (lint.isSquirrel
                || script.size() == 0
                || (script.size() == 1 && script.last().is(Kind.EXPRESSION))) {
            return;
        }
        // A statement ends with the end of the text only if that stands in for its semicolon.
        Syntax last = script.last();
        if (last.end() < script.end()) {
            return;
        }
        Lexemes lexemes = lint.script.lexemes();
        int token = lastCode(lexemes, last);
        if (lexemes.sign(token) != ';' && !endsInBlock(last)) {
            int end = lexemes.end(token);
            lint.report(
                    Rule.LAST_SEMICOLON,
                    last,
                    new Range(Math.max(lexemes.start(token), end - 1), end),
                    "the last statement has no ';', so Kirikiri refuses this file",
                    new Finding.Fix("Add ';'", new Range(end, end), ";"));
        }
    }

    /** The last lexeme of the statement, without the directives that may follow it. */
    private static int lastCode(Lexemes lexemes, Syntax statement) {
        int token = lexemes.from(statement.end()) - 1;
        while (lexemes.sign(token - 1) == '@' && lexemes.text(token).equals("endif")) {
            token -= 2;
        }
        return token;
    }

    private static boolean endsInBlock(Syntax statement) {
        return switch (statement.kind()) {
            case IF ->
                endsInBlock(statement.child(statement.size() - (statement.last().is(Kind.ABSENT) ? 2 : 1)));
            case WHILE, FOR, WITH, TRY, SWITCH -> endsInBlock(statement.last());
            case BLOCK, DEFINITION, VARIABLE, CASE -> true;
            default -> false;
        };
    }
}
