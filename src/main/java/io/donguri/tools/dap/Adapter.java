package io.donguri.tools.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.donguri.tools.debug.Breakpoint;
import io.donguri.tools.debug.Breakpoints;
import io.donguri.tools.debug.DebugSession;
import io.donguri.tools.debug.DebuggedThread;
import io.donguri.tools.debug.Refusal;
import io.donguri.tools.debug.Step;
import io.donguri.tools.debug.Stop;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.CancelArguments;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.LoadedSourcesArguments;
import org.eclipse.lsp4j.debug.LoadedSourcesResponse;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceResponse;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.jspecify.annotations.Nullable;

/**
 * The protocol's requests, for one editor. They come in on one thread, and none of them waits for a script.
 *
 * <p>The order is that of the protocol: {@code initialize}; {@code launch} or {@code attach}, which gives the {@link
 * Debuggee} and is followed by the event {@code initialized}; breakpoints; and {@code configurationDone}, which starts it.
 */
final class Adapter implements IDebugProtocolServer {
    private record Debugging(Debuggee debuggee, DebugSession session, Questions questions, Events events) {}

    private final Connection connection;
    private final Function<Arguments, Debuggee> open;
    private final Endpoint endpoint = ServiceEndpoints.toEndpoint(this);
    private Wire wire = new Wire(1, 1);
    private @Nullable Debugging debugging;
    private boolean isStarted;
    private boolean isOver;

    /** @param open serves both {@code launch} and {@code attach}; the caller lets through only the one that it means */
    Adapter(Connection connection, Function<Arguments, Debuggee> open) {
        this.connection = connection;
        this.open = open;
    }

    void answer(Connection.Request request) {
        connection.answer(request, endpoint);
    }

    boolean hasDebuggee() {
        return debugging != null;
    }

    /** Whether the editor has disconnected. */
    boolean isOver() {
        return isOver;
    }

    /** Ends a launched program, and lets all other scripts go on. */
    void close() {
        if (debugging != null) {
            debugging.debuggee.terminate();
            debugging.session.close();
        }
    }

    @Override
    public CompletableFuture<Capabilities> initialize(@Nullable InitializeRequestArguments editor) {
        if (editor != null) {
            if ("uri".equals(editor.getPathFormat())) {
                throw new Refusal("pathFormat must be path");
            }
            wire = Wire.of(editor);
        }
        return completedFuture(Wire.capabilities());
    }

    @Override
    public CompletableFuture<Void> launch(@Nullable Map<String, Object> arguments) {
        if (debugging != null) {
            throw new Refusal("this connection has launched or attached already");
        }
        Debuggee debuggee = open.apply(Arguments.of(arguments));
        Events events = new Events(connection.outbox, wire);
        DebugSession session = debuggee.debugger().connect(events, debuggee.mapping());
        debugging = new Debugging(debuggee, session, new Questions(session, wire, connection), events);
        return then(() -> connection.outbox.event("initialized", null));
    }

    @Override
    public CompletableFuture<Void> attach(@Nullable Map<String, Object> arguments) {
        return launch(arguments);
    }

    @Override
    public CompletableFuture<Void> configurationDone(@Nullable ConfigurationDoneArguments none) {
        Debugging now = debugging();
        if (isStarted) {
            return completedFuture(null);
        }
        isStarted = true;
        return then(() -> now.debuggee.start(now.session));
    }

    @Override
    public CompletableFuture<Void> terminate(@Nullable TerminateArguments none) {
        Debugging now = debugging();
        return then(() -> {
            if (!now.debuggee.terminate()) {
                now.session.close();
                Events.terminated(connection.outbox);
            }
        });
    }

