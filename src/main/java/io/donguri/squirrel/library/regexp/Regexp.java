package io.donguri.squirrel.library.regexp;

import io.donguri.runtime.ScriptError;
import io.donguri.squirrel.value.Dialect;
import org.jspecify.annotations.Nullable;

/** A compiled pattern. It is immutable, and its matching calls {@code poll} often so that limits can stop it. */
public final class Regexp {
    private final Element whole;
    private final int groupCount;
    private final Dialect dialect;
    private final int nestingLimit;

    /**
     * Compiles a pattern.
     *
     * @throws ScriptError if the pattern is malformed, in the words of the reference
     */
    public Regexp(String pattern, Dialect dialect, int nestingLimit) {
        PatternParser parser = new PatternParser(pattern, dialect, nestingLimit);
        this.whole = parser.parse();
        this.groupCount = parser.groupCount();
        this.dialect = dialect;
        this.nestingLimit = nestingLimit;
    }

    /** The number of capturing groups, the whole match included. */
    public int groupCount() {
        return groupCount;
    }

    public boolean matches(String text, Runnable poll) {
        return new Matcher(this, text, 0, poll).match(whole, 0, null) == text.length();
    }

    /**
     * Finds the first match that begins at or after {@code start}, and before the end of the text.
     *
     * @return null if there is none
     */
    public @Nullable Match search(String text, int start, Runnable poll) {
        Matcher matcher = new Matcher(this, text, start, poll);
        for (int begin = start; begin < text.length(); begin++) {
            matcher.nextGroup = 0;
            int end = matcher.match(whole, begin, null);
            if (end != Element.NO_MATCH) {
                return new Match(begin, end, matcher.groups);
            }
        }
        return null;
    }

    /** Since Squirrel 3, the turn to capture goes back to a group's inner groups when it has matched. */
    boolean recapturesInnerGroups() {
        return dialect == Dialect.V3;
    }

    static ScriptError tooDeep() {
        return ScriptError.of("the regular expression is nested too deeply (limit.nesting)");
    }

    int nestingLimit() {
        return nestingLimit;
    }

    /** Where a search succeeded. A group that is empty or did not capture begins and ends at 0. */
    public static final class Match {
        public final int begin;
        public final int end;
        private final int[] groups;

        private Match(int begin, int end, int[] groups) {
            this.begin = begin;
            this.end = end;
            this.groups = groups;
        }

        public int begin(int group) {
            return groups[2 * group];
        }

        public int end(int group) {
            return groups[2 * group + 1];
        }
    }
}
