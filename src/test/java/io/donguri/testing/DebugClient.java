package io.donguri.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/** An editor, made of LSP4J's client. Each request waits for its response. */
public final class DebugClient implements IDebugProtocolClient, AutoCloseable {
    public static final String TOKEN = "合言葉-4711";

    private static final int PATIENCE_SECONDS = 20;

    /** It logs the end of each connection. Held, since a logger that is collected forgets its level. */
    private static final Logger LIBRARY_LOGGER = Logger.getLogger("org.eclipse.lsp4j");

    public final IDebugProtocolServer server;
    public final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    public final CompletableFuture<Boolean> terminated = new CompletableFuture<>();

    /** Of the stop that was waited for last. */
    public int threadId;

    public List<StackFrame> frames = List.of();

    private final Closeable line;
    private final ExecutorService reader = Executors.newCachedThreadPool();
    private final CompletableFuture<Boolean> initialized = new CompletableFuture<>();
    private final BlockingQueue<StoppedEventArguments> stops = new LinkedBlockingQueue<>();
    private final Map<Integer, Breakpoint> changed = new ConcurrentHashMap<>();
    private final List<OutputEventArguments> output = new CopyOnWriteArrayList<>();

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the connection.
    public DebugClient(InputStream in, OutputStream out, Closeable line) {
        LIBRARY_LOGGER.setLevel(Level.OFF);
        this.line = line;
        var launcher = DSPLauncher.createClientLauncher(this, in, out, reader, consumer -> consumer);
        launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeRequestArguments editor = new InitializeRequestArguments();
        editor.setAdapterID("donguri");
        await(server.initialize(editor));
    }