    @Override
    public CompletableFuture<Void> disconnect(@Nullable DisconnectArguments none) {
        isOver = true;
        close();
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<SetBreakpointsResponse> setBreakpoints(@Nullable SetBreakpointsArguments arguments) {
        Source source = given(given(arguments).getSource());
        List<Breakpoint.Request> requests =
                all(given(arguments).getBreakpoints()).map(wire::request).toList();
        Breakpoints breakpoints = debugging().session.breakpoints;
        int reference = Wire.number(source.getSourceReference());
        SetBreakpointsResponse response = new SetBreakpointsResponse();
        response.setBreakpoints(shown(
                reference > 0
                        ? breakpoints.setInText(reference, requests)
                        : breakpoints.setInFile(given(source.getPath()), requests)));
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<SetFunctionBreakpointsResponse> setFunctionBreakpoints(
            @Nullable SetFunctionBreakpointsArguments arguments) {
        List<Breakpoint.Request> requests =
                all(given(arguments).getBreakpoints()).map(Wire::request).toList();
        SetFunctionBreakpointsResponse response = new SetFunctionBreakpointsResponse();
        response.setBreakpoints(shown(debugging().session.breakpoints.setOnFunctions(requests)));
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
            @Nullable SetExceptionBreakpointsArguments arguments) {
        List<String> filters = all(given(arguments).getFilters()).toList();
        debugging().session.stopOnErrors(filters.contains(Wire.CAUGHT), filters.contains(Wire.UNCAUGHT));
        return completedFuture(new SetExceptionBreakpointsResponse());
    }

    @Override
    public CompletableFuture<ThreadsResponse> threads() {
        List<DebuggedThread> threads =
                debugging == null ? List.of() : debugging.debuggee.debugger().threads();
        ThreadsResponse response = new ThreadsResponse();
        response.setThreads(threads.stream().map(Wire::thread).toArray(org.eclipse.lsp4j.debug.Thread[]::new));
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<Void> pause(@Nullable PauseArguments arguments) {
        Debugging now = debugging();
        int id = given(arguments).getThreadId();
        DebuggedThread thread = now.debuggee.debugger().threads().stream()
                .filter(candidate -> candidate.id() == id)
                .findFirst()
                .orElseThrow(() -> new Refusal("there is no thread " + id));
        return then(() -> now.session.pause(thread));
    }

    @Override
    public CompletableFuture<ContinueResponse> continue_(@Nullable ContinueArguments arguments) {
        ContinueResponse response = new ContinueResponse();
        response.setAllThreadsContinued(false);
        return resume(given(arguments).getThreadId(), null).thenApply(done -> response);
    }

    @Override
    public CompletableFuture<Void> next(@Nullable NextArguments arguments) {
        return resume(given(arguments).getThreadId(), Step.Kind.OVER);
    }

    @Override
    public CompletableFuture<Void> stepIn(@Nullable StepInArguments arguments) {
        return resume(given(arguments).getThreadId(), Step.Kind.IN);
    }

    @Override
    public CompletableFuture<Void> stepOut(@Nullable StepOutArguments arguments) {
        return resume(given(arguments).getThreadId(), Step.Kind.OUT);
    }

    @Override
    public CompletableFuture<StackTraceResponse> stackTrace(@Nullable StackTraceArguments arguments) {
        return completedFuture(debugging().questions.stackTrace(given(arguments)));
    }

    @Override
    public CompletableFuture<ExceptionInfoResponse> exceptionInfo(@Nullable ExceptionInfoArguments arguments) {
        return completedFuture(
                debugging().questions.exceptionInfo(given(arguments).getThreadId()));
    }

    @Override
    public CompletableFuture<ScopesResponse> scopes(@Nullable ScopesArguments arguments) {
        return debugging().questions.scopes(given(arguments).getFrameId());
    }

    @Override
    public CompletableFuture<VariablesResponse> variables(@Nullable VariablesArguments arguments) {
        return debugging().questions.variables(given(arguments));
    }

    @Override
    public CompletableFuture<SetVariableResponse> setVariable(@Nullable SetVariableArguments arguments) {
        return debugging().questions.setVariable(given(arguments));
    }

    @Override
    public CompletableFuture<EvaluateResponse> evaluate(@Nullable EvaluateArguments arguments) {
        return debugging().questions.evaluate(given(arguments));
    }

    @Override
    public CompletableFuture<CompletionsResponse> completions(@Nullable CompletionsArguments arguments) {
        return debugging().questions.completions(given(arguments));
    }

    @Override
    public CompletableFuture<Void> cancel(@Nullable CancelArguments arguments) {
        debugging().questions.cancel(Wire.number(given(arguments).getRequestId()));
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<SourceResponse> source(@Nullable SourceArguments arguments) {
        Source source = given(arguments).getSource();
        int reference = source != null && source.getSourceReference() != null
                ? source.getSourceReference()
                : given(arguments).getSourceReference();
        String text = debugging().session.sources.textOf(reference);
        if (text == null) {
            throw new Refusal("there is no text with the reference " + reference);
        }
        SourceResponse response = new SourceResponse();
        response.setContent(text);
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<LoadedSourcesResponse> loadedSources(@Nullable LoadedSourcesArguments none) {
        LoadedSourcesResponse response = new LoadedSourcesResponse();
        response.setSources(
                debugging().session.documents().stream().map(Wire::source).toArray(Source[]::new));
        return completedFuture(response);
    }

    private CompletableFuture<Void> resume(int threadId, Step.@Nullable Kind step) {
        Stop stop = debugging().questions.stopOf(threadId);
        return then(() -> stop.end(step));
    }

    private org.eclipse.lsp4j.debug.Breakpoint[] shown(List<Breakpoint> breakpoints) {
        List<Breakpoint> unplaced =
                breakpoints.stream().filter(one -> one.place() == null).toList();
        // The news of one that is placed meanwhile would come before the editor has its number.
        connection.afterResponse(
                () -> unplaced.stream().filter(one -> one.place() != null).forEach(debugging().events::placed));
        return breakpoints.stream().map(wire::breakpoint).toArray(org.eclipse.lsp4j.debug.Breakpoint[]::new);
    }

    private CompletableFuture<Void> then(Runnable work) {
        connection.afterResponse(work);
        return completedFuture(null);
    }

    private Debugging debugging() {
        if (debugging == null) {
            throw new Refusal("launch or attach first");
        }
        return debugging;
    }

    private static <T> T given(@Nullable T argument) {
        if (argument == null) {
            throw new Refusal("the request lacks an argument");
        }
        return argument;
    }

    private static <T> Stream<T> all(T @Nullable [] items) {
        return items == null ? Stream.of() : Arrays.stream(items).map(Adapter::given);
    }
}
