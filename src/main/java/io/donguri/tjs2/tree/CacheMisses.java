package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Instance;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Names;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.TjsObject.Write;
import io.donguri.tjs2.value.Update;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * What nodes do when their one inline case does not apply. These methods take the next most common cases, still with
 * the node's caches, and leave the rest to {@link Members} and {@link Names}.
 */
public final class CacheMisses {
    private CacheMisses() {}

    /** The index is the name's position in {@code self}, or -1. */
    public static Object readName(Frame frame, TjsObject self, int index, SlotCache global) {
        Object stored = index >= 0 ? self.values[index] : behind(frame, self, global);
        if (stored == null) {
            return Names.get(frame, global.name);
        }
        return stored instanceof Bound ? Property.readSlot(frame, stored, self, self) : stored;
    }

    /** The global that a name absent from {@code self} stands for; null if finding that out takes more. */
    public static @Nullable Object behind(Frame frame, TjsObject self, SlotCache name) {
        Global global = Global.of(frame);
        if (!isTransparent(self, global)) {
            return null;
        }
        int index = SlotCache.find(name, global);
        return index >= 0 ? global.values[index] : global.realm.findBeyondRoot(name);
    }

    private static boolean isTransparent(TjsObject self, Global global) {
        return (self == global || self instanceof Instance) && self.isOrdinary();
    }

    private static boolean meansGlobal(Frame frame, SlotCache own) {
        TjsObject self = Members.self(frame);
        return isTransparent(self, Global.of(frame)) && SlotCache.find(own, self) < 0;
    }

    public static void writeName(Frame frame, SlotCache own, SlotCache global, Object value) {
        if (!meansGlobal(frame, own) || !MemberNodes.tryWrite(Global.of(frame), global, value)) {
            Names.set(frame, own.name, value, Write.EXISTING);
        }
    }

    public static Object updateName(Frame frame, SlotCache own, SlotCache global, Update update, Object operand) {
        Object result = meansGlobal(frame, own)
                ? MemberNodes.tryUpdate(frame, Global.of(frame), global, update, operand, frame.position)
                : null;
        return result != null ? result : Names.update(frame, own.name, update, operand);
    }

    public static void define(Frame frame, SlotCache name, Object value) {
        if (!tryAdd(frame, frame.self, name, value)) {
            Names.set(frame, name.name, value, Write.RAW);
        }
    }

    public static Object readMember(Frame frame, Object target, SlotCache name) {
        TjsObject object = Values.asObject(target);
        if (object != null) {
            int index = SlotCache.find(name, object);
            if (index >= 0) {
                TjsObject context = Values.contextOf(target, Members.self(frame));
                return Property.readSlot(frame, object.values[index], object, context);
            }
            if (object instanceof Dictionary && object.isOrdinary()) {
                return Nil.VOID;
            }
        }
        return Members.get(frame, target, name.name);
    }

    public static void writeMember(Frame frame, Object target, SlotCache name, Object value) {
        if (!tryAdd(frame, target, name, value)) {
            Members.set(frame, target, name.name, value, Write.CREATE);
        }
    }

    /** Adds a new member along a shared shape. */
    private static boolean tryAdd(Frame frame, Object target, SlotCache name, Object value) {
        if (target instanceof PlainObject object
                && object.isOwnContext
                && object.isOrdinary()
                && object.slotCount() < frame.run.limits.slots()
                && SlotCache.find(name, object) < 0) {
            object.addSlot(name, value);
            return true;
        }
        return false;
    }

    public static Object readIndex(Frame frame, Object target, Object key) {
        if (target instanceof Dictionary dictionary && key instanceof String name) {
            frame.run.scan(name);
            Object stored = dictionary.slot(name);
            if (stored != null && !(stored instanceof Bound)) {
                return stored;
            }
        } else if (target instanceof String text && key instanceof Long index && index >= 0 && index < text.length()) {
            return Sequences.character(text.charAt(index.intValue()));
        }
        return Members.get(frame, target, key);
    }

    public static void writeIndex(Frame frame, Object target, Object key, Object value) {
        if (target instanceof Dictionary dictionary && key instanceof String name) {
            frame.run.scan(name);
            int index = dictionary.shape().indexOf(name);
            if (index >= 0 && !(dictionary.values[index] instanceof Bound)) {
                dictionary.values[index] = value;
                return;
            }
        }
        Members.set(frame, target, key, value, Write.CREATE);
    }
}
