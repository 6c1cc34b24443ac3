package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Nil;
import io.donguri.runtime.Rope;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.SlotCache;

/** Changing a member: {@code =}, which never creates a slot, {@code <-} and {@code delete}. */
public final class Assignments {
    private Assignments() {}

    /** The key as a table holds it. */
    public static Object checkKey(Object key) {
        if (key == Nil.NULL) {
            throw ScriptError.of("null cannot be used as index");
        }
        return Rope.flatten(key);
    }

    /** The same as the other {@code set}, with a cached way for a method to assign a global. */
    public static void set(Frame frame, Object target, SlotCache member, Object value, boolean onThis) {
        if (onThis
                && target instanceof Instance instance
                && instance.type.metamethod(Metamethod.SET) == null
                && instance.type.nativeType == null
                && SlotCache.find(member, instance) < 0) {
            Table root = Root.of(frame).current();
            int position = SlotCache.find(member, root);
            if (position >= 0) {
                root.values[position] = value;
                return;
            }
        }
        set(frame, target, member.name, value, onThis);
    }

    public static void set(Frame frame, Object target, Object ropeOrKey, Object value, boolean onThis) {
        Object key = Rope.flatten(ropeOrKey);
        if (target instanceof ScriptArray array && Values.isNumber(key)) {
            long index = ((Number) key).longValue();
            if (index < 0 || index >= array.size) {
                throw Errors.noSuchIndex(target, key);
            }
            array.items[(int) index] = value;
        } else if (!trySet(frame, target, key, value)
                && !(Lookups.fallsBack(frame, target, onThis)
                        && Root.of(frame).current().replace(key, value))) {
            throw Errors.noSuchIndex(target, key);
        }
    }

    /** False if neither the object nor its delegates have the member. */
    public static boolean trySet(Frame frame, Object target, Object key, Object value) {
        if (target instanceof Table table) {
            for (Table link = table; link != null; link = link.delegate) {
                if (link.replace(key, value)) {
                    return true;
                }
                frame.run.work(1);
            }
            if (Metamethod.SET.callOnDelegates(frame, table, key, value) != null) {
                return true;
            }
        } else if (target instanceof Instance instance) {
            if (instance.replaceSlot(key, value) || HostProperties.set(frame, target, key, value)) {
                return true;
            }
        } else if (Type.of(target) == Type.USERDATA) {
            return Host.set(frame, target, key, value);
        } else if (HostProperties.set(frame, target, key, value)) {
            return true;
        } else if (Root.isV2(frame)) {
            throw Errors.noSuchIndex(target, key);
        } else {
            throw target instanceof ScriptArray
                    ? Errors.cannotIndex(target, key)
                    : ScriptError.of("trying to set '" + Type.nameOf(target) + "'");
        }
        return Metamethod.SET.call(frame, target, key, value) != null;
    }

    /** The same as the other {@code create}, but tables that get the same names keep sharing a shape. */
    public static void create(Frame frame, Object target, SlotCache member, Object value) {
        if (target instanceof Table table && table.delegate == null) {
            table.put(member, value);
        } else {
            create(frame, target, member.name, value);
        }
    }

    public static void create(Frame frame, Object target, Object ropeOrKey, Object value) {
        Object key = checkKey(ropeOrKey);
        if (target instanceof Table table) {
            boolean asks = table.delegate != null && !table.has(key);
            if (!asks || Metamethod.NEWSLOT.call(frame, table, key, value) == null) {
                frame.run.checkTableSize(table, key);
                table.put(key, value);
            }
        } else if (target instanceof Instance) {
            if (Metamethod.NEWSLOT.call(frame, target, key, value) == null) {
                throw ScriptError.of("class instances do not support the new slot operator");
            }
        } else if (target instanceof ScriptClass type) {
            type.addMember(frame, key, value, Nil.NULL, false);
        } else if (Type.of(target) != Type.USERDATA || !Host.set(frame, target, key, value)) {
            throw Errors.cannotIndex(target, key);
        }
    }

    public static Object delete(Frame frame, Object target, Object ropeOrKey) {
        Object key = Rope.flatten(ropeOrKey);
        Object result = Metamethod.DELSLOT.call(frame, target, key);
        if (result != null) {
            return result;
        }
        if (target instanceof Table table) {
            Object removed = table.remove(key);
            if (removed == null) {
                throw Errors.noSuchIndex(target, key);
            }
            return WeakRef.follow(frame, removed);
        }
        throw ScriptError.of(
                target instanceof Instance || Type.of(target) == Type.USERDATA
                        ? "cannot delete a slot from " + Type.nameOf(target)
                        : "attempt to delete a slot from a " + Type.nameOf(target));
    }
}
