package io.donguri.squirrel.value;

import io.donguri.runtime.Snapshot;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import org.jspecify.annotations.Nullable;

/** A place that reads a member, with what it needs for names that are not among the object's own slots. */
public final class MemberSite extends SlotCache {
    /** The case of a name on {@code this} that means a global. */
    public static final int GLOBAL = FIRST_FREE_CASE;

    /** The built-in methods of this name, once they have been called here. Scripts cannot replace them. */
    @Snapshot
    public @Nullable Object ofArrays;

    @Snapshot
    public @Nullable Object ofStrings;

    @Snapshot
    public @Nullable Object ofIntegers;

    @Snapshot
    public @Nullable Object ofFloats;

    @Snapshot
    public @Nullable Object ofTables;

    @Snapshot
    public @Nullable Object ofThreads;

    /** For the name among the globals. Null until it is known that no built-in method of tables or instances hides it. */
    @Nullable
    SlotCache global;

    public MemberSite(String name) {
        super(name);
    }

    /** Gives the built-in method, if the target is of one of the types above and has it. */
    public @Nullable Object learnBuiltIn(Library library, Object target) {
        if (target instanceof ScriptArray) {
            ofArrays = library.methodsOf(Type.ARRAY).slot(name);
            return ofArrays;
        } else if (Rope.isString(target)) {
            ofStrings = library.methodsOf(Type.STRING).slot(name);
            return ofStrings;
        } else if (target instanceof Long) {
            ofIntegers = library.methodsOf(Type.INTEGER).slot(name);
            return ofIntegers;
        } else if (target instanceof Double) {
            ofFloats = library.methodsOf(Type.FLOAT).slot(name);
            return ofFloats;
        } else if (target instanceof Coroutine) {
            ofThreads = library.methodsOf(Type.THREAD).slot(name);
            return ofThreads;
        } else if (QuickLookups.isTableWithout(target, this)) {
            ofTables = library.methodsOf(Type.TABLE).slot(name);
            return ofTables;
        }
        return null;
    }
}
