package io.donguri.tjs2.tree;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.value.Indirect;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Instance;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.TjsObject;
import org.jspecify.annotations.Nullable;

/** The common cases of finding a member, which run no script code and cannot fail. Each gives null if it does not apply. */
public final class QuickMembers {
    /** The case of a bare name that means a global. */
    public static final int GLOBAL = SlotCache.FIRST_FREE_CASE;

    private QuickMembers() {}

    /** What lies in the object's slot, which may be {@link Indirect}. */
    @Inline
    public static @Nullable Object stored(Object target, SlotCache name) {
        if (name.mayMeet(SlotCache.MOVED)) {
            return storedAnywhere(target, name);
        }
        return name.mayMeet(SlotCache.IN_PLACE) ? storedAt(target, name.guess, name.name) : null;
    }

    @Pure
    public static @Nullable Object storedAt(Object target, int position, String name) {
        return target instanceof TjsObject object && SlotCache.isAt(object, position, name)
                ? object.values[position]
                : null;
    }

    @Pure
    public static @Nullable Object storedAnywhere(Object target, SlotCache name) {
        int position = target instanceof TjsObject object ? name.findAndNote(object) : -1;
        return position < 0 ? null : ((TjsObject) target).values[position];
    }

    /** What is stored, if that is its value. */
    @Inline
    public static @Nullable Object value(Object target, SlotCache name) {
        if (name.mayMeet(SlotCache.MOVED)) {
            return plain(storedAnywhere(target, name));
        }
        return name.mayMeet(SlotCache.IN_PLACE) ? valueAt(target, name.guess, name.name) : null;
    }

    @Pure
    public static @Nullable Object valueAt(Object target, int position, String name) {
        return plain(storedAt(target, position, name));
    }

    @Pure
    public static @Nullable Object plain(@Nullable Object stored) {
        return stored instanceof Indirect ? null : stored;
    }

    /** The global object, if a bare name surely means one of its members. It notes the case. */
    @Pure
    public static @Nullable Global globalFor(Callee function, Object self, SlotCache own) {
        Global global = ((FunctionObject) function).global;
        if (!isTransparent((TjsObject) self, global) || !SlotCache.isAbsent(own, (TjsObject) self)) {
            return null;
        }
        own.meet(GLOBAL);
        return global;
    }

    /** What is stored for the global or built-in that a bare name means. */
    @Pure
    public static @Nullable Object behind(Callee function, Object self, SlotCache own, SlotCache name) {
        Global global = globalFor(function, self, own);
        if (global == null) {
            return null;
        }
        int position = name.guess;
        if (SlotCache.isAt(global, position, name.name)) {
            return global.values[position];
        }
        return SlotCache.isAbsent(name, global)
                ? global.realm.unhiddenBuiltin(name)
                : global.values[SlotCache.find(name, global)];
    }

    static boolean isTransparent(TjsObject self, Global global) {
        return (self instanceof Instance || self == global) && self.isOrdinary();
    }

    /** The context for a method of this object that has none of its own. */
    @Pure
    public static TjsObject contextOf(Object receiver, Object self) {
        return (TjsObject) (((TjsObject) receiver).isOwnContext ? receiver : self);
    }

    @Pure
    public static @Nullable Object element(ArrayObject array, long index) {
        ValueList list = array.list;
        // As in the reference, only the low 32 bits count.
        int at = (int) index;
        return list.has(at) ? plain(list.items[at]) : null;
    }

    /** What a dictionary gives for a name, which is void if it has none. */
    @Pure
    public static @Nullable Object entry(Dictionary dictionary, String name) {
        if (!Run.isShort(name)) {
            return null;
        }
        Object stored = dictionary.slot(name);
        return stored != null ? plain(stored) : dictionary.isOrdinary() && !name.isEmpty() ? Nil.VOID : null;
    }

    /** The position of a computed name, or -1. */
    @Pure
    public static int positionOf(PlainObject object, String name) {
        return Run.isShort(name) ? object.shape().indexOf(name) : -1;
    }

    /** What lies in the slot that a bare name means. */
    @Inline
    public static @Nullable Object storedForName(Frame frame, SlotCache own, SlotCache global) {
        Object stored = stored(frame.self, own);
        return stored == null && own.mayMeet(GLOBAL) ? behind(frame.function, frame.self, own, global) : stored;
    }

    /** The getter of the property that lies in a slot, if a caller at this depth may enter it through its body. */
    @Pure
    public static @Nullable FunctionObject getterIn(Run run, int depth, @Nullable Object stored) {
        return stored instanceof Bound bound && depth < run.directDepth ? bound.holdersGetter() : null;
    }

    /** Whether an operator that is given this value runs no code of a script or of the host. */
    @Pure
    public static boolean isPrimitive(Object value) {
        return value instanceof Long || value instanceof Double || Rope.isString(value);
    }
}
