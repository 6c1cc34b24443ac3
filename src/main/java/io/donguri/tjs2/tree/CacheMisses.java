package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Names;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.TjsObject.Write;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * What nodes do when their one inline case does not apply. These methods take the next most common cases, still with
 * the node's caches, and leave the rest to {@link Members} and {@link Names}.
 */
public final class CacheMisses {
    private CacheMisses() {}

    public static Object readName(Frame frame, SlotCache own, SlotCache global) {
        TjsObject self = Members.self(frame);
        int index = SlotCache.find(own, self);
        Object stored = index >= 0 ? self.slotAt(index) : behind(frame, self, global);
        if (stored == null) {
            return Names.get(frame, global.name);
        }
        return stored instanceof Bound ? Property.readSlot(frame, stored, self, self) : stored;
    }

    /** The global that a name absent from {@code self} stands for; null if finding that out takes more. */
    public static @Nullable Object behind(Frame frame, TjsObject self, SlotCache name) {
        Global global = Global.of(frame);
        if (!QuickMembers.isTransparent(self, global)) {
            return null;
        }
        int index = SlotCache.find(name, global);
        return index >= 0 ? global.slotAt(index) : global.realm.findBeyondRoot(name);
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
                return Property.readSlot(frame, object.slotAt(index), object, context);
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
