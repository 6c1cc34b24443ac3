package io.donguri.tjs2.library;

import java.util.HexFormat;

/** The MT19937 generator of Matsumoto and Nishimura, with a state that can be saved in the reference's terms. */
final class MersenneTwister {
    private static final int WORDS = 624;
    private static final int MIDDLE = 397;
    private static final int DIGITS_PER_WORD = 8;

    private final int[] state = new int[WORDS];
    /** One more than the number of words that can be drawn before the state must be twisted. */
    private int left = 1;

    private int next;

    private MersenneTwister() {}

    /** The standard seeding by array, with the seed's low and high halves as the key. */
    static MersenneTwister seeded(long seed) {
        MersenneTwister generator = new MersenneTwister();
        int[] words = generator.state;
        words[0] = 19650218;
        for (int i = 1; i < WORDS; i++) {
            words[i] = 1812433253 * fold(words[i - 1]) + i;
        }
        for (int pass = 0; pass < 2 * WORDS - 1; pass++) {
            int i = 1 + pass % (WORDS - 1);
            int half = pass % 2;
            words[i] = pass < WORDS
                    ? (words[i] ^ (fold(words[i - 1]) * 1664525)) + (int) (seed >> (32 * half)) + half
                    : (words[i] ^ (fold(words[i - 1]) * 1566083941)) - i;
            if (i == WORDS - 1) {
                words[0] = words[i];
            }
        }
        words[0] = Integer.MIN_VALUE;
        return generator;
    }

    /**
     * Continues from what {@link #stateInHex}, {@link #left} and {@link #next} gave.
     *
     * @throws IllegalArgumentException if no generator gave these
     */
    static MersenneTwister restored(String hex, int left, int next) {
        if (hex.length() != WORDS * DIGITS_PER_WORD) {
            throw new IllegalArgumentException("'state' must be " + WORDS * DIGITS_PER_WORD + " hex digits");
        }
        if (left < 1 || next < 0 || (long) next + left - 1 > WORDS) {
            throw new IllegalArgumentException("'left' and 'next' point outside the state");
        }
        MersenneTwister generator = new MersenneTwister();
        for (int i = 0; i < WORDS; i++) {
            generator.state[i] = HexFormat.fromHexDigits(hex, i * DIGITS_PER_WORD, (i + 1) * DIGITS_PER_WORD);
        }
        generator.left = left;
        generator.next = next;
        return generator;
    }

    String stateInHex() {
        StringBuilder hex = new StringBuilder(WORDS * DIGITS_PER_WORD);
        for (int word : state) {
            hex.append(HexFormat.of().toHexDigits(word));
        }
        return hex.toString();
    }

    int left() {
        return left;
    }

    int next() {
        return next;
    }

    /** 32 random bits, not negative. */
    long next32() {
        if (--left == 0) {
            twist();
        }
        int y = state[next++];
        y ^= y >>> 11;
        y ^= (y << 7) & 0x9d2c5680;
        y ^= (y << 15) & 0xefc60000;
        return Integer.toUnsignedLong(y ^ (y >>> 18));
    }

    long next64() {
        long low = next32();
        return next32() << 32 | low;
    }

    /** A multiple of 2^-52 in [0, 1). */
    double nextReal() {
        return (double) (next64() & ((1L << 52) - 1)) * 0x1p-52;
    }

    private void twist() {
        for (int i = 0; i < WORDS; i++) {
            int y = (state[i] & Integer.MIN_VALUE) | (state[(i + 1) % WORDS] & Integer.MAX_VALUE);
            state[i] = state[(i + MIDDLE) % WORDS] ^ (y >>> 1) ^ (-(y & 1) & 0x9908b0df);
        }
        left = WORDS;
        next = 0;
    }

    private static int fold(int word) {
        return word ^ (word >>> 30);
    }
}
