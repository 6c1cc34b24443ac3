package io.donguri.tools.coverage;

import io.donguri.runtime.Run;
import io.donguri.runtime.Watch;
import java.util.Arrays;

/** The counts of one run at a time. */
public final class Lane implements Watch {
    private final Counter owner;
    private long[] counts = {};

    Lane(Counter owner) {
        this.owner = owner;
    }

    public static void count(Run run, int watch, int number) {
        Lane lane = (Lane) run.watches[watch];
        if (number >= lane.counts.length) {
            lane.makeRoom(number);
        }
        lane.counts[number]++;
    }

    /** There is room to spare, so that hot code seldom finds none, and HotSpot leaves that case out. */
    void makeRoom(int number) {
        if (number >= counts.length) {
            counts = Arrays.copyOf(counts, 2 * number + 2048);
        }
    }

    long countOf(int number) {
        long[] known = counts;
        return number < known.length ? known[number] : 0;
    }

    @Override
    public void end() {
        owner.takeBack(this);
    }
}
