package io.donguri.tools.lsp;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Keeps a failure within the one message that caused it, and gives it the protocol's error code. */
record Guard(Endpoint server, Consumer<Throwable> complain) implements Endpoint {
    @Override
    public CompletableFuture<?> request(String method, Object parameter) {
        try {
            return server.request(method, parameter);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            Throwable cause = causeOf(failure);
            if (cause instanceof ResponseErrorException) {
                return CompletableFuture.failedFuture(cause);
            } else if (cause instanceof UnsupportedOperationException) {
                return CompletableFuture.failedFuture(
                        error(ResponseErrorCode.MethodNotFound, method + " is not supported"));
            }
            complain.accept(cause);
            return CompletableFuture.failedFuture(error(ResponseErrorCode.InternalError, cause.toString()));
        }
    }

    @Override
    public void notify(String method, Object parameter) {
        try {
            server.notify(method, parameter);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            if (!(causeOf(failure) instanceof UnsupportedOperationException)) {
                complain.accept(causeOf(failure));
            }
        }
    }

    /** LSP4J calls the server by reflection. */
    private static Throwable causeOf(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    static ResponseErrorException refusal(String reason) {
        return error(ResponseErrorCode.RequestFailed, reason);
    }

    private static ResponseErrorException error(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }
}
