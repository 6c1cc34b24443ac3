package io.donguri.tools.dap;

import io.donguri.tools.Framing;
import io.donguri.tools.debug.Refusal;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/** Passes bytes between an editor's pipes and a port, for editors that start an adapter even to attach. */
final class Relay implements Closeable {
    private static final int GREETING_MILLIS = 10_000;

    private final Socket socket = new Socket();

    private Relay() {}

    /** @param greeting the editor's {@code initialize}, which it has had an answer to */
    static Relay to(Arguments arguments, String greeting) throws IOException {
        String port = Wire.text(arguments.text("port"));
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > DebugPort.HIGHEST) {
            throw new Refusal("port must be the value of the option debug in the JVM to attach to");
        }
        String host = arguments.text("host");
        if (host != null && !host.equals("localhost") && !host.equals("127.0.0.1")) {
            throw new Refusal("only this machine can be attached to; reach " + host + " through an SSH tunnel");
        }
        Relay relay = new Relay();
        try {
            relay.greet(Integer.parseInt(port), greeting);
            return relay;
        } catch (IOException e) {
            relay.close();
            throw new Refusal("no debugger answers on port " + port + ": " + e.getMessage());
        }
    }

    private void greet(int port, String greeting) throws IOException {
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), GREETING_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(GREETING_MILLIS);
        Framing.write(socket.getOutputStream(), greeting);
        if (Framing.read(socket.getInputStream(), Connection.LARGEST_MESSAGE) == null) {
            throw new EOFException("the connection was closed");
        }
        socket.setSoTimeout(0);
    }

    /** Returns when either side has gone. */
    void run(String attach, InputStream in, OutputStream out) throws IOException {
        OutputStream toPort = socket.getOutputStream();
        Framing.write(toPort, attach);
        Daemons.of("donguri-debug-relay", () -> {
                    try {
                        in.transferTo(toPort);
                        socket.shutdownOutput();
                    } catch (IOException portHasGone) {
                        // The other direction finds that out too, and ends the relay.
                    }
                })
                .start();
        socket.getInputStream().transferTo(out);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
