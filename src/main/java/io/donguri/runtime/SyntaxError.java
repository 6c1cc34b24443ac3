package io.donguri.runtime;

/** Source text that does not compile. It carries no JVM stack trace. */
public final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int position;
    private final boolean incomplete;

    public SyntaxError(String message, int position) {
        this(message, position, false);
    }

    public SyntaxError(String message, int position, boolean incomplete) {
        super(message, null, false, false);
        this.position = position;
        this.incomplete = incomplete;
    }

    /** The offset of the fault in the source text, in chars. */
    public int position() {
        return position;
    }

    /** Whether the text ended too early, so that further lines could complete it. */
    public boolean isIncomplete() {
        return incomplete;
    }
}
