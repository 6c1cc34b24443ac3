package io.donguri.squirrel.value;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.value.Indirect;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import org.jspecify.annotations.Nullable;

/**
 * The common cases of {@link Lookups}, which run no script code and cannot fail. Each gives null if it does not apply,
 * and so also for a weak reference.
 */
public final class QuickLookups {
    private static final SlotMap NO_METHODS = new SlotMap();

    private QuickLookups() {}

    /** A slot of a table, or a field of an instance. */
    @Inline
    public static @Nullable Object own(Object target, SlotCache member) {
        if (member.mayMeet(SlotCache.MOVED)) {
            return ownAnywhere(target, member);
        }
        return member.mayMeet(SlotCache.IN_PLACE) ? ownAt(target, member.guess, member.name) : null;
    }

    @Pure
    public static @Nullable Object ownAt(Object target, int position, String name) {
        return target instanceof SlotMap map && SlotCache.isAt(map, position, name)
                ? plain(map.values[position])
                : null;
    }

    @Pure
    public static @Nullable Object ownAnywhere(Object target, SlotCache member) {
        int position = target instanceof SlotMap map ? member.findAndNote(map) : -1;
        return position < 0 ? null : plain(((SlotMap) target).values[position]);
    }

    /** What lies in the slot that the name means, be it the target's own or a global's. It may be {@link Indirect}. */
    @Inline
    public static @Nullable Object stored(Frame frame, Object target, MemberSite member, boolean isOnThis) {
        if (target instanceof SlotMap map) {
            int position = SlotCache.locate(member, map);
            if (position >= 0) {
                return map.values[position];
            }
        }
        return isOnThis && member.mayMeet(MemberSite.GLOBAL) ? storedGlobal(frame.function, target, member) : null;
    }

    /** Where the functions of an instance, a table or a class are. */
    @Pure
    public static SlotMap methodsOf(Object target) {
        if (target instanceof Instance instance) {
            return instance.type.methods;
        }
        return target instanceof Table table ? table : target instanceof ClassObject type ? type.methods : NO_METHODS;
    }

    /** What the name means on an instance, a class or a table with its delegates, wherever it lies. */
    @Pure
    public static @Nullable Object anyMember(Object target, SlotCache member) {
        if (target instanceof Instance instance) {
            Object method = cached(instance.type.methods, member);
            return method != null ? method : cached(instance, member);
        } else if (target instanceof ClassObject type) {
            return cached(type.methods, member);
        }
        Table link = target instanceof Table table ? table : null;
        for (int links = 0; link != null && links < Lookups.QUICK_DELEGATES && !(link instanceof Root); links++) {
            int position = SlotCache.find(member, link);
            if (position >= 0) {
                return at(link, position);
            }
            link = link.delegate;
        }
        return null;
    }

    /** The global or built-in that a name on {@code this} falls back to. */
    @Pure
    public static @Nullable Object global(Callee function, Object self, MemberSite member) {
        return plain(storedGlobal(function, self, member));
    }

    /** The same, but it may be {@link Indirect}. It notes the case. */
    @Pure
    public static @Nullable Object storedGlobal(Callee function, Object self, MemberSite member) {
        Object stored = findGlobal(function, self, member);
        if (stored != null) {
            member.meet(MemberSite.GLOBAL);
        }
        return stored;
    }

    /** The table in which a method assigns a name that its instance lacks. */
    @Pure
    public static @Nullable Table globalsBehind(Callee function, Object self, SlotCache member) {
        boolean fallsBack = self instanceof Instance instance
                && instance.type.metamethod(Metamethod.SET) == null
                && instance.type.nativeType == null
                && SlotCache.isAbsent(member, instance);
        return fallsBack ? ((Closure) function).home.current() : null;
    }

    /** Whether the name can mean nothing but a built-in method of tables. */
    @Pure
    public static boolean isTableWithout(Object target, SlotCache member) {
        return target instanceof Table table && isSimple(table) && SlotCache.isAbsent(member, table);
    }

    private static @Nullable Object findGlobal(Callee function, Object self, MemberSite member) {
        Closure closure = (Closure) function;
        SlotCache global = member.global != null ? member.global : learnGlobal(closure.home.library, member);
        Table root = Lookups.rootOf(closure);
        if (global == null || !(self == root || lacks(self, member))) {
            return null;
        }
        int position = global.guess;
        if (SlotCache.isAt(root, position, global.name)) {
            return root.values[position];
        }
        if (!SlotCache.isAbsent(global, root)) {
            return root.values[SlotCache.find(global, root)];
        }
        return root instanceof Root real ? real.realm.unhiddenBuiltin(global) : null;
    }

    private static @Nullable SlotCache learnGlobal(Library library, MemberSite member) {
        if (!library.isMethodOfObjects(member.name)) {
            member.global = new SlotCache(member.name);
        }
        return member.global;
    }

    private static boolean lacks(Object self, SlotCache member) {
        if (self instanceof Instance instance) {
            return !instance.type.answersForAbsent()
                    && SlotCache.isAbsent(member, instance)
                    && SlotCache.isAbsent(member, instance.type.methods);
        }
        return isTableWithout(self, member);
    }

    @Pure
    public static @Nullable Object element(ScriptArray array, long index) {
        return index >= 0 && index < array.size ? plain(array.items[(int) index]) : null;
    }

    /** A char of a string; otherwise -1. */
    @Pure
    public static int character(Object target, long index) {
        if (target instanceof String text) {
            return index >= 0 && index < text.length() ? text.charAt((int) index) : -1;
        }
        return target instanceof Rope rope && index >= 0 && index < rope.length() ? rope.charAt((int) index) : -1;
    }

    /** A slot of a table or a field of an instance, by a computed key. */
    @Pure
    public static @Nullable Object slot(Object target, Object key) {
        return target instanceof SlotMap map && isQuickKey(key)
                ? at(map, map.shape().indexOf(key))
                : null;
    }

    /** Whether {@code <-} does nothing to the target but set or add a slot with that key. */
    @Pure
    public static boolean takesSlot(Run run, Object target, Object key) {
        return knowsAbsence(target, key) && key != Nil.NULL && ((Table) target).slotCount() < run.limits.slots();
    }

    /** Whether {@link #has} can tell. */
    @Pure
    public static boolean knowsAbsence(Object target, Object key) {
        return target instanceof Table table && isSimple(table) && isQuickKey(key);
    }

    @Pure
    public static boolean has(Object table, Object key) {
        return ((Table) table).shape().indexOf(key) >= 0;
    }

    /** Whether hashing and comparing the key take no time to speak of, and no code of the host. */
    @Pure
    public static boolean isQuickKey(Object key) {
        return key instanceof String text ? Run.isShort(text) : key instanceof Long || key instanceof ScriptObject;
    }

    private static boolean isSimple(Table table) {
        return table.delegate == null && !(table instanceof Root);
    }

    private static @Nullable Object cached(SlotMap map, SlotCache member) {
        return at(map, SlotCache.find(member, map));
    }

    private static @Nullable Object at(SlotMap map, int position) {
        return position < 0 ? null : plain(map.slotAt(position));
    }

    private static @Nullable Object plain(@Nullable Object stored) {
        return stored instanceof Indirect ? null : stored;
    }
}
