package io.donguri.tjs2.library.regex;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.joni.exception.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Finds one pattern in one text, under the run's limits and with no second thread.
 *
 * <p>Most of a search reports its progress through {@link MeteredUtf16}. Backtracking among plain letters, as in {@code
 * (a+)+$}, does not, so joni also gets a timeout, which every report pushes back. When it fires the silent time is
 * charged, and since joni cannot resume, the search starts again with twice the patience.
 *
 * <p>A silent search may also grow joni's backtracking stack, which can be neither bounded nor observed. So under
 * {@code limit.allocation} the first patience is no longer than it would take to use up what is left.
 */
public final class Search {
    private static final long FIRST_PATIENCE_NANOS = 50_000_000;
    private static final long LEAST_PATIENCE_NANOS = 1_000_000;

    /** About the fastest that joni's stack grows. */
    private static final long BYTES_PER_NANO = 4;

    private static final long NANOS_PER_STEP = 50;
    private static final int CHARACTERS_PER_STEP = 8;

    private final Regex regex;
    private final MeteredUtf16 encoding;
    private final String text;
    private final byte[] bytes;
    private final Run run;
    private final long firstPatience;
    private @Nullable Matcher matcher;
    private long started;
    private long patience;
    private int origin;
    private Region region = Region.newRegion(1);

    Search(Regex regex, MeteredUtf16 encoding, String text, byte[] bytes, Run run) {
        this.regex = regex;
        this.encoding = encoding;
        this.text = text;
        this.bytes = bytes;
        this.run = run;
        this.firstPatience =
                Math.max(LEAST_PATIENCE_NANOS, Math.min(FIRST_PATIENCE_NANOS, run.bytesLeft() / BYTES_PER_NANO));
    }

    /** Looks for the first match that is not empty. The text before {@code from} is invisible, also to anchors. */
    public boolean find(int from) {
        if (from >= text.length()) {
            return false;
        }
        run.step();
        origin = from;
        encoding.reportTo(this);
        try {
            for (patience = firstPatience; ; patience *= 2) {
                try {
                    return attempt();
                } catch (TimeoutException silence) {
                    // A short silence may only mean that the thread was not scheduled, which must cost no steps.
                    run.charge(patience < FIRST_PATIENCE_NANOS ? 0 : patience / NANOS_PER_STEP);
                } catch (InterruptedException interrupt) {
                    Thread.currentThread().interrupt();
                    run.poll();
                }
            }
        } catch (OutOfMemoryError e) {
            // The backtracking stack is garbage from here on.
            matcher = null;
            throw ScriptError.of("the regular expression backtracks too deeply for the memory available");
        } catch (IndexOutOfBoundsException e) {
            // Seen where ignoring case turns one letter into several.
            throw ScriptError.causedBy("the regular expression matcher failed on this pattern and text", e);
        } finally {
            matcher = null;
            encoding.reportTo(null);
        }
    }

    /** The number of groups in the match, counting the whole as group 0. */
    public int groups() {
        return region.getNumRegs();
    }

    public int start() {
        return origin + region.getBeg(0) / 2;
    }

    public int end() {
        return origin + region.getEnd(0) / 2;
    }

    /** Where the group that reaches furthest ends; one inside a lookahead may end after the match. */
    public int furthestEnd() {
        int furthest = 0;
        for (int group = 0; group < groups(); group++) {
            furthest = Math.max(furthest, region.getEnd(group));
        }
        return origin + furthest / 2;
    }

    /** A group's text, which is empty if it took no part. */
    public String group(int group) {
        int start = region.getBeg(group);
        int end = region.getEnd(group);
        return start < 0 || end < start ? "" : text.substring(origin + start / 2, origin + end / 2);
    }

    void progressed() {
        run.charge(MeteredUtf16.CHARACTERS_PER_REPORT / CHARACTERS_PER_STEP);
        if (matcher != null) {
            matcher.setTimeout(System.nanoTime() - started + timeout());
        }
    }

    private boolean attempt() throws InterruptedException {
        Matcher current = regex.matcher(bytes, 2 * origin, bytes.length, timeout());
        matcher = current;
        started = System.nanoTime();
        boolean found = current.searchInterruptible(2 * origin, bytes.length, Option.NONE) >= 0;
        region = current.getEagerRegion();
        return found;
    }

    private long timeout() {
        return Math.max(0, Math.min(patience, run.nanosLeft()));
    }
}
