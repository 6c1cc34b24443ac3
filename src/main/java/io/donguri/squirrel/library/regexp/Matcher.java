package io.donguri.squirrel.library.regexp;

import io.donguri.runtime.text.Ascii;
import org.jspecify.annotations.Nullable;

/** The state of one match or search. */
final class Matcher {
    private static final int STEPS_PER_POLL = 64;

    final String text;
    final int start;
    final boolean recapturesInnerGroups;

    /** The begin and end of each group, both 0 for one that matched nothing. */
    final int[] groups;

    /** The number of the one group that may capture now. */
    int nextGroup;

    private final Runnable poll;
    private final int depthLimit;
    private int depth;
    private int steps;

    Matcher(Regexp regexp, String text, int start, Runnable poll) {
        this.text = text;
        this.start = start;
        this.poll = poll;
        recapturesInnerGroups = regexp.recapturesInnerGroups();
        groups = new int[2 * regexp.groupCount()];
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
            poll.run();
        }
    }

    void capture(int group, int begin, int end) {
        groups[2 * group] = end > begin ? begin : 0;
        groups[2 * group + 1] = end > begin ? end : 0;
    }

    boolean isBlank(int at) {
        return at >= 0 && at < text.length() && Ascii.isBlank(text.charAt(at));
    }
}
