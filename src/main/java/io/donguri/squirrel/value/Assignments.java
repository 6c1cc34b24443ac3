package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.StandIn;
import java.util.Map;

/** Changing a member: {@code =}, which never creates a slot, {@code <-} and {@code delete}. */
public final class Assignments {
    /** How the source assigns a member. */
    public enum Write {
        /** {@code x.name = v}. */
        PLAIN,
        /** {@code name = v} or {@code this.name = v}, which fall back to the root table. */
        ON_THIS,
        /** The second half of {@code +=} or {@code ++} in 2.2, where a script's object may refuse it in silence. */
        BACK;

        boolean isOnThis(Frame frame, Object target) {
            return this == ON_THIS || (this == BACK && target == frame.self);
        }
    }

    private Assignments() {}

    /** The key as a table holds it. */
    public static Object checkKey(Frame frame, Object key) {
        if (key == Nil.NULL) {
            throw ScriptError.of("null cannot be used as index");
        }
        return Lookups.flatKey(frame, key);
    }

    /** The same as the other {@code set}, with a cached way for a method to assign a global. */
    public static void set(Frame frame, Object target, SlotCache member, Object value, Write write) {
        if (write.isOnThis(frame, target)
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
        set(frame, target, member.name, value, write);
    }

    public static void set(Frame frame, Object target, Object ropeOrKey, Object value, Write write) {
        Object key = Lookups.flatKey(frame, ropeOrKey);
        boolean stored = offer(frame, target, key, value)
                || (fallsBack(frame, target, write) && Root.of(frame).current().replace(key, value));
        if (!stored) {
            refuse(frame, target, key, write);
        }
    }

    /** False if neither the target, nor a delegate or a metamethod, takes the value. */
    public static boolean offer(Frame frame, Object target, Object key, Object value) {
        if (target instanceof ScriptArray array) {
            Object index = StandIn.plain(key);
            return Values.isNumber(index) && array.replace(Values.toInteger(frame, index), value);
        } else if (target instanceof Table table) {
            return setInChain(frame, table, key, value);
        } else if (target instanceof Instance instance) {
            return instance.replaceSlot(key, value)
                    || HostProperties.set(frame, target, key, value)
                    || Metamethod.SET.call(frame, target, key, value) != null;
        }
        return Type.of(target) == Type.USERDATA
                ? Host.set(frame, target, key, value)
                : HostProperties.set(frame, target, key, value);
    }

    /** Whether a value that the target does not take is offered to the root table. */
    public static boolean fallsBack(Frame frame, Object target, Write write) {
        return (target instanceof Table || target instanceof Instance || Type.of(target) == Type.USERDATA)
                && Lookups.fallsBack(frame, target, write.isOnThis(frame, target));
    }

    /** For a value that nothing takes. Throws, unless this kind of write fails in silence. */
    public static void refuse(Frame frame, Object target, Object key, Write write) {
        if (write != Write.BACK || Type.of(target) == Type.USERDATA) {
            throw cannotSet(frame, target, key);
        }
    }

    private static boolean setInChain(Frame frame, Table table, Object key, Object value) {
        for (Table link = table; link != null; link = link.delegate) {
            if (link.replace(key, value)) {
                return true;
            }
            frame.run.work(1);
            frame.run.scan(key);
        }
        return Metamethod.SET.callOnDelegates(frame, table, key, value) != null
                || Metamethod.SET.call(frame, table, key, value) != null;
    }

    private static ScriptError cannotSet(Frame frame, Object target, Object key) {
        if (Root.isV2(frame)) {
            return Errors.noSuchIndex(frame, target, key);
        }
        return switch (Type.of(target)) {
            case TABLE, INSTANCE, USERDATA -> Errors.noSuchIndex(frame, target, key);
            case ARRAY ->
                Values.isNumber(key) ? Errors.noSuchIndex(frame, target, key) : Errors.cannotIndex(target, key);
            default -> ScriptError.of("trying to set '" + Type.nameOf(target) + "'");
        };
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
        Object key = checkKey(frame, ropeOrKey);
        if (target instanceof Table table) {
            if (!offerNewSlot(frame, table, key, value)) {
                frame.run.checkTableSize(table, key);
                table.put(key, value);
            }
        } else if (target instanceof Instance) {
            if (Metamethod.NEWSLOT.call(frame, target, key, value) == null) {
                throw ScriptError.of("class instances do not support the new slot operator");
            }
        } else if (target instanceof ClassObject type) {
            type.addMember(frame, key, value, Nil.NULL, false);
        } else if (Type.of(target) != Type.USERDATA || !Host.set(frame, target, key, value)) {
            throw Errors.cannotIndex(target, key);
        }
    }

    /** Whether a {@code _newslot} has taken the value. */
    public static boolean offerNewSlot(Frame frame, Table table, Object key, Object value) {
        return table.delegate != null && !table.has(key) && Metamethod.NEWSLOT.call(frame, table, key, value) != null;
    }

    public static Object delete(Frame frame, Object target, Object ropeOrKey) {
        Object key = Lookups.flatKey(frame, ropeOrKey);
        Object result = Metamethod.DELSLOT.call(frame, target, key);
        return result != null ? result : deleteRaw(frame, target, key);
    }

    /** Deletes without asking {@code _delslot}. */
    public static Object deleteRaw(Frame frame, Object target, Object key) {
        if (target instanceof Table || target instanceof Map<?, ?>) {
            Object removed = target instanceof Table table ? table.remove(key) : Host.remove(frame, target, key);
            if (removed == null) {
                throw Errors.noSuchIndex(frame, target, key);
            }
            return WeakRef.follow(frame, removed);
        }
        throw ScriptError.of(
                target instanceof Instance || Type.of(target) == Type.USERDATA
                        ? "cannot delete a slot from " + Type.nameOf(target)
                        : "attempt to delete a slot from a " + Type.nameOf(target));
    }
}
