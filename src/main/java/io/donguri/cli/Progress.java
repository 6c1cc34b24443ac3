package io.donguri.cli;

import java.util.function.LongSupplier;

/** A count that overwrites itself on a terminal, once the work has taken long enough to need one. */
final class Progress {
    private static final long PATIENCE_NANOS = 500_000_000;
    private static final long INTERVAL_NANOS = 100_000_000;

    private final Output err;
    private final boolean isVisible;
    private final int total;
    private final LongSupplier clock;
    private long due;
    private int started;
    private int shownWidth;

    Progress(Streams streams, int total, LongSupplier nanoClock) {
        this.err = streams.err();
        this.isVisible = streams.isTerminal(err);
        this.total = total;
        this.clock = nanoClock;
        this.due = clock.getAsLong() + PATIENCE_NANOS;
    }

    void advance() {
        started++;
        long now = clock.getAsLong();
        if (isVisible && now - due >= 0) {
            String text = "checking " + started + " of " + total;
            err.show("\r" + text);
            shownWidth = text.length();
            due = now + INTERVAL_NANOS;
        }
    }

    void clear() {
        if (shownWidth > 0) {
            err.show("\r" + " ".repeat(shownWidth) + "\r");
            shownWidth = 0;
        }
    }
}
