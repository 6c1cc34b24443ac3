package io.donguri.squirrel.library.regexp;

/** A pattern that is malformed, in the reference's words, or nested too deeply. */
public final class RegexpError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RegexpError(String message) {
        super(message, null, false, false);
    }

    static RegexpError tooDeep() {
        return new RegexpError("the regular expression is nested too deeply (limit.nesting)");
    }
}
