package io.donguri.tools.profile;

import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tools.profile.MarkingNodes.*;
import io.donguri.tree.Expression;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.nio.file.Path;

/** Puts the marking nodes into one function. */
final class MarkingProbes implements Probes {
    private final Places places;
    private final Source source;
    private final Places.Function function;
    private final int number;

    MarkingProbes(Places places, Source source, String title, int position) {
        this.places = places;
        this.source = source;
        Path file = source.file();
        this.function = new Places.Function(
                title,
                file == null ? source.name() : file.toAbsolutePath().normalize().toString(),
                source.line(position));
        this.number = places.numberOf(function, function.line());
    }

    @Override
    public Probes function(String title, Range range) {
        return new MarkingProbes(places, source, title, range.start());
    }

    @Override
    public Statement statement(int position, Statement statement) {
        return Statements.sequence(new Mark(places.numberOf(function, source.line(position))), statement);
    }

    @Override
    public Statement betweenPasses(int position, int body, Statement step) {
        return statement(position, step);
    }

    @Override
    public Expression result(Expression value) {
        return new LeaveWith(value);
    }

    @Override
    public Statement resumed() {
        return new Enter(Trail.tagOf(number));
    }

    @Override
    public Statement finish(Statement body) {
        return Statements.sequence(resumed(), body, new Leave());
    }
}
