package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** Keeps one walk through nested arrays and dictionaries within the run's limits, and notices cycles. */
final class Walk {
    // What the parts of a structure weigh against limit.size: roughly their memory, with a number in an array as 1.
    static final int ELEMENT = 1;
    static final int MEMBER = 4;
    static final int CONTAINER = 6;

    private final Run run;
    private final Set<Object> ancestors = Collections.newSetFromMap(new IdentityHashMap<>());
    private long weight;

    Walk(Run run) {
        this.run = run;
    }

    /** False, and nothing is entered, if the container holds itself. */
    boolean enter(Object container) {
        run.checkNesting(ancestors.size() + 1);
        run.work(CONTAINER);
        return ancestors.add(container);
    }

    void leave(Object container) {
        ancestors.remove(container);
    }

    int depth() {
        return ancestors.size();
    }

    /** Accounts for parts about to be made. A few shared or a few bytes of packed parts can stand for very many. */
    void make(long parts) {
        weight += parts;
        if (weight > run.limits.size()) {
            throw ScriptError.pastBound(
                    "limit.size", "the structure is too large for a size limit of " + run.limits.size());
        }
        run.work(parts);
    }
}
