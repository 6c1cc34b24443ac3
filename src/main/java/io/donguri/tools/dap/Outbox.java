package io.donguri.tools.dap;

import io.donguri.tools.Framing;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugNotificationMessage;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugResponseMessage;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.jspecify.annotations.Nullable;

/**
 * What is on its way to an editor, in order. A thread of its own writes it, so a script waits only if the editor is far
 * behind, and then only for as long as the patience lasts.
 */
final class Outbox {
    private static final int MOST_WAITING = 1_000;
    private static final int LONGEST_JOINED_TEXT = 16_000;

    /** It is given its number when its turn has come. */
    private interface Letter {
        Message numbered(int number);
    }

    private record Text(String category, StringBuilder text) implements Letter {
        @Override
        public Message numbered(int number) {
            OutputEventArguments output = new OutputEventArguments();
            output.setCategory(category);
            output.setOutput(text.toString());
            return eventOf(number, "output", output);
        }
    }

    private final OutputStream out;
    private final MessageJsonHandler json;
    private final long patienceNanos;
    private final Runnable hangUp;
    private final Deque<Letter> waiting = new ArrayDeque<>();
    private final Thread writer = Daemons.of("donguri-debug-writer", this::writeAll);
    private boolean isOpen = true;

    /** @param hangUp ends the connection, and with it any write that is stuck */
    Outbox(OutputStream out, MessageJsonHandler json, Duration patience, Runnable hangUp) {
        this.out = new BufferedOutputStream(out);
        this.json = json;
        this.patienceNanos = patience.toNanos();
        this.hangUp = hangUp;
    }

    void start() {
        writer.start();
    }

    void respond(DebugResponseMessage response) {
        add(number -> {
            response.setResponseId(number);
            return response;
        });
    }

    void event(String name, @Nullable Object body) {
        add(number -> eventOf(number, name, body));
    }

    /** Text that follows other text joins it, since a script may print a character at a time. */
    synchronized void output(String category, String text) {
        if (waiting.peekLast() instanceof Text last
                && last.category.equals(category)
                && last.text.length() < LONGEST_JOINED_TEXT) {
            last.text.append(text);
        } else {
            add(new Text(category, new StringBuilder(text)));
        }
    }

    /** Takes no more, and gives the editor a moment to read the rest. */
    void close() {
        synchronized (this) {
            isOpen = false;
            notifyAll();
        }
        Daemons.awaitEnd(writer);
    }

    private synchronized void add(Letter letter) {
        long deadline = System.nanoTime() + patienceNanos;
        try {
            while (isOpen && waiting.size() >= MOST_WAITING) {
                long left = deadline - System.nanoTime();
                if (left <= 0) {
                    giveUp();
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (isOpen) {
            waiting.add(letter);
            notifyAll();
        }
    }

    private synchronized @Nullable Letter next() throws InterruptedException {
        while (isOpen && waiting.isEmpty()) {
            wait();
        }
        notifyAll();
        return waiting.poll();
    }

    private synchronized void giveUp() {
        isOpen = false;
        waiting.clear();
        notifyAll();
        hangUp.run();
    }

    private void writeAll() {
        try {
            int number = 0;
            for (Letter letter = next(); letter != null; letter = next()) {
                Framing.write(out, json.serialize(letter.numbered(++number)));
            }
        } catch (IOException | InterruptedException | RuntimeException e) {
            giveUp();
        }
    }

    private static Message eventOf(int number, String name, @Nullable Object body) {
        DebugNotificationMessage event = new DebugNotificationMessage();
        event.setId(number);
        event.setMethod(name);
        event.setParams(body);
        return event;
    }
}
