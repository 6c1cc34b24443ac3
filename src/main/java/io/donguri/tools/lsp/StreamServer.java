package io.donguri.tools.lsp;

import io.donguri.tools.Framing;
import io.donguri.tools.project.Setups;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/**
 * Serves one editor on a pair of streams.
 *
 * <p>The calling thread answers the messages in order, so an answer is always for the text that was asked about. It
 * works out diagnostics when no message waits, and drops that work when one arrives. So typing is never held up.
 */
public final class StreamServer {
    static final int LARGEST_MESSAGE = 64 << 20;

    private static final int MOST_WAITING = 256;

    /** An editor mostly asks for completion right after an edit. */
    private static final long QUIET_MILLIS = 5;

    private final InputStream in;
    private final OutputStream out;

    /** A message's text, or the exception that ended the input. */
    private final BlockingQueue<Object> inbox = new LinkedBlockingQueue<>(MOST_WAITING);

    private final Server server;
    private final MessageJsonHandler json;
    private final RemoteEndpoint endpoint;

    /** @param setups asked again whenever a project file changes */
    public StreamServer(InputStream in, OutputStream out, Supplier<Setups> setups) {
        this.in = new BufferedInputStream(in);
        this.out = out;
        this.server = new Server(new Workspace(setups));
        Map<String, JsonRpcMethod> methods = new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
        methods.putAll(ServiceEndpoints.getSupportedMethods(LanguageServer.class));
        this.json = new MessageJsonHandler(methods);
        this.endpoint =
                new RemoteEndpoint(this::send, new Guard(ServiceEndpoints.toEndpoint(server), server::complain));
        json.setMethodProvider(endpoint);
        server.connect(ServiceEndpoints.toServiceObject(endpoint, LanguageClient.class));
    }

    /**
     * Gives whether the editor asked for the end in the proper way.
     *
     * @throws IOException if the input is not the protocol, or either stream fails
     */
    public boolean serve() throws IOException {
        Thread reader = new Thread(this::read, "donguri-lsp-input");
        reader.setDaemon(true);
        reader.start();
        try {
            while (!server.hasExited()) {
                Object next = server.hasIdleWork() ? inbox.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) : inbox.take();
                if (next == null) {
                    workWhileIdle();
                } else if (next instanceof String text) {
                    handle(text);
                } else if (next instanceof EOFException) {
                    break;
                } else {
                    throw (IOException) next;
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return server.isShutDown();
    }

    private void read() {
        try {
            try {
                for (String text = Framing.read(in, LARGEST_MESSAGE);
                        text != null;
                        text = Framing.read(in, LARGEST_MESSAGE)) {
                    inbox.put(text);
                }
                inbox.put(new EOFException());
            } catch (IOException e) {
                inbox.put(e);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void workWhileIdle() {
        try {
            server.doIdleWork(() -> {
                if (!inbox.isEmpty()) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException messageWaits) {
            // The work is still due, and is taken up at the next lull.
        }
    }

    private void handle(String text) {
        try {
            Message message = json.parseMessage(text);
            if (message != null) {
                endpoint.consume(message);
            }
        } catch (MessageIssueException e) {
            endpoint.handle(e.getRpcMessage(), e.getIssues());
        } catch (com.google.gson.JsonParseException | IllegalStateException e) {
            ResponseMessage refusal = new ResponseMessage();
            refusal.setError(new ResponseError(ResponseErrorCode.ParseError, String.valueOf(e.getMessage()), null));
            send(refusal);
        }
    }

    private void send(Message message) {
        try {
            Framing.write(out, json.serialize(message));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
