package io.donguri.tools.debug;

import io.donguri.runtime.Range;
import io.donguri.tools.debug.Point.Kind;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;

/** Puts the points into one function. */
final class PointProbes implements Probes {
    private final Debugger debugger;
    private final DebuggedScript.Function function;
    private final int watch;
    private final List<Point> points = new ArrayList<>();

    PointProbes(Debugger debugger, DebuggedScript script, int watch) {
        this(debugger, new DebuggedScript.Function(script, null, new Range(0, Integer.MAX_VALUE)), watch);
    }

    private PointProbes(Debugger debugger, DebuggedScript.Function function, int watch) {
        this.debugger = debugger;
        this.function = function;
        this.watch = watch;
    }

    @Override
    public Probes function(String title, Range range) {
        return new PointProbes(debugger, new DebuggedScript.Function(function.script(), title, range), watch);
    }

    @Override
    public Statement statement(int position, Statement statement) {
        return Statements.sequence(probe(Kind.STATEMENT, position, position), statement);
    }

    @Override
    public Statement debuggerStatement(int position, Statement statement) {
        return Statements.sequence(probe(Kind.DEBUGGER_STATEMENT, position, position), statement);
    }

    @Override
    public Statement betweenPasses(int position, int body, Statement step) {
        return Statements.sequence(step, probe(Kind.NEXT_PASS, position, body));
    }

    @Override
    public void guarded(Range body) {
        function.script().addGuarded(function, body);
    }

    @Override
    public Statement finish(Statement body) {
        Range range = function.range();
        Statement whole = points.isEmpty()
                ? Statements.sequence(body, probe(Kind.EMPTY_BODY, range.start(), Math.max(0, range.end() - 1)))
                : body;
        function.script().add(function, points);
        if (function.title() == null) {
            debugger.add(function.script());
        }
        return whole;
    }

    private Statement probe(Kind kind, int position, int scope) {
        Point point = new Point(kind, function, position, scope);
        points.add(point);
        return new Point.Reach(point, watch);
    }
}
