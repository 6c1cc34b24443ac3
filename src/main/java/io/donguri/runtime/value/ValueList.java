package io.donguri.runtime.value;

import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import java.util.Arrays;

/** A growable list of values: the storage of both languages' arrays. Callers check indexes. */
public class ValueList extends ScriptObject {
    private static final Object[] NO_ITEMS = {};

    /** Only the first {@link #size} are in use. */
    public Object[] items;

    public int size;

    public ValueList() {
        this(NO_ITEMS);
    }

    /** Takes the array over. */
    public ValueList(Object[] items) {
        this.items = items;
        this.size = items.length;
    }

    @Pure
    public final boolean has(long index) {
        return index >= 0 && index < size;
    }

    public final void add(Run run, Object value) {
        if (size == items.length) {
            reserve(run, size + 1L);
        }
        items[size++] = value;
    }

    /** The list may be this one. */
    public final void addAll(Run run, ValueList other) {
        int count = other.size;
        reserve(run, (long) size + count);
        System.arraycopy(other.items, 0, items, size, count);
        size += count;
        run.work(count);
    }

    public final void insert(Run run, int index, Object value) {
        reserve(run, size + 1L);
        System.arraycopy(items, index, items, index + 1, size - index);
        items[index] = value;
        size++;
        run.work(size - index);
    }

    public final Object remove(int index) {
        Object removed = items[index];
        size--;
        if (index < size) {
            System.arraycopy(items, index + 1, items, index, size - index);
        }
        items[size] = Nil.NULL;
        return removed;
    }

    public final void resize(Run run, long newSize, Object filler) {
        reserve(run, newSize);
        if (newSize > size) {
            Arrays.fill(items, size, (int) newSize, filler);
        } else {
            Arrays.fill(items, (int) newSize, size, Nil.NULL);
        }
        run.work(Math.abs(newSize - size));
        size = (int) newSize;
    }

    public final void replaceAll(Object[] newItems) {
        items = newItems;
        size = newItems.length;
    }

    public final void clear() {
        replaceAll(NO_ITEMS);
    }

    public final void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            Object held = items[low];
            items[low] = items[high];
            items[high] = held;
        }
    }

    public final Object[] toArray() {
        return Arrays.copyOf(items, size);
    }

    private void reserve(Run run, long needed) {
        if (needed > items.length) {
            long roomy = Math.min(run.limits.size(), Math.max(4, items.length * 2L));
            int capacity = (int) Math.max(run.checkSize(needed), roomy);
            run.checkRoomFor(needed);
            items = Arrays.copyOf(items, capacity);
        }
    }
}
