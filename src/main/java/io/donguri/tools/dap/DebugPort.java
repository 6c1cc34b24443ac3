package io.donguri.tools.dap;

import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.Watch;
import io.donguri.tools.debug.Debugger;
import io.donguri.tree.Prober;
import io.donguri.tree.Probes;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The port of the option {@code debug}. All engines that name it share it and its {@link Debugger}, and it is open from
 * the making of the first to the closing of the last.
 */
public final class DebugPort implements Prober {
    public static final int HIGHEST = 65_535;

    /** One more pushes out the oldest, so connections that say nothing cannot keep an editor out. */
    private static final int MOST_STRANGERS = 8;

    private static final Map<Integer, DebugPort> OPEN = new HashMap<>();

    /** A host may open and close a port for each request, and neither its token nor its log should run on. */
    private static final Map<Integer, String> RANDOM_TOKENS = new HashMap<>();

    private final ServerSocket server;
    private final String token;
    private final Debugger debugger;
    private final Thread acceptor = Daemons.of("donguri-debug-port", this::acceptAll);
    private final List<Visitor> visitors = new CopyOnWriteArrayList<>();
    private long engines;

    private DebugPort(ServerSocket server, String token, boolean holdsScripts) {
        this.server = server;
        this.token = token;
        this.debugger = new Debugger(holdsScripts);
    }

    /**
     * Counts one more engine of the port, and opens it for the first.
     *
     * @param token null for a random one
     * @throws IllegalArgumentException if it cannot be opened, or is open with another token
     */
    public static DebugPort join(int number, @Nullable String token, boolean holdsScripts) {
        synchronized (OPEN) {
            DebugPort port = OPEN.get(number);
            if (port == null) {
                port = open(number, token, holdsScripts);
                OPEN.put(number, port);
            } else if (!port.token.equals(token != null ? token : RANDOM_TOKENS.get(number))) {
                throw new IllegalArgumentException(
                        "the debugger's port " + number + " is open with another debug.token");
            }
            port.engines++;
            return port;
        }
    }

    private static DebugPort open(int number, @Nullable String token, boolean holdsScripts) {
        try {
            Connection.requireLibraries();
            ServerSocket server = new ServerSocket(number, 0, InetAddress.getLoopbackAddress());
            DebugPort port = new DebugPort(
                    server,
                    token != null ? token : RANDOM_TOKENS.computeIfAbsent(number, DebugPort::newToken),
                    holdsScripts);
            port.acceptor.start();
            if (holdsScripts) {
                log().log(System.Logger.Level.INFO, "Scripts wait for an editor to attach on port " + number + ".");
            }
            return port;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "the debugger's port " + number + " cannot be opened: " + e.getMessage(), e);
        } catch (LinkageError e) {
            throw new IllegalArgumentException(
                    "the option debug needs donguri-all.jar, or else org.eclipse.lsp4j:org.eclipse.lsp4j.debug and Gson"
                            + " beside Donguri, and the module java.logging (" + e + ")",
                    e);
        }
    }

    private static String newToken(int number) {
        String token = UUID.randomUUID().toString();
        log().log(
                        System.Logger.Level.INFO,
                        "Donguri's debugger is on port " + number + " of this machine. Its token is " + token);
        return token;
    }

    static System.Logger log() {
        return System.getLogger("io.donguri");
    }

    static void closeQuietly(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            log().log(System.Logger.Level.DEBUG, "A debugger's socket did not close.", e);
        }
    }

    @Override
    public boolean showsLocals() {
        return true;
    }

    @Override
    public Probes probesFor(Source source, int watch) {
        return debugger.probesFor(source, watch);
    }

    @Override
    public Watch watch(Run run, @Nullable Watch outer) {
        return debugger.watch(run, outer);
    }

    @Override
    public void engineClosed() {
        synchronized (OPEN) {
            if (--engines > 0) {
                return;
            }
            OPEN.values().remove(this);
            closeQuietly(server);
            // The system frees the port only when this thread has left accept.
            Daemons.awaitEnd(acceptor);
        }
        visitors.forEach(Visitor::dismiss);
        debugger.release();
    }

    private void acceptAll() {
        while (!server.isClosed()) {
            try {
                Visitor visitor = new Visitor(server.accept(), debugger, token);
                visitors.removeIf(Visitor::isGone);
                List<Visitor> strangers =
                        visitors.stream().filter(Visitor::isStranger).toList();
                if (strangers.size() >= MOST_STRANGERS) {
                    strangers.get(0).dismiss();
                }
                visitors.add(visitor);
                visitor.start();
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(server.isClosed() ? 0 : TimeUnit.MILLISECONDS.toNanos(100));
            }
        }
    }
}
