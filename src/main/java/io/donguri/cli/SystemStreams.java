package io.donguri.cli;

import io.donguri.runtime.text.ByteText;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** The streams of this process. Text goes out as UTF-8 whatever the locale, except to a Windows console. */
final class SystemStreams implements Streams {
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");
    private static final long FLUSH_INTERVAL_NANOS = 50_000_000;

    private final Output out = new Output(open(FileDescriptor.out, StandardCharsets.UTF_8));
    private final Output err = new Output(open(FileDescriptor.err, StandardCharsets.UTF_8));

    SystemStreams() {
        Thread flusher = new Thread(new Flusher(this), "donguri-output");
        flusher.setDaemon(true);
        flusher.start();
    }

    @SuppressWarnings("SystemConsoleNull")
    private static Writer open(FileDescriptor descriptor, Charset usual) {
        Console console = WINDOWS && isTerminal(SystemStream.Output) ? System.console() : null;
        Charset charset = console == null ? usual : console.charset();
        return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), charset));
    }

    @Override
    public void passBytes() {
        out.redirect(open(FileDescriptor.out, ByteText.CHARSET));
        err.redirect(open(FileDescriptor.err, ByteText.CHARSET));
    }

    @Override
    public OutputStream takeOverOutput() {
        // Scripts may call Java code that prints or reads.
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        return new FileOutputStream(FileDescriptor.out);
    }

    @Override
    public void atExit(Runnable work) {
        Runtime.getRuntime().addShutdownHook(new Thread(work, "donguri-exit"));
    }

    @Override
    public InputStream in() {
        return System.in;
    }

    @Override
    public Output out() {
        return out;
    }

    @Override
    public Output err() {
        return err;
    }

    @Override
    public boolean isInteractive() {
        return isTerminal(SystemStream.Input);
    }

    @Override
    public boolean isTerminal(Output output) {
        return isTerminal(output == err ? SystemStream.Error : SystemStream.Output);
    }

    @Override
    public Style styleOf(Output output) {
        return Style.choose(isTerminal(output), System.getenv());
    }

    @Override
    public Terminal openTerminal() throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(StandardCharsets.UTF_8)
                .build();
    }

    /** The JDK cannot tell the streams apart, but its answer spares most batch runs the loading of a native library. */
    @SuppressWarnings("SystemConsoleNull") // Where there always is a console, JLine still gives the right answer.
    private static boolean isTerminal(SystemStream stream) {
        try {
            return System.console() != null && TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError e) {
            return false;
        }
    }

    /** Shows a slow script's output promptly, in a pipe too, while a fast one still writes in blocks. */
    private record Flusher(Streams streams) implements Runnable {
        @Override
        public void run() {
            while (!Thread.interrupted()) {
                LockSupport.parkNanos(FLUSH_INTERVAL_NANOS);
                streams.flush();
            }
        }
    }
}
