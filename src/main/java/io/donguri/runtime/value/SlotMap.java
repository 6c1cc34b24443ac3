package io.donguri.runtime.value;

import io.donguri.runtime.Pure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keys and values in insertion order: the storage of tables, dictionaries, classes and instances. The keys are in a
 * {@link Shape}, the values in an array. No method here knows any language's rules of lookup.
 */
public class SlotMap extends ScriptObject {
    private static final Object[] NO_VALUES = {};

    /** The value of each key, or its {@link NumberCell}, at the key's position in the shape. */
    public Object[] values;

    Shape shape;

    public SlotMap() {
        this(Shape.EMPTY, NO_VALUES);
    }

    /** The shape must be a shared one. */
    public SlotMap(Shape shape, Object[] values) {
        this.shape = shape;
        this.values = values;
    }

    public final Shape shape() {
        return shape;
    }

    /** The shape, made fit for other maps to use. This map copies it before its next change. */
    public final Shape sharedShape() {
        return shape.isShared() ? shape : shape.share();
    }

    public final int slotCount() {
        return shape.size();
    }

    public final @Nullable Object slot(Object key) {
        int position = shape.indexOf(key);
        return position < 0 ? null : slotAt(position);
    }

    @Pure
    public final Object slotAt(int position) {
        return NumberCell.open(values[position]);
    }

    /** For another map of the same shape. */
    public final Object[] copyOfValues() {
        Object[] copy = values.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] instanceof NumberCell cell) {
                copy[i] = NumberCell.open(cell);
            }
        }
        return copy;
    }

    /** Sets a computed key, and adds it if need be. */
    public final void putSlot(Object key, Object value) {
        if (!replaceSlot(key, value)) {
            addSlot(key, value);
        }
    }

    /** Assigns a key that is present, and tells whether it is. */
    public final boolean replaceSlot(Object key, Object value) {
        int position = shape.indexOf(key);
        if (position >= 0) {
            values[position] = value;
        }
        return position >= 0;
    }

    /** Adds a computed key that is absent. */
    public final void addSlot(Object key, Object value) {
        if (shape.isShared() || shape.isFull()) {
            rebuild(Math.max(4, shape.size() * 2));
        }
        values[shape.append(key)] = value;
    }

    /** Adds an absent key that the source text names, so that objects built alike keep sharing a shape. */
    public final void addSlot(SlotCache member, Object value) {
        Shape next = shape.isShared() ? member.transitionFrom(shape) : null;
        if (next == null) {
            addSlot(member.name, value);
            return;
        }
        int position = shape.size();
        if (position >= values.length) {
            values = Arrays.copyOf(values, Math.max(4, position * 2));
        }
        values[position] = value;
        shape = next;
    }

    /** Returns the value removed, or null. The other keys keep their positions. */
    public final @Nullable Object removeSlot(Object key) {
        int position = shape.indexOf(key);
        if (position < 0) {
            return null;
        }
        if (shape.isShared()) {
            shape = shape.copyInPlace();
            values = Arrays.copyOf(values, shape.keys.length);
        }
        Object removed = slotAt(position);
        shape.removeAt(position);
        values[position] = Nil.NULL;
        return removed;
    }

    public final void clearSlots() {
        shape = Shape.EMPTY;
        values = NO_VALUES;
    }

    /** Replaces the contents with those of another map. */
    public final void copySlotsFrom(SlotMap other) {
        if (other.shape.isSparse()) {
            shape = other.shape;
            values = other.values;
            rebuild(shape.size());
        } else {
            shape = other.sharedShape();
            values = other.copyOfValues();
        }
    }

    /** The same, quicker, for a map that no script can reach, and from which nothing was removed. */
    public final void copySlotsFromTemplate(SlotMap template) {
        shape = template.sharedShape();
        values = template.values.clone();
    }

    public final List<Object> slotKeys() {
        List<Object> keys = new ArrayList<>(shape.size());
        for (int i = shape.next(0); i >= 0; i = shape.next(i + 1)) {
            keys.add(shape.keyAt(i));
        }
        return keys;
    }

    private void rebuild(int capacity) {
        Object[] packed = new Object[capacity];
        int count = 0;
        for (int i = shape.next(0); i >= 0; i = shape.next(i + 1)) {
            packed[count++] = slotAt(i);
        }
        shape = shape.copy(capacity);
        values = packed;
    }
}
