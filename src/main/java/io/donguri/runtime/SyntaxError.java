package io.donguri.runtime;

/** Source text that does not compile. It carries no JVM stack trace. */
@SuppressWarnings("serial") // It never leaves the engine.
public final class SyntaxError extends RuntimeException {
    private final Range range;
    private final boolean incomplete;

    public SyntaxError(String message, Range range) {
        this(message, range, false);
    }

    public SyntaxError(String message, Range range, boolean incomplete) {
        super(message, null, false, false);
        this.range = range;
        this.incomplete = incomplete;
    }

    /** The token or construct at fault. It is empty where the text ended too early. */
    public Range range() {
        return range;
    }

    /** The offset that messages give the line and column of. */
    public int position() {
        return range.start();
    }

    /** Whether the text ended too early, so that further lines could complete it. */
    public boolean isIncomplete() {
        return incomplete;
    }
}
