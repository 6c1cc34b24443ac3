package io.donguri.squirrel.library.regexp;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Version;
import org.jspecify.annotations.Nullable;

/** A compiled pattern, and what its groups last captured. Compiling and matching look at the run's limits as they go. */
public final class Regexp {
    final Groups groups;

    private final Element whole;
    private final int groupCount;
    private final Build build;
    private final int nestingLimit;

    /**
     * Compiles a pattern.
     *
     * @throws ScriptError if the pattern is malformed, in the words of the reference
     */
    public Regexp(Run run, String pattern, Build build) {
        PatternParser parser = new PatternParser(run, pattern, build);
        this.whole = parser.parse();
        this.groupCount = parser.groupCount();
        this.build = build;
        this.nestingLimit = run.limits.nesting();
        this.groups = new Groups(groupCount);
    }

    /** The number of capturing groups, the whole match included. */
    public int groupCount() {
        return groupCount;
    }

    public boolean matches(Run run, String text) {
        return new Matcher(run, this, text, 0).match(whole, 0, null) == text.length();
    }

    /**
     * Finds the first match that begins at or after {@code start}, and before the end of the text.
     *
     * @return null if there is none
     */
    public @Nullable Match search(Run run, String text, int start) {
        Matcher matcher = new Matcher(run, this, text, start);
        for (int begin = start; begin < text.length(); begin++) {
            matcher.nextGroup = 0;
            int end = matcher.match(whole, begin, null);
            if (end != Element.NO_MATCH) {
                return new Match(begin, end);
            }
        }
        return null;
    }

    /** Since Squirrel 3, the turn to capture goes back to a group's inner groups when it has matched. */
    boolean recapturesInnerGroups() {
        return build.dialect() == Dialect.V3;
    }

    /** Before 3.1, {@code .} and a negated class also match the NUL that ends a string in C. */
    boolean matchesTerminator() {
        return build.hasDefectMendedIn(Version.V3_1);
    }

    static ScriptError tooDeep() {
        return ScriptError.pastBound("limit.nesting", "the regular expression is nested too deeply");
    }

    int nestingLimit() {
        return nestingLimit;
    }

    /** The span of a group in a text that was just searched. One that is empty or has none begins and ends at 0. */
    public Match group(Run run, int number, String text) {
        return groups.spanIn(run, number, text);
    }

    /** A span of a text. */
    public record Match(int begin, int end) {}
}
