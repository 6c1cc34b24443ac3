package io.donguri.tjs2.value;

import io.donguri.runtime.value.Indirect;
import org.jspecify.annotations.Nullable;

/**
 * An object paired with a context that is not its natural one. Instances, arrays and dictionaries are naturally their
 * own context, and functions and classes have none; such values need no pair.
 *
 * <p>A property is always held in a pair, even without a context. So one test, {@code instanceof Bound}, tells whether
 * the content of a slot needs more than a load.
 */
public final class Bound extends Indirect {
    public final TjsObject object;
    public final @Nullable TjsObject context;

    /**
     * Whether the context is the object in whose slot this lies. Such a pair is never a value; it lets all the
     * instances of a class share their methods. Its holder is its own context, so a call needs no special case.
     */
    final boolean boundToHolder;

    Bound(TjsObject object, @Nullable TjsObject context) {
        this(object, context, false);
    }

    private Bound(TjsObject object, @Nullable TjsObject context, boolean boundToHolder) {
        this.object = object;
        this.context = context;
        this.boundToHolder = boundToHolder;
    }

    static Bound toHolder(TjsObject object) {
        return new Bound(object, null, true);
    }

    /** The value that the content of one of the holder's slots stands for. */
    static Object resolve(Object stored, TjsObject holder) {
        return stored instanceof Bound bound && bound.boundToHolder ? bound.object.in(holder) : stored;
    }

    /** If this is a script's property of its holder: the getter, provided that it needs no array of arguments. */
    public @Nullable FunctionObject holdersGetter() {
        return boundToHolder && object instanceof ScriptProperty property && property.isValid()
                ? property.directGetter()
                : null;
    }

    /** For Java, since each read of a method makes a new pair. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bound pair && pair.object == object && pair.context == context;
    }

    @Override
    public int hashCode() {
        return 31 * System.identityHashCode(object) + System.identityHashCode(context);
    }
}
