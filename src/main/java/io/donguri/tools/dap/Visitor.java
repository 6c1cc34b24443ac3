package io.donguri.tools.dap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.tools.debug.DebugSession;
import io.donguri.tools.debug.Debugger;
import io.donguri.tools.debug.Refusal;
import io.donguri.tools.debug.SourceMap;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.Socket;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One connection to a {@link DebugPort}, with the thread that reads it. */
final class Visitor {
    private static final int LARGEST_STRANGERS_MESSAGE = 64 << 10;
    private static final int STRANGERS_SILENCE_MILLIS = 30_000;

    /** How long scripts wait for an editor that has stopped reading. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Socket socket;
    private final Debugger debugger;
    private final String token;
    private final Thread reader;
    private volatile boolean isStranger = true;
    private volatile @Nullable Outbox outbox;

    Visitor(Socket socket, Debugger debugger, String token) {
        this.socket = socket;
        this.debugger = debugger;
        this.token = token;
        this.reader = Daemons.of("donguri-debug-reader", this::serve);
    }

    void start() {
        reader.start();
    }

    /** Whether it has yet to give the token. */
    boolean isStranger() {
        return isStranger;
    }

    boolean isGone() {
        return !reader.isAlive();
    }

    /** Tells an attached editor that all is over, and waits for the connection's threads. */
    void dismiss() {
        Outbox open = outbox;
        if (open != null && !isStranger) {
            Events.terminated(open);
            open.close();
        }
        hangUp();
        Daemons.awaitEnd(reader);
    }

    private void serve() {
        try {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(STRANGERS_SILENCE_MILLIS);
            Connection connection = new Connection(
                    new BufferedInputStream(socket.getInputStream()), socket.getOutputStream(), PATIENCE, this::hangUp);
            outbox = connection.outbox;
            Adapter adapter = new Adapter(connection, this::attach);
            try {
                if (admit(connection, adapter)) {
                    socket.setSoTimeout(0);
                    converse(connection, adapter);
                }
            } finally {
                adapter.close();
                connection.outbox.close();
            }
        } catch (IOException e) {
            DebugPort.log().log(System.Logger.Level.DEBUG, "A debugger's connection is closed: " + e.getMessage());
        } finally {
            hangUp();
        }
    }

    /** The protocol has no place for a token before {@code attach}, which no editor sends until it has been greeted. */
    private static boolean admit(Connection connection, Adapter adapter) throws IOException {
        Connection.Request request = connection.read(LARGEST_STRANGERS_MESSAGE);
        if (request != null && request.command().equals("initialize")) {
            adapter.answer(request);
            request = connection.read(LARGEST_STRANGERS_MESSAGE);
        }
        if (request != null && request.command().equals("attach")) {
            adapter.answer(request);
        }
        return adapter.hasDebuggee();
    }

    private static void converse(Connection connection, Adapter adapter) throws IOException {
        while (!adapter.isOver()) {
            Connection.Request request = connection.read(Connection.LARGEST_MESSAGE);
            if (request == null) {
                return;
            }
            adapter.answer(request);
        }
    }

    private Debuggee attach(Arguments arguments) {
        if (!MessageDigest.isEqual(Wire.text(arguments.text("token")).getBytes(UTF_8), token.getBytes(UTF_8))) {
            throw new Refusal("the token is wrong: give that of the option debug.token, or the one in the JVM's log");
        }
        isStranger = false;
        Arguments folders = arguments.object("sourceMap");
        Map<String, String> prefixes = new HashMap<>();
        folders.names().forEach(prefix -> prefixes.put(prefix, Wire.text(folders.text(prefix))));
        String root = arguments.text("localRoot");
        return new Attached(
                debugger, new SourceMap.Settings(false, root != null ? root : arguments.text("cwd"), prefixes));
    }

    private void hangUp() {
        DebugPort.closeQuietly(socket);
    }

    private record Attached(Debugger debugger, SourceMap.Settings mapping) implements Debuggee {
        @Override
        public void start(DebugSession session) {
            debugger.release();
        }

        @Override
        public boolean terminate() {
            return false;
        }
    }
}
