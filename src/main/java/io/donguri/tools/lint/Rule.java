package io.donguri.tools.lint;

import io.donguri.tools.reading.Finding.Severity;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules. docs/linting.md explains each. */
public enum Rule {
    MISSPELT_NAME(Severity.WARNING, "A name that is defined nowhere is one edit from one that is"),
    OUT_OF_SCOPE(Severity.WARNING, "A local is used after its block has ended"),
    NOT_CAPTURED(Severity.WARNING, "An inner function names an outer local that it cannot see"),
    ASSIGNMENT_AS_CONDITION(Severity.WARNING, "A condition assigns where it seems meant to compare"),
    NO_EFFECT(Severity.WARNING, "A statement computes a value and drops it"),
    DUPLICATE_MEMBER(Severity.WARNING, "A literal or a class has one name twice"),
    DUPLICATE_CASE(Severity.WARNING, "A case, or the test of an else if, repeats an earlier one"),
    ARGUMENT_COUNT(Severity.WARNING, "A call has a number of arguments that its function refuses"),
    FORMAT_ARGUMENTS(Severity.WARNING, "A format pattern and its arguments differ in number"),
    FIND_AS_CONDITION(Severity.WARNING, "The result of find is tested for truth, which is wrong at index 0"),
    PRECEDENCE(Severity.WARNING, "Operators bind otherwise than the expression suggests"),
    TYPE_NAME(Severity.WARNING, "The result of typeof is compared with a name that it never gives"),
    SELF_ASSIGNMENT(Severity.WARNING, "Something is assigned to itself"),
    UNREACHABLE(Severity.HINT, "A statement follows return, throw, break or continue"),
    UNUSED_LOCAL(Severity.HINT, "A local is never read"),
    LAST_SEMICOLON(Severity.WARNING, "A TJS2 file lacks its last semicolon, so Kirikiri refuses it"),
    MISSING_SCENARIO(Severity.ERROR, "A KAG tag leads to a file that is not there"),
    MISSING_LABEL(Severity.ERROR, "A KAG tag leads to a label that is not there");

    final Severity usualSeverity;
    private final String summary;

    Rule(Severity usualSeverity, String summary) {
        this.usualSeverity = usualSeverity;
        this.summary = summary;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String summary() {
        return summary;
    }

    public static @Nullable Rule named(String id) {
        return Stream.of(values())
                .filter(rule -> rule.id().equals(id))
                .findAny()
                .orElse(null);
    }
}
