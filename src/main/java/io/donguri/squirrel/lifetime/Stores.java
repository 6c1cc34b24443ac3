package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.StandIn;
import io.donguri.squirrel.value.Assignments;
import io.donguri.squirrel.value.Assignments.Write;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Metamethod;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * {@link Assignments} for objects whose references are counted.
 *
 * <p>The new value is counted before it is stored, and the old one is released afterwards. So whatever fails in between
 * leaves a count too high, which ends nothing early.
 */
public final class Stores {
    private Stores() {}

    /** Whether a change to the target has to be made here. */
    public static boolean areNeededFor(Object target) {
        return target instanceof ScriptObject object && Tally.of(object) != null;
    }

    @Inline
    public static void replace(Frame frame, Object[] values, int index, Object value) {
        Object old = values[index];
        Counts.retain(frame, value);
        values[index] = value;
        Counts.release(frame, old);
    }

    public static void set(Frame frame, Object target, Object ropeOrKey, Object value, Write write) {
        Object key = Lookups.flatKey(frame, ropeOrKey);
        if (replaceOwn(frame, target, key, value) || Assignments.offer(frame, target, key, value)) {
            return;
        }
        Table root = Root.of(frame).current();
        if (Assignments.fallsBack(frame, target, write) && root.has(key)) {
            put(frame, root, key, value);
        } else {
            Assignments.refuse(frame, target, key, write);
        }
    }

    /** False if neither the target nor a delegate has the key. Only a metamethod or the host can take the value then. */
    private static boolean replaceOwn(Frame frame, Object target, Object key, Object value) {
        if (target instanceof ScriptArray array && Values.isNumber(StandIn.plain(key))) {
            long index = ((Number) StandIn.plain(key)).longValue();
            if (index >= 0 && index < array.size) {
                replace(frame, array.items, (int) index, value);
                return true;
            }
        } else if (target instanceof Instance instance) {
            return replaceSlot(frame, instance, key, value);
        } else if (target instanceof Table table) {
            for (Table link = table; link != null; link = link.delegate()) {
                if (replaceSlot(frame, link, key, value)) {
                    return true;
                }
                if (link instanceof Root && link.has(key)) {
                    put(frame, link, key, value);
                    return true;
                }
                frame.run.work(1);
            }
        }
        return false;
    }

    private static boolean replaceSlot(Frame frame, SlotMap map, Object key, Object value) {
        int position = map.shape().indexOf(key);
        if (position >= 0) {
            replace(frame, map.values, position, value);
        }
        return position >= 0;
    }

    /** What goes on to the host's Bindings is left to the collector there, so its count does not matter. */
    private static void put(Frame frame, Table table, Object key, Object value) {
        if (!replaceSlot(frame, table, key, value)) {
            Counts.retain(frame, key);
            Counts.retain(frame, value);
            table.put(key, value);
        }
    }

    public static void create(Frame frame, Object target, SlotCache member, Object value) {
        if (!(target instanceof Table table) || table.delegate() != null) {
            create(frame, target, member.name, value);
            return;
        }
        int position = SlotCache.find(member, table);
        if (position >= 0) {
            replace(frame, table.values, position, value);
        } else {
            Counts.retain(frame, value);
            Assignments.create(frame, table, member, value);
        }
    }

    public static void create(Frame frame, Object target, Object ropeOrKey, Object value) {
        Object key = Assignments.checkKey(frame, ropeOrKey);
        if (target instanceof Table table) {
            if (!Assignments.offerNewSlot(frame, table, key, value)) {
                frame.run.checkTableSize(table, key);
                put(frame, table, key, value);
            }
            return;
        }
        boolean movesObjects =
                target instanceof ClassObject type && (isObject(key) || isObject(value) || isObject(type.find(key)));
        Assignments.create(frame, target, key, value);
        if (movesObjects) {
            noteChange(frame, target);
        }
    }

    private static boolean isObject(@Nullable Object value) {
        return value instanceof ScriptObject;
    }

    public static Object delete(Frame frame, Object target, Object ropeOrKey) {
        Object key = Lookups.flatKey(frame, ropeOrKey);
        Object result = Metamethod.DELSLOT.call(frame, target, key);
        if (result != null) {
            return result;
        }
        Object old = target instanceof Table table ? table.slot(key) : null;
        result = Assignments.deleteRaw(frame, target, key);
        releaseSlot(frame, key, old);
        return result;
    }

    /** @param value what a slot that has been removed held, or null if there was no such slot */
    static void releaseSlot(Frame frame, Object key, @Nullable Object value) {
        if (value != null) {
            Counts.release(frame, key);
            Counts.release(frame, value);
        }
    }

    public static Object delegate(Frame frame, Object delegate, Object target) {
        Table old = target instanceof Table table ? table.delegate() : null;
        Counts.retain(frame, delegate);
        Object unheld = delegate;
        try {
            Object result = Values.delegate(frame, delegate, target);
            unheld = old;
            return result;
        } finally {
            Counts.release(frame, unheld);
        }
    }

    public static void noteChange(Frame frame, Object target) {
        if (target instanceof ClassObject type) {
            Counts.of(frame).noteChange(type);
        }
    }
}
