package io.donguri.tools.dap;

import io.donguri.tools.Framing;
import io.donguri.tools.debug.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.debug.json.DebugMessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugRequestMessage;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugResponseMessage;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.jspecify.annotations.Nullable;

/** One editor's stream of requests: it reads each, has the {@link Adapter} answer, and posts the response. */
final class Connection {
    static final int LARGEST_MESSAGE = 1 << 20;

    private static final Map<String, JsonRpcMethod> COMMANDS =
            ServiceEndpoints.getSupportedMethods(IDebugProtocolServer.class);

    /** A request, and the text that it came as. */
    record Request(DebugRequestMessage message, String text) {
        String command() {
            return message.getMethod();
        }
    }

    final Outbox outbox;

    private final InputStream in;
    private final MessageJsonHandler json = new DebugMessageJsonHandler(COMMANDS);
    private final List<Runnable> afterResponse = new ArrayList<>();
    private String currentId = "";

    /** @throws LinkageError if LSP4J or Gson is missing, which would else show only when an editor comes */
    static void requireLibraries() {
        Objects.requireNonNull(new DebugMessageJsonHandler(COMMANDS).getGson());
    }

    /** The last two are those of the {@link Outbox}. */
    Connection(InputStream in, OutputStream out, Duration patience, Runnable hangUp) {
        this.in = in;
        this.outbox = new Outbox(out, json, patience, hangUp);
        outbox.start();
    }

    /**
     * Null at the end of the stream.
     *
     * @throws ProtocolException if what comes is no request, or has more than {@code most} bytes
     */
    @Nullable
    Request read(int most) throws IOException {
        String text = Framing.read(in, most);
        if (text == null) {
            return null;
        }
        try {
            if (json.parseMessage(text) instanceof DebugRequestMessage request && request.getMethod() != null) {
                return new Request(request, text);
            }
        } catch (RuntimeException e) {
            throw new ProtocolException("a message is malformed: " + causeOf(e).getMessage());
        }
        throw new ProtocolException("a message is no request");
    }

    /** The response may follow later, from the thread that knows the answer. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes become the response.
    void answer(Request request, Endpoint adapter) {
        currentId = request.message.getId();
        try {
            JsonRpcMethod known = COMMANDS.get(request.command());
            if (known == null) {
                throw new UnsupportedOperationException();
            }
            adapter.request(
                            request.command(),
                            known.getParameterTypes().length == 0 ? null : request.message.getParams())
                    .whenComplete((body, failure) -> respond(request, body, failure));
        } catch (RuntimeException e) {
            respond(request, null, e);
        }
        afterResponse.forEach(Runnable::run);
        afterResponse.clear();
    }

    /** For a handler that answers at once. A script that goes on could else stop again before the editor knows. */
    void afterResponse(Runnable work) {
        afterResponse.add(work);
    }

    /** Of the request that is being answered. */
    String currentId() {
        return currentId;
    }

    void respond(Request request, @Nullable Object body, @Nullable Throwable failure) {
        DebugResponseMessage response = new DebugResponseMessage();
        response.setRawId(request.message.getRawId());
        response.setMethod(request.command());
        if (failure == null) {
            response.setResult(body);
        } else {
            response.setError(
                    new ResponseError(ResponseErrorCode.RequestFailed, explain(request, causeOf(failure)), null));
        }
        outbox.respond(response);
    }

    private static String explain(Request request, Throwable failure) {
        if (failure instanceof UnsupportedOperationException) {
            return "the request " + request.command() + " is not supported";
        }
        return failure instanceof Refusal
                ? String.valueOf(failure.getMessage())
                : "the request " + request.command() + " failed: " + failure;
    }

    private static Throwable causeOf(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : causeOf(cause);
    }
}
