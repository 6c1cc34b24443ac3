package io.donguri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;

/** Streams in memory. Prompts and the line editor's echo are dropped. */
final class FakeStreams implements Streams {
    final StringWriter printed = new StringWriter();
    final StringWriter complaints = new StringWriter();
    boolean outputIsTerminal;
    Map<String, String> environment = Map.of();
    volatile Terminal terminal;
    OutputStream bytes = OutputStream.nullOutputStream();

    private final InputStream in;
    private final Output out = new Output(printed);
    private final Output err = new Output(complaints);

    FakeStreams(String input) {
        this(new ByteArrayInputStream(input.getBytes(UTF_8)));
    }

    FakeStreams(InputStream in) {
        this.in = in;
    }

    Outcome run(String... arguments) {
        return run(streams -> Main.run(List.of(arguments), streams));
    }

    Outcome run(ToIntFunction<Streams> command) {
        int code = command.applyAsInt(this);
        return new Outcome(code, printed.toString(), complaints.toString());
    }

    @Override
    public OutputStream takeOverOutput() {
        return bytes;
    }

    @Override
    public InputStream in() {
        return in;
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
        return false;
    }

    @Override
    public boolean isTerminal(Output output) {
        return outputIsTerminal;
    }

    @Override
    public Style styleOf(Output output) {
        return Style.choose(outputIsTerminal, environment);
    }

    @Override
    public Terminal openTerminal() throws IOException {
        terminal = new DumbTerminal("test", Terminal.TYPE_DUMB, in, OutputStream.nullOutputStream(), UTF_8);
        return terminal;
    }
}
