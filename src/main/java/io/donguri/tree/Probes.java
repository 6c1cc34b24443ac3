package io.donguri.tree;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;

/**
 * Lowering shows each construct of one function to these methods, and uses what they give back. By default that is the
 * construct itself, so a tree that no tool watches has nothing in it for tools.
 *
 * <p>A probe is an ordinary {@link Node}, and so works in frozen and in resumable code. It may stand before or after a
 * statement, but not around one: the passes that follow know only the shared compound statements. A construct may be
 * shown twice, if the language evaluates it in two places.
 */
public interface Probes {
    Probes NONE = new Probes() {};

    /** Those of all the instruments that the script is compiled for. */
    static Probes of(CodeOptions options, Source source) {
        Probes all = NONE;
        for (int i = 0; i < options.instruments().size(); i++) {
            if (options.instruments().get(i) instanceof Prober prober) {
                Probes own = prober.probesFor(source, i);
                all = all == NONE ? own : new BothProbes(all, own);
            }
        }
        return all;
    }

    /**
     * The probes of a function within this one. It does not exist unless it is {@linkplain #finish finished}.
     *
     * @param title what a person would call it, such as {@code Hero.heal}
     */
    default Probes function(String title, Range range) {
        return this;
    }

    /** A statement that does something itself, unlike a block or the declaration of a function. */
    default Statement statement(int position, Statement statement) {
        return statement;
    }

    /** TJS2's {@code debugger}. */
    default Statement debuggerStatement(int position, Statement statement) {
        return statement(position, statement);
    }

    /** A test that is reached like a statement of its own: that of an {@code else if} or of a {@code do}. */
    default Condition laterTest(int position, Condition test) {
        Statement probe = statement(position, Statements.NOTHING);
        return probe == Statements.NOTHING ? test : new Conditions.And(new Conditions.Doing(probe), test);
    }

    /**
     * What runs between two passes of the loop at this position.
     *
     * @param body where its body begins, and its variables are in scope
     */
    default Statement betweenPasses(int position, int body, Statement step) {
        return step;
    }

    /** A test that decides between two ways, in an {@code if} or a {@code ?:}. */
    default Condition branch(int position, Condition test) {
        return test;
    }

    /** What to run once a {@code switch} has chosen. {@code way} gives a number below {@code ways}. */
    default Statement choice(int position, Expression way, int ways) {
        return Statements.NOTHING;
    }

    /** The body of a {@code try}. */
    default void guarded(Range body) {}

    /** What a {@code return} or a {@code yield} hands to the caller. */
    default Expression result(Expression value) {
        return value;
    }

    /** What to run when a generator goes on after a {@code yield}. */
    default Statement resumed() {
        return Statements.NOTHING;
    }

    /** The whole function. The top level of a script comes last, when the script is known to compile. */
    default Statement finish(Statement body) {
        return body;
    }
}
