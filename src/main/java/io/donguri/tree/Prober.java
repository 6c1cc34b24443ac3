package io.donguri.tree;

import io.donguri.runtime.Instrument;
import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.Watch;

/** An instrument that puts nodes of its own into the trees that are compiled for it. */
public interface Prober extends Instrument {
    /**
     * The probes for the top level of a script, whose compilation may yet fail.
     *
     * @param watch where in {@link Run#watches} its nodes find its {@link Watch}
     */
    Probes probesFor(Source source, int watch);
}
