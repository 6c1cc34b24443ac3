package io.donguri.tools.dap;

import io.donguri.tools.NamePaths;
import io.donguri.tools.debug.DebugSession;
import io.donguri.tools.debug.DebuggedThread;
import io.donguri.tools.debug.Inspection;
import io.donguri.tools.debug.Refusal;
import io.donguri.tools.debug.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakMode;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.jspecify.annotations.Nullable;

/** Answers an editor's questions about the threads that have stopped. */
final class Questions {
    private final DebugSession session;
    private final Wire wire;
    private final Connection connection;
    private final Map<String, DebuggedThread> unanswered = new ConcurrentHashMap<>();

    Questions(DebugSession session, Wire wire, Connection connection) {
        this.session = session;
        this.wire = wire;
        this.connection = connection;
    }

    Stop stopOf(int threadId) {
        return session.stops().stream()
                .filter(stop -> stop.thread.id() == threadId)
                .findFirst()
                .orElseThrow(() -> new Refusal("thread " + threadId + " is not stopped"));
    }

    StackTraceResponse stackTrace(StackTraceArguments wanted) {
        Stop stop = stopOf(wanted.getThreadId());
        int levels = Wire.number(wanted.getLevels());
        StackTraceResponse response = new StackTraceResponse();
        response.setTotalFrames(stop.depth());
        response.setStackFrames(IntStream.range(Math.max(0, Wire.number(wanted.getStartFrame())), stop.depth())
                .limit(levels > 0 ? levels : Long.MAX_VALUE)
                .mapToObj(level -> wire.frame(stop.call(level)))
                .toArray(StackFrame[]::new));
        return response;
    }

    ExceptionInfoResponse exceptionInfo(int threadId) {
        Stop stop = stopOf(threadId);
        if (stop.cause.error() == null) {
            throw new Refusal("thread " + threadId + " has not stopped at an error");
        }
        boolean isCaught = stop.cause.reason() == Stop.Reason.CAUGHT;
        ExceptionInfoResponse response = new ExceptionInfoResponse();
        response.setExceptionId(isCaught ? "Caught error" : "Uncaught error");
        response.setDescription(stop.errorText());
        response.setBreakMode(isCaught ? ExceptionBreakMode.ALWAYS : ExceptionBreakMode.UNHANDLED);
        return response;
    }

    CompletableFuture<ScopesResponse> scopes(int frameId) {
        return ask(frameId, inspection -> {
            List<Scope> scopes = new ArrayList<>();
            inspection.scopes().forEach((name, handle) -> {
                Scope scope = new Scope();
                scope.setName(name);
                scope.setVariablesReference(handle);
                scope.setPresentationHint(scopes.isEmpty() ? "locals" : null);
                scopes.add(scope);
            });
            ScopesResponse response = new ScopesResponse();
            response.setScopes(scopes.toArray(Scope[]::new));
            return response;
        });
    }

    CompletableFuture<VariablesResponse> variables(VariablesArguments wanted) {
        return ask(wanted.getVariablesReference(), inspection -> {
            boolean isOtherKind = wanted.getFilter() != null
                    && (wanted.getFilter() == VariablesArgumentsFilter.INDEXED) != inspection.isPaged();
            List<Inspection.Shown> members = isOtherKind
                    ? List.of()
                    : inspection.members(Wire.number(wanted.getStart()), Wire.number(wanted.getCount()));
            VariablesResponse response = new VariablesResponse();
            response.setVariables(members.stream().map(Wire::variable).toArray(Variable[]::new));
            return response;
        });
    }

    CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments wanted) {
        return ask(wanted.getVariablesReference(), inspection -> {
            Inspection.Shown shown = inspection.assign(Wire.text(wanted.getName()), Wire.text(wanted.getValue()));
            SetVariableResponse response = new SetVariableResponse();
            response.setValue(shown.text());
            response.setType(shown.type());
            response.setVariablesReference(shown.handle());
            response.setIndexedVariables(Wire.pagedSize(shown));
            return response;
        });
    }

    CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments wanted) {
        String expression = Wire.text(wanted.getExpression());
        return ask(frameOf(wanted.getFrameId()), inspection -> {
            Inspection.Shown shown = switch (Wire.text(wanted.getContext())) {
                case "hover" -> inspection.hover(expression);
                case "clipboard" -> inspection.copy(expression);
                default -> inspection.evaluate(expression);
            };
            EvaluateResponse response = new EvaluateResponse();
            response.setResult(shown.text());
            response.setType(shown.type());
            response.setVariablesReference(shown.handle());
            response.setIndexedVariables(Wire.pagedSize(shown));
            return response;
        });
    }

    CompletableFuture<CompletionsResponse> completions(CompletionsArguments wanted) {
        int lineIndex = wanted.getLine() == null ? 0 : Math.max(0, wanted.getLine() - wire.firstLine());
        String line =
                Wire.text(wanted.getText()).lines().skip(lineIndex).findFirst().orElse("");
        String before =
                line.substring(0, Math.max(0, Math.min(line.length(), wanted.getColumn() - wire.firstColumn())));
        String begun = NamePaths.begunName(before);
        return ask(frameOf(wanted.getFrameId()), inspection -> {
            CompletionsResponse response = new CompletionsResponse();
            response.setTargets(inspection.completions(before).stream()
                    .filter(name -> name.startsWith(begun))
                    .map(name -> {
                        CompletionItem item = new CompletionItem();
                        item.setLabel(name);
                        return item;
                    })
                    .toArray(CompletionItem[]::new));
            return response;
        });
    }

    void cancel(int requestId) {
        DebuggedThread thread = unanswered.get(String.valueOf(requestId));
        if (thread != null) {
            thread.hurry();
        }
    }

    /** With no frame named, it is the one that stopped last. */
    private int frameOf(@Nullable Integer frameId) {
        List<Stop> stops = session.stops();
        if (stops.isEmpty()) {
            throw new Refusal("no script is stopped; pause one first");
        }
        return frameId != null ? frameId : stops.get(stops.size() - 1).call(0).id();
    }

    private <T> CompletableFuture<T> ask(int handle, Function<Inspection, T> question) {
        Stop stop = session.stops().stream()
                .filter(candidate -> candidate.has(handle))
                .findFirst()
                .orElseThrow(() -> new Refusal("the thread has gone on"));
        String id = connection.currentId();
        unanswered.put(id, stop.thread);
        return stop.inspect(handle, question).whenComplete((answer, failure) -> unanswered.remove(id));
    }
}
