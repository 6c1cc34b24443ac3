package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table. Its methods are the raw operations: no delegate, no metamethod. Keys must not be null or ropes. */
public class Table extends SlotMap {
    @Nullable
    Table delegate;

    public Table() {}

    public Table(Shape shape, Object[] values) {
        super(shape, values);
    }

    /** A table of keys and values that alternate. */
    public static Table ofPairs(Frame frame, Object[] pairs) {
        Table table = Root.of(frame).build.newTable(pairs.length / 2);
        for (int i = 0; i < pairs.length; i += 2) {
            table.put(Assignments.checkKey(frame, pairs[i]), pairs[i + 1]);
        }
        return table;
    }

    public final @Nullable Table delegate() {
        return delegate;
    }

    /** False, with nothing changed, if the delegates would form a cycle. */
    public boolean setDelegate(Run run, @Nullable Table newDelegate) {
        for (Table link = newDelegate; link != null; link = link.delegate) {
            run.work(1);
            if (link == this) {
                return false;
            }
        }
        delegate = newDelegate;
        return true;
    }

    /** A weak reference comes back as it was stored. */
    public @Nullable Object find(Object key) {
        return slot(key);
    }

    @Nullable
    Object find(SlotCache member) {
        int position = SlotCache.find(member, this);
        return position < 0 ? null : slotAt(position);
    }

    public boolean has(Object key) {
        return slot(key) != null;
    }

    public void put(Object key, Object value) {
        putSlot(key, value);
    }

    void put(SlotCache member, Object value) {
        int position = SlotCache.find(member, this);
        if (position >= 0) {
            values[position] = value;
        } else {
            addSlot(member, value);
        }
    }

    /** Assigns a slot that exists, and tells whether it did. */
    public boolean replace(Object key, Object value) {
        return replaceSlot(key, value);
    }

    public @Nullable Object remove(Object key) {
        return removeSlot(key);
    }

    public void clear() {
        clearSlots();
    }

    public int size() {
        return slotCount();
    }

    /** The first position from this one on that holds a slot, or -1. Positions follow the table's order. */
    @Pure
    public int next(int position) {
        return shape().next(position);
    }

    @Pure
    public Object keyAt(int position) {
        return shape().keyAt(position);
    }

    @Pure
    public Object valueAt(int position) {
        return slotAt(position);
    }

    /** A snapshot, in order. */
    public List<Object> keys() {
        return slotKeys();
    }

    public Table copy() {
        Table copy = new Table();
        copy.copySlotsFrom(this);
        copy.delegate = delegate;
        return copy;
    }
}
