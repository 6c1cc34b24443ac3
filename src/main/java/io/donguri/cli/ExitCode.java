package io.donguri.cli;

/** How the process ends. */
final class ExitCode {
    static final int OK = 0;

    /** A script did not compile, or failed. */
    static final int FAILED = 1;

    /** The command was wrong, so nothing ran. */
    static final int USAGE = 2;

    /** A fault of Donguri's own: {@code EX_SOFTWARE} of sysexits.h. */
    static final int BROKEN = 70;

    private ExitCode() {}
}
