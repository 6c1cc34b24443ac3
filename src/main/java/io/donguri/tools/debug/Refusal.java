package io.donguri.tools.debug;

/** A request of the editor's that cannot be met. Its message is for the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Refusal(String message) {
        super(message, null, false, false);
    }
}
