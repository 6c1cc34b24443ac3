package io.donguri.tools.dap;

import io.donguri.tools.debug.Breakpoint;
import io.donguri.tools.debug.DebuggedThread;
import io.donguri.tools.debug.Document;
import io.donguri.tools.debug.Inspection;
import io.donguri.tools.debug.Refusal;
import io.donguri.tools.debug.Stop;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablePresentationHint;
import org.jspecify.annotations.Nullable;

/** Turns the debugger's things into the protocol's. An editor chooses whether lines and columns count from 0 or 1. */
record Wire(int firstLine, int firstColumn) {
    static final String CAUGHT = "caught";
    static final String UNCAUGHT = "uncaught";

    static Wire of(InitializeRequestArguments editor) {
        return new Wire(
                Boolean.FALSE.equals(editor.getLinesStartAt1()) ? 0 : 1,
                Boolean.FALSE.equals(editor.getColumnsStartAt1()) ? 0 : 1);
    }

    /** The same for every editor, so they tell nothing to one that has yet to give its token. */
    static Capabilities capabilities() {
        Capabilities can = new Capabilities();
        can.setSupportsConfigurationDoneRequest(true);
        can.setSupportsFunctionBreakpoints(true);
        can.setSupportsConditionalBreakpoints(true);
        can.setSupportsHitConditionalBreakpoints(true);
        can.setSupportsLogPoints(true);
        can.setSupportsEvaluateForHovers(true);
        can.setSupportsClipboardContext(true);
        can.setSupportsSetVariable(true);
        can.setSupportsCompletionsRequest(true);
        can.setCompletionTriggerCharacters(new String[] {"."});
        can.setSupportsExceptionInfoRequest(true);
        can.setSupportsDelayedStackTraceLoading(true);
        can.setSupportsLoadedSourcesRequest(true);
        can.setSupportsTerminateRequest(true);
        can.setSupportsCancelRequest(true);
        can.setExceptionBreakpointFilters(new ExceptionBreakpointsFilter[] {
            filter(CAUGHT, "Caught errors", false), filter(UNCAUGHT, "Uncaught errors", true)
        });
        return can;
    }

    private static ExceptionBreakpointsFilter filter(String name, String label, boolean isOn) {
        ExceptionBreakpointsFilter filter = new ExceptionBreakpointsFilter();
        filter.setFilter(name);
        filter.setLabel(label);
        filter.setDefault_(isOn);
        return filter;
    }

    static Source source(Document document) {
        Source source = new Source();
        source.setName(document.name());
        source.setPath(document.path());
        source.setSourceReference(document.reference());
        return source;
    }

    Breakpoint.Request request(SourceBreakpoint wanted) {
        int line = wanted.getLine() - firstLine + 1;
        if (line < 1) {
            throw new Refusal("there is no line " + wanted.getLine());
        }
        return new Breakpoint.Request(
                line, "", text(wanted.getCondition()), text(wanted.getHitCondition()), text(wanted.getLogMessage()));
    }

    static Breakpoint.Request request(FunctionBreakpoint wanted) {
        return new Breakpoint.Request(
                0, text(wanted.getName()), text(wanted.getCondition()), text(wanted.getHitCondition()), "");
    }

    org.eclipse.lsp4j.debug.Breakpoint breakpoint(Breakpoint breakpoint) {
        var shown = new org.eclipse.lsp4j.debug.Breakpoint();
        Breakpoint.Place place = breakpoint.place();
        shown.setId(breakpoint.id);
        shown.setVerified(place != null);
        if (place != null) {
            shown.setSource(source(place.document()));
            shown.setLine(place.line() - 1 + firstLine);
        } else {
            shown.setMessage(breakpoint.whyNotPlaced());
            shown.setLine(breakpoint.request.line() == 0 ? null : breakpoint.request.line() - 1 + firstLine);
        }
        return shown;
    }

    static org.eclipse.lsp4j.debug.Thread thread(DebuggedThread thread) {
        var shown = new org.eclipse.lsp4j.debug.Thread();
        shown.setId(thread.id());
        shown.setName(thread.name());
        return shown;
    }

    StackFrame frame(Stop.Call call) {
        StackFrame frame = new StackFrame();
        frame.setId(call.id());
        frame.setName(call.name());
        frame.setSource(source(call.document()));
        frame.setLine(call.line() - 1 + firstLine);
        frame.setColumn(call.column() - 1 + firstColumn);
        return frame;
    }

    static Variable variable(Inspection.Shown shown) {
        Variable variable = new Variable();
        variable.setName(shown.name());
        variable.setValue(shown.text());
        variable.setType(shown.type());
        variable.setEvaluateName(shown.path());
        variable.setVariablesReference(shown.handle());
        variable.setIndexedVariables(pagedSize(shown));
        if (shown.isReadOnly()) {
            VariablePresentationHint hint = new VariablePresentationHint();
            hint.setAttributes(new String[] {"readOnly"});
            variable.setPresentationHint(hint);
        }
        return variable;
    }

    static @Nullable Integer pagedSize(Inspection.Shown shown) {
        return shown.pagedSize() == 0 ? null : shown.pagedSize();
    }

    static String text(@Nullable String given) {
        return given == null ? "" : given;
    }

    static int number(@Nullable Integer given) {
        return given == null ? 0 : given;
    }
}
