package io.donguri.tools.coverage;

import io.donguri.runtime.Range;
import io.donguri.tools.coverage.CountedScript.Kind;
import io.donguri.tools.coverage.CountedScript.Spot;
import io.donguri.tools.coverage.CountingNodes.*;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import org.jspecify.annotations.Nullable;

/**
 * Puts the counting nodes into one function.
 *
 * @param entry null for the top level of a script, which is no function to a reader
 */
record CountingProbes(
        CountedScript script, int watch, @Nullable Spot entry) implements Probes {
    @Override
    public Probes function(String title, Range range) {
        return new CountingProbes(script, watch, new Spot(Kind.FUNCTION, range.start(), 1, title));
    }

    @Override
    public Statement statement(int position, Statement statement) {
        return counted(new Spot(Kind.STATEMENT, position, 1, ""), statement);
    }

    @Override
    public Condition branch(int position, Condition test) {
        return new CountBranch(test, watch, script.numberOf(new Spot(Kind.BRANCH, position, 2, "")));
    }

    @Override
    public Statement choice(int position, Expression way, int ways) {
        return new CountWay(way, watch, script.numberOf(new Spot(Kind.BRANCH, position, ways, "")));
    }

    @Override
    public Statement finish(Statement body) {
        if (entry == null) {
            script.noteCompiled();
            return body;
        }
        return counted(entry, body);
    }

    private Statement counted(Spot spot, Statement statement) {
        return Statements.sequence(new Count(watch, script.numberOf(spot)), statement);
    }
}
