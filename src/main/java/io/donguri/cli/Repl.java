package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Pins;
import io.donguri.runtime.Source;
import java.nio.file.Path;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;

/** Reads an entry, runs it and prints its value, until the input ends. */
final class Repl {
    private interface Work {
        void run() throws DonguriException;
    }

    private final Session session;
    private final Terminal terminal;
    private final Streams streams;
    private final Output out;
    private final Style style;
    private int entries;
    private boolean hasExplainedLocals;

    Repl(Session session, Terminal terminal, Streams streams) {
        this.session = session;
        this.terminal = terminal;
        this.streams = streams;
        this.out = streams.out();
        this.style = streams.styleOf(out);
        session.connect(new TerminalInput(terminal.reader()), streams);
    }

    void run(Launch first) {
        LineReader editor = newEditor();
        String prompt = session.language + "> ";
        editor.setVariable(LineReader.SECONDARY_PROMPT_PATTERN, " ".repeat(prompt.length() - 4) + "... ");
        if (streams.isInteractive()) {
            out.line(style.faint(DonguriCommand.version() + ". Tab completes, Ctrl-C stops a script, Ctrl-D leaves."));
        }
        interruptibly(() -> first.runIn(session, streams));
        while (true) {
            try {
                String entry = editor.readLine(prompt);
                if (!entry.isBlank()) {
                    interruptibly(() -> evaluate(entry));
                }
            } catch (UserInterruptException e) {
                // Ctrl-C at the prompt only drops the entry.
            } catch (EndOfFileException e) {
                return;
            }
        }
    }

    private LineReader newEditor() {
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("donguri")
                .parser(new EntryParser(session))
                .completer(new Completions(session))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false);
        if (streams.isInteractive()) {
            builder.variable(
                    LineReader.HISTORY_FILE,
                    Path.of(System.getProperty("user.home"), ".donguri_" + session.language + "_history"));
        }
        return builder.build();
    }

    private void evaluate(String entry) throws DonguriException {
        Source source = new Source("<entry " + ++entries + ">", entry);
        String printed = session.enter(frame -> {
            try (Pins pins = Pins.of(frame)) {
                Object value = pins.hold(session.evaluate(frame, source));
                return value == frame.realm().language.nothing()
                        ? ""
                        : frame.realm()
                                .codeOptions()
                                .profile()
                                .toJava(new ValuePrinter(frame, session.inspector()).print(value));
            }
        });
        if (!printed.isEmpty()) {
            endLine();
            out.line(printed);
        }
        if (session.language != ScriptLanguage.TJS2 && entry.strip().startsWith("local ") && !hasExplainedLocals) {
            hasExplainedLocals = true;
            endLine();
            out.line(style.hint("A local ends with its entry. To keep a value, write: name <- value"));
        }
    }

    /** Ctrl-C interrupts this thread, which stops the script and leaves the engine usable. */
    private void interruptibly(Work work) {
        Thread thread = Thread.currentThread();
        Terminal.SignalHandler usual = terminal.handle(Terminal.Signal.INT, signal -> thread.interrupt());
        try {
            work.run();
        } catch (DonguriException e) {
            if (Thread.interrupted()) {
                // The terminal has echoed ^C.
                out.line("");
            }
            endLine();
            out.show(ErrorReport.of(e, style));
        } finally {
            terminal.handle(Terminal.Signal.INT, usual);
            Thread.interrupted();
        }
        endLine();
    }

    private void endLine() {
        if (streams.err().isInLine()) {
            streams.err().line("");
        }
        if (out.isInLine()) {
            out.line("");
        }
    }
}
