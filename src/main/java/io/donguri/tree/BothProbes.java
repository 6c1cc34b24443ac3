package io.donguri.tree;

import io.donguri.runtime.Range;

/** The probes of two instruments in one tree. */
record BothProbes(Probes first, Probes second) implements Probes {
    @Override
    public Probes function(String title, Range range) {
        return new BothProbes(first.function(title, range), second.function(title, range));
    }

    @Override
    public Statement statement(int position, Statement statement) {
        return second.statement(position, first.statement(position, statement));
    }

    @Override
    public Statement debuggerStatement(int position, Statement statement) {
        return second.debuggerStatement(position, first.debuggerStatement(position, statement));
    }

    @Override
    public Statement betweenPasses(int position, int body, Statement step) {
        return second.betweenPasses(position, body, first.betweenPasses(position, body, step));
    }

    @Override
    public Condition branch(int position, Condition test) {
        return second.branch(position, first.branch(position, test));
    }

    @Override
    public Statement choice(int position, Expression way, int ways) {
        return Statements.sequence(first.choice(position, way, ways), second.choice(position, way, ways));
    }

    @Override
    public void guarded(Range body) {
        first.guarded(body);
        second.guarded(body);
    }

    @Override
    public Expression result(Expression value) {
        return second.result(first.result(value));
    }

    @Override
    public Statement resumed() {
        return Statements.sequence(first.resumed(), second.resumed());
    }

    @Override
    public Statement finish(Statement body) {
        return second.finish(first.finish(body));
    }
}
