package io.donguri.runtime;

/** Finds out how much of the thread's stack is left, by using it. The JVM has no way to ask. */
public final class StackRoom {
    private StackRoom() {}

    /** How many frames fit, up to {@code most}. One takes from 100 bytes when compiled to 220 when interpreted. */
    public static int measure(int most) {
        int[] left = {most};
        try {
            long unused = probe(left, 1, 2, 3, 4, 5, 6, 7, 8);
        } catch (StackOverflowError full) {
            return most - left[0];
        }
        return most;
    }

    /** The arguments stay live across the call, which keeps the frame large once it is compiled. */
    private static long probe(int[] left, long a, long b, long c, long d, long e, long f, long g, long h) {
        if (left[0] == 0) {
            return a;
        }
        long below = probe(left, b, c, d, e, f, g, h, a + --left[0]);
        return (((((((below ^ a) * b) ^ c) * d) ^ e) * f) ^ g) * h;
    }
}
