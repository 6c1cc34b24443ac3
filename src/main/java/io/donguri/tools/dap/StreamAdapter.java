package io.donguri.tools.dap;

import io.donguri.tools.debug.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The adapter as a process that an editor starts. It launches a program, or relays to a {@link DebugPort}. */
public final class StreamAdapter {
    /** A launched program has nobody else to print to, so it waits for the editor. */
    private static final Duration PATIENCE = Duration.ofDays(365);

    private final InputStream in;
    private final OutputStream out;
    private final Launcher launcher;
    private final Connection connection;
    private volatile @Nullable LaunchedProgram program;

    public StreamAdapter(InputStream in, OutputStream out, Launcher launcher) {
        this.in = in;
        this.out = out;
        this.launcher = launcher;
        this.connection = new Connection(in, out, PATIENCE, () -> {});
    }

    /**
     * Returns when the editor has gone.
     *
     * @throws IOException if it sends what is not the protocol
     */
    public void serve() throws IOException {
        Adapter adapter = new Adapter(connection, this::launch);
        String greeting = "{\"seq\":1,\"type\":\"request\",\"command\":\"initialize\"}";
        try {
            while (!adapter.isOver()) {
                Connection.Request request = connection.read(Connection.LARGEST_MESSAGE);
                if (request == null) {
                    return;
                } else if (!request.command().equals("attach") || adapter.hasDebuggee()) {
                    greeting = request.command().equals("initialize") ? request.text() : greeting;
                    adapter.answer(request);
                } else if (relay(greeting, request)) {
                    return;
                }
            }
        } finally {
            adapter.close();
            if (program != null) {
                program.awaitEnd();
            }
            connection.outbox.close();
        }
    }

    public boolean isRunningProgram() {
        LaunchedProgram launched = program;
        return launched != null && launched.isRunning;
    }

    private Debuggee launch(Arguments arguments) {
        LaunchedProgram launched = new LaunchedProgram(arguments, launcher, connection.outbox);
        program = launched;
        return launched;
    }

    /** False if there is nothing to attach to, which the editor has then been told. */
    private boolean relay(String greeting, Connection.Request attach) throws IOException {
        try (Relay relay = Relay.to(Arguments.of(attach.message().getParams()), greeting)) {
            connection.outbox.close();
            relay.run(attach.text(), in, out);
            return true;
        } catch (Refusal refusal) {
            connection.respond(attach, null, refusal);
            return false;
        }
    }
}
