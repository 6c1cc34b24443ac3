package io.donguri.tree;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ColdStartTest {
    private final ColdStart start = new ColdStart();

    @Test
    void aSmallProgramDoesNotWaitNorDoLaterOnes() {
        compile(16);
        assertTrue(isOverAt(-5_000));
        compile(1_000);
        assertTrue(isOverAt(-5_000));
    }

    @Test
    void aLargerOneWaitsLonger() {
        compile(26);
        assertFalse(isOverAt(7_000));
        assertFalse(isOverAt(7_299));
        assertTrue(isOverAt(7_300));
    }

    @Test
    void noneWaitsForMoreThanASecond() {
        compile(100_000);
        assertFalse(isOverAt(0));
        assertFalse(isOverAt(999));
        assertTrue(isOverAt(1_000));
    }

    private void compile(int functions) {
        for (int i = 0; i < functions; i++) {
            start.countFunction();
        }
    }

    private boolean isOverAt(long millis) {
        return start.isOver(MILLISECONDS.toNanos(millis));
    }
}
