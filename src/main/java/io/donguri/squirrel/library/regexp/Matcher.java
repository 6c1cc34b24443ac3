package io.donguri.squirrel.library.regexp;

import io.donguri.runtime.Run;
import io.donguri.runtime.text.Ascii;
import org.jspecify.annotations.Nullable;

/** The state of one match or search. */
final class Matcher {
    private static final int STEPS_PER_POLL = 64;

    final String text;
    final int start;
    final boolean recapturesInnerGroups;
    final boolean matchesTerminator;

    /** The number of the one group that may capture now. */
    int nextGroup;

    private final Groups groups;
    private final Run run;
    private final int depthLimit;
    private int depth;
    private int steps;

    Matcher(Run run, Regexp regexp, String text, int start) {
        this.text = text;
        this.start = start;
        this.run = run;
        recapturesInnerGroups = regexp.recapturesInnerGroups();
        matchesTerminator = regexp.matchesTerminator();
        groups = regexp.groups;
        // A repeated group with alternatives is three elements deep.
        depthLimit = (int) Math.min(Integer.MAX_VALUE, 3L * regexp.nestingLimit() + 4);
    }

    int match(Element element, int at, @Nullable Element follower) {
        step();
        if (++depth > depthLimit) { // in a run of repeats, each peeks at the next
            throw Regexp.tooDeep();
        }
        int end = element.match(this, at, follower);
        depth--;
        return end;
    }

    void step() {
        if (++steps % STEPS_PER_POLL == 0) {
            run.step();
        }
    }

    void capture(int group, int begin, int end) {
        groups.set(group, text, begin, end);
    }

    boolean isBlank(int at) {
        return at >= 0 && at < text.length() && Ascii.isBlank(text.charAt(at));
    }
}
