package io.donguri.cli;

/** A command that cannot be carried out as it was typed. The message says how to mend it. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message, null, false, false);
    }
}