    public static int freePort() {
        try (ServerSocket probe = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static DebugClient connect(int port) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        return new DebugClient(socket.getInputStream(), socket.getOutputStream(), socket);
    }

    public static <T> T await(Future<T> answer) {
        try {
            return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    /** The message of a request that must fail. */
    public static String refusalOf(Future<?> answer) {
        return assertThrows(ExecutionException.class, () -> answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .getCause()
                .getMessage();
    }

    public DebugClient attach(Map<String, Object> more) {
        Map<String, Object> arguments = new HashMap<>(more);
        arguments.putIfAbsent("token", TOKEN);
        await(server.attach(arguments));
        await(initialized);
        return this;
    }

    public void launch(Map<String, Object> arguments) {
        await(server.launch(arguments));
        await(initialized);
    }

    public void start() {
        await(server.configurationDone(new ConfigurationDoneArguments()));
    }

    public static SourceBreakpoint on(int line) {
        SourceBreakpoint breakpoint = new SourceBreakpoint();
        breakpoint.setLine(line);
        return breakpoint;
    }

    public List<Breakpoint> breakAt(Object path, int... lines) {
        return breakAt(path, Arrays.stream(lines).mapToObj(DebugClient::on).toList());
    }

    /** The place is a path, or a source that the adapter gave. */
    public List<Breakpoint> breakAt(Object place, List<SourceBreakpoint> breakpoints) {
        Source source = place instanceof Source given ? given : new Source();
        source.setPath(place instanceof Source ? source.getPath() : place.toString());
        SetBreakpointsArguments arguments = new SetBreakpointsArguments();
        arguments.setSource(source);
        arguments.setBreakpoints(breakpoints.toArray(SourceBreakpoint[]::new));
        return List.of(await(server.setBreakpoints(arguments)).getBreakpoints());
    }

    public void breakIn(String function, String condition) {
        FunctionBreakpoint breakpoint = new FunctionBreakpoint();
        breakpoint.setName(function);
        breakpoint.setCondition(condition);
        SetFunctionBreakpointsArguments arguments = new SetFunctionBreakpointsArguments();
        arguments.setBreakpoints(new FunctionBreakpoint[] {breakpoint});
        await(server.setFunctionBreakpoints(arguments));
    }

    public void breakOnErrors(String... filters) {
        SetExceptionBreakpointsArguments arguments = new SetExceptionBreakpointsArguments();
        arguments.setFilters(filters);
        await(server.setExceptionBreakpoints(arguments));
    }

    /** As the editor shows it now. */
    public Breakpoint latest(Breakpoint breakpoint) {
        return changed.getOrDefault(breakpoint.getId(), breakpoint);
    }

    /** Waits for a stop, and fetches its stack. */
    public StoppedEventArguments stop(String reason) throws InterruptedException {
        StoppedEventArguments stop = stops.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertNotNull(stop, () -> "no stop; the output is " + output(""));
        assertEquals(reason, stop.getReason());
        threadId = stop.getThreadId();
        StackTraceArguments arguments = new StackTraceArguments();
        arguments.setThreadId(threadId);
        frames = List.of(await(server.stackTrace(arguments)).getStackFrames());
        return stop;
    }

    /** Each frame as its function and line. */
    public List<String> stack() {
        return frames.stream()
                .map(frame -> frame.getName() + ":" + frame.getLine())
                .toList();
    }

    public List<Integer> lines() {
        return frames.stream().map(StackFrame::getLine).toList();
    }

    public void resume() {
        resume(threadId);
    }

    public void resume(int thread) {
        ContinueArguments arguments = new ContinueArguments();
        arguments.setThreadId(thread);
        await(server.continue_(arguments));
    }

    /** The steps give the line that they come to. */
    public int stepOver() throws InterruptedException {
        NextArguments arguments = new NextArguments();
        arguments.setThreadId(threadId);
        return lineAfter(server.next(arguments));
    }

    public int stepIn() throws InterruptedException {
        StepInArguments arguments = new StepInArguments();
        arguments.setThreadId(threadId);
        return lineAfter(server.stepIn(arguments));
    }

    public int stepOut() throws InterruptedException {
        StepOutArguments arguments = new StepOutArguments();
        arguments.setThreadId(threadId);
        return lineAfter(server.stepOut(arguments));
    }

    private int lineAfter(Future<?> step) throws InterruptedException {
        await(step);
        stop("step");
        return frames.get(0).getLine();
    }

    public void pause(int thread) {
        PauseArguments arguments = new PauseArguments();
        arguments.setThreadId(thread);
        await(server.pause(arguments));
    }

    public Map<Integer, String> threads() {
        Map<Integer, String> names = new TreeMap<>();
        Stream.of(await(server.threads()).getThreads()).forEach(thread -> names.put(thread.getId(), thread.getName()));
        return names;
    }

    public CompletableFuture<EvaluateResponse> ask(int level, String expression, String context) {
        EvaluateArguments arguments = new EvaluateArguments();
        arguments.setFrameId(frames.get(level).getId());
        arguments.setExpression(expression);
        arguments.setContext(context);
        return server.evaluate(arguments);
    }

    public String evaluate(int level, String expression) {
        return await(ask(level, expression, "repl")).getResult();
    }

    public List<String> complete(String text) {
        CompletionsArguments arguments = new CompletionsArguments();
        arguments.setFrameId(frames.get(0).getId());
        arguments.setText(text);
        arguments.setColumn(text.length() + 1);
        return Stream.of(await(server.completions(arguments)).getTargets())
                .map(CompletionItem::getLabel)
                .toList();
    }

    /** The number of a scope, or of the value that the names after it lead to. */
    public int open(int level, String scope, String... names) {
        ScopesArguments arguments = new ScopesArguments();
        arguments.setFrameId(frames.get(level).getId());
        int handle = Stream.of(await(server.scopes(arguments)).getScopes())
                .filter(candidate -> candidate.getName().equals(scope))
                .mapToInt(Scope::getVariablesReference)
                .findFirst()
                .orElseThrow();
        for (String name : names) {
            handle = members(handle, null, null).get(name).getVariablesReference();
        }
        return handle;
    }

    public Map<String, Variable> members(int handle, Integer start, Integer count) {
        VariablesArguments arguments = new VariablesArguments();
        arguments.setVariablesReference(handle);
        arguments.setStart(start);
        arguments.setCount(count);
        Map<String, Variable> members = new LinkedHashMap<>();
        Stream.of(await(server.variables(arguments)).getVariables())
                .forEach(member -> members.put(member.getName(), member));
        return members;
    }

    public Map<String, String> values(int level, String scope, String... names) {
        Map<String, String> values = new LinkedHashMap<>();
        members(open(level, scope, names), null, null).forEach((name, member) -> values.put(name, member.getValue()));
        return values;
    }

    public CompletableFuture<SetVariableResponse> assign(int handle, String name, String value) {
        SetVariableArguments arguments = new SetVariableArguments();
        arguments.setVariablesReference(handle);
        arguments.setName(name);
        arguments.setValue(value);
        return server.setVariable(arguments);
    }

    public String textOf(Source source) {
        SourceArguments arguments = new SourceArguments();
        arguments.setSourceReference(source.getSourceReference());
        return await(server.source(arguments)).getContent();
    }

    /** Of the categories whose names begin so. */
    public String output(String category) {
        return output.stream()
                .filter(event -> event.getCategory().startsWith(category))
                .map(OutputEventArguments::getOutput)
                .collect(Collectors.joining());
    }

    /** Returns when all the events that were sent before it have arrived. */
    public void catchUp() {
        threads();
    }

    public void disconnect() {
        await(server.disconnect(new DisconnectArguments()));
    }

    /** Goes without a word. */
    @Override
    public void close() throws IOException {
        line.close();
        reader.shutdown();
    }

    @Override
    public void initialized() {
        initialized.complete(true);
    }

    @Override
    public void stopped(StoppedEventArguments event) {
        stops.add(event);
    }

    @Override
    public void breakpoint(BreakpointEventArguments event) {
        changed.put(event.getBreakpoint().getId(), event.getBreakpoint());
    }

    @Override
    public void output(OutputEventArguments event) {
        output.add(event);
    }

    @Override
    public void exited(ExitedEventArguments event) {
        exitCode.complete(event.getExitCode());
    }

    @Override
    public void terminated(TerminatedEventArguments event) {
        terminated.complete(true);
    }
}
