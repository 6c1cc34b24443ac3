package io.donguri.tools.reading;

import io.donguri.runtime.Range;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A syntax error, or what a lint rule has found.
 *
 * @param rule {@link #SYNTAX}, or the name of the rule
 * @param hint a likely cause that lies elsewhere
 * @param fix only if it is sure to be what the author meant
 */
public record Finding(
        String rule,
        Severity severity,
        Range range,
        String message,
        @Nullable String hint,
        @Nullable Fix fix) {
    public static final String SYNTAX = "syntax";

    public enum Severity {
        ERROR,
        WARNING,
        HINT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Fix(String title, Range range, String replacement) {}

    static Finding error(Range range, String message, @Nullable String hint) {
        return new Finding(SYNTAX, Severity.ERROR, range, message, hint, null);
    }

    /** The message and the hint, for where they cannot be shown apart. */
    public String fullMessage() {
        return hint == null ? message : message + " (" + hint + ")";
    }
}
