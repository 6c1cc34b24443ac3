package io.donguri.runtime.value;

import io.donguri.runtime.Unweighed;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A value with identity that belongs to a script language. A value is one of these, a {@link Long}, {@link Double},
 * {@link Boolean}, {@link String}, {@link Rope}, {@link StandIn} or {@link Nil}; anything else is an object of the
 * host.
 */
public abstract class ScriptObject {
    /** Few objects need either of these, so they share one field. A subclass may keep more there. */
    @Unweighed
    public static class Companions {
        private @Nullable Object view;
        private @Nullable Object weakReference;
    }

    /**
     * One walk over the objects of a realm. It marks an object by standing in for the companions that most do not have,
     * which takes no room and is many times quicker than a set.
     */
    public static final class Visit extends Companions {
        private static final VarHandle COMPANIONS = companionsField();

        private volatile boolean isOver;

        /** Lets later walks take its marks over. */
        public void end() {
            isOver = true;
        }

        private static VarHandle companionsField() {
            try {
                return MethodHandles.lookup().findVarHandle(ScriptObject.class, "companions", Companions.class);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("the field is declared in this file", e);
            }
        }
    }

    public enum Mark {
        NEW,
        SEEN,
        /** It has companions, or a walk of another realm that shares it has marked it. */
        NO_ROOM
    }

    private @Nullable Companions companions;

    protected ScriptObject() {}

    /** The one object by which Java knows this value, if it has been made. */
    public final @Nullable Object view() {
        return companions == null ? null : companions.view;
    }

    public final void setView(Object view) {
        companions().view = view;
    }

    /** The one weak reference that scripts have to this value, if it has been made. */
    public final @Nullable Object weakReference() {
        return companions == null ? null : companions.weakReference;
    }

    public final void setWeakReference(Object weakReference) {
        companions().weakReference = weakReference;
    }

    public final @Nullable Companions existingCompanions() {
        return companions;
    }

    /** The new ones take over what the old ones had. */
    public final void setCompanions(Companions replacement) {
        replacement.view = view();
        replacement.weakReference = weakReference();
        companions = replacement;
    }

    public final Mark mark(Visit visit) {
        Companions own = companions;
        if (own == visit) {
            return Mark.SEEN;
        }
        boolean hasRoom = own == null || (own instanceof Visit earlier && earlier.isOver);
        return hasRoom && Visit.COMPANIONS.compareAndSet(this, own, (Companions) visit) ? Mark.NEW : Mark.NO_ROOM;
    }

    private Companions companions() {
        Companions own = companions;
        if (own == null || own instanceof Visit) {
            own = new Companions();
            companions = own;
        }
        return own;
    }
}
