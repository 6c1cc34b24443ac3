package io.donguri.tools.debug;

import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** On which of its hits a breakpoint acts. */
final class HitCondition {
    private static final Pattern FORM = Pattern.compile("(==?|>=?|<=?|%)?\\s*(\\d{1,18})");

    private HitCondition() {}

    /** Null if the text is no hit condition. */
    static @Nullable LongPredicate parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            return text.isBlank() ? hits -> true : null;
        }
        long number = Long.parseLong(form.group(2));
        return switch (String.valueOf(form.group(1))) {
            case ">" -> hits -> hits > number;
            case ">=" -> hits -> hits >= number;
            case "<" -> hits -> hits < number;
            case "<=" -> hits -> hits <= number;
            case "%" -> number == 0 ? null : hits -> hits % number == 0;
            default -> hits -> hits == number;
        };
    }
}
