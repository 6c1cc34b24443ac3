package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.tree.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place at which a script can stop. It is also the probe's state. */
public final class Point {
    enum Kind {
        STATEMENT,
        /** The head of a loop, when it is come back to. */
        NEXT_PASS,
        DEBUGGER_STATEMENT,
        /** The whole of a function that has no statement. */
        EMPTY_BODY
    }

    /** The probe. */
    public record Reach(Point point, int watch) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            DebuggedThread.reach(frame, watch, point);
            return null;
        }
    }

    final Kind kind;
    final DebuggedScript.Function function;
    final int position;

    /** Where the variables that it shows are in scope. */
    final int scope;

    /** Null while nothing is to happen here. */
    volatile @Nullable List<Breakpoint> breakpoints;

    Point(Kind kind, DebuggedScript.Function function, int position, int scope) {
        this.kind = kind;
        this.function = function;
        this.position = position;
        this.scope = scope;
        setBreakpoints(List.of());
    }

    void setBreakpoints(List<Breakpoint> all) {
        breakpoints = all.isEmpty() && kind != Kind.DEBUGGER_STATEMENT ? null : List.copyOf(all);
    }

    Source source() {
        return function.script().source;
    }

    int line() {
        return source().line(position);
    }
}
