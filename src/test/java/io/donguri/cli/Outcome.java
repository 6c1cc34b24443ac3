package io.donguri.cli;

/** How a command ended, and what it wrote. */
public record Outcome(int code, String out, String err) {
    /** Runs the command line in this JVM, with no input. */
    public static Outcome of(String... arguments) {
        return new FakeStreams("").run(arguments);
    }

    static Outcome printing(String out) {
        return new Outcome(ExitCode.OK, out, "");
    }
}
