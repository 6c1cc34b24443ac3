package io.donguri.cli;

import io.donguri.tools.project.ProjectMistake;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * The command line's entry point.
 *
 * <p>{@link DonguriCommand} and its subcommands read the flags, then hand over to {@link Launch}, {@link Checker},
 * {@link Repl} or {@link EditorLauncher}. Each of those drives an engine through a {@link Session} and shows failures as an {@link ErrorReport}.
 * They know no language, only {@code Language} and its {@code Inspector}, and they do all input and output through
 * {@link Streams}, so that tests run them in one JVM.
 *
 * <p>Most runs are short, so the time to start matters most: a {@link PlainCommand} does not load picocli, only the
 * REPL loads JLine, and the launchers keep a {@link ClassArchive}.
 */
public final class Main {
    /** TJS2 recurses on the JVM's stack, and the main thread's is small. Pages that are never touched cost nothing. */
    private static final long STACK_BYTES = 256L << 20;

    private Main() {}

    /**
     * Runs the command line, and ends the JVM with its exit code.
     *
     * @param arguments as {@code --help} describes them
     */
    public static void main(String[] arguments) {
        scriptThread(new Command(List.of(arguments))).start();
    }

    static Thread scriptThread(Runnable work) {
        return new Thread(null, work, "donguri", STACK_BYTES);
    }

    static int run(List<String> arguments, Streams streams) {
        return guarded(new Reading(arguments, streams), streams);
    }

    /** Gives the exit code of the work, or of its failure. */
    static int guarded(IntSupplier work, Streams streams) {
        try {
            return work.getAsInt();
        } catch (UsageException | ProjectMistake e) {
            streams.err().line("donguri: " + e.getMessage());
            return ExitCode.USAGE;
        } catch (OutOfMemoryError e) {
            streams.err().line("donguri: out of memory; give java a larger heap with -Xmx");
            return ExitCode.FAILED;
        } finally {
            streams.flush();
        }
    }

    /** The JVM decodes arguments in the locale's charset, and what that lacks is lost before {@code main}. */
    private static void requireReadable(List<String> arguments) {
        for (String argument : arguments) {
            if (argument.indexOf('\uFFFD') >= 0) {
                throw new UsageException("the argument '" + argument + "' is not valid in this locale's charset, "
                        + System.getProperty("sun.jnu.encoding") + "; choose another, such as LC_ALL=C.UTF-8");
            }
        }
    }

    /** These two are not lambdas, since the first one costs a cold JVM tens of milliseconds. */
    private record Reading(List<String> arguments, Streams streams) implements IntSupplier {
        @Override
        public int getAsInt() {
            requireReadable(arguments);
            PlainCommand plain = PlainCommand.read(arguments);
            return plain != null ? plain.run(streams) : DonguriCommand.execute(arguments, streams);
        }
    }

    private record Command(List<String> arguments) implements Runnable {
        @Override
        public void run() {
            Streams streams = new SystemStreams();
            int code = ExitCode.BROKEN;
            try {
                code = Main.run(arguments, streams);
                ClassArchive.renewIfUnused();
            } catch (RuntimeException | LinkageError e) {
                streams.err().line("donguri: internal error: " + e);
            } finally {
                System.exit(code);
            }
        }
    }
}
