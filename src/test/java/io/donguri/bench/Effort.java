package io.donguri.bench;

/** How much measuring to do. A JVM calls {@code run()} at least {@code calls} times and for at least that long. */
record Effort(int calls, int programMillis, int nativeCalls, int coldStarts, int probeMillis) {
    static final Effort FULL = new Effort(5, 5000, 9, 7, 3000);
    static final Effort QUICK = new Effort(2, 900, 3, 1, 500);

    /** How long a large program runs. The later half of its calls are fully warm. */
    int largeMillis() {
        return 6 * programMillis;
    }

    /** A compiler is much code, so HotSpot takes longer to warm it up than one program. */
    int compileMillis() {
        return 3 * programMillis;
    }
}
