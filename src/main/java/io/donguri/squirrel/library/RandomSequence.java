package io.donguri.squirrel.library;

/**
 * The numbers of {@code rand()}: an additive lagged Fibonacci generator with the lags and seeding that C has on Linux,
 * so that a script which calls {@code srand} sees the same sequence here as there.
 */
final class RandomSequence {
    static final long MAX = Integer.MAX_VALUE;

    private static final int LONG_LAG = 31;
    private static final int SHORT_LAG = 3;
    private static final int DISCARDED = 10 * LONG_LAG;

    private final int[] state = new int[LONG_LAG];
    private int oldest;

    RandomSequence() {
        seed(1);
    }

    void seed(int seed) {
        state[0] = seed == 0 ? 1 : seed;
        for (int i = 1; i < LONG_LAG; i++) {
            state[i] = Math.floorMod(16_807L * state[i - 1], Integer.MAX_VALUE);
        }
        oldest = 0;
        for (int i = 0; i < DISCARDED; i++) {
            next();
        }
    }

    long next() {
        int newest = (oldest + SHORT_LAG) % LONG_LAG;
        state[newest] += state[oldest];
        oldest = (oldest + 1) % LONG_LAG;
        return Integer.toUnsignedLong(state[newest]) >> 1;
    }
}
