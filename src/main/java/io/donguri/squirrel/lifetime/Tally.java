package io.donguri.squirrel.lifetime;

import io.donguri.runtime.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one object's references. An object gets it when the first of them is counted, and from then on its
 * own references count too. So code that fills a new object needs no barrier.
 */
final class Tally extends ScriptObject.Companions {
    static final int UNLISTED = -1;

    /** Null once the object has ended, or is left to the JVM's collector. */
    @Nullable
    Counts owner;

    int count;
    boolean hasEnded;

    /** The object's place in the {@link Census}. */
    int index = UNLISTED;

    /** For a class, the references that were counted, which may lag behind those that it has. */
    ScriptObject @Nullable [] shadow;

    private Tally(@Nullable Counts owner) {
        this.owner = owner;
    }

    static Tally attach(ScriptObject object, @Nullable Counts owner) {
        Tally tally = new Tally(owner);
        object.setCompanions(tally);
        return tally;
    }

    static @Nullable Tally of(ScriptObject object) {
        return object.existingCompanions() instanceof Tally tally ? tally : null;
    }

    /** Null unless these counts decide when the object ends. */
    static @Nullable Tally ownedBy(Counts counts, ScriptObject object) {
        return object.existingCompanions() instanceof Tally tally && tally.owner == counts ? tally : null;
    }
}
