package io.donguri.squirrel.lifetime;

import io.donguri.runtime.value.ScriptObject;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of objects that grows and shrinks at its end. As a consumer, it takes the objects among any values. */
final class ObjectStack implements Consumer<@Nullable Object> {
    private static final ScriptObject[] EMPTY = {};
    private static final int LEAST_CAPACITY = 16;
    private static final int MOST_IDLE_CAPACITY = 1024;

    private @Nullable ScriptObject[] items = EMPTY;
    private int size;

    @Override
    public void accept(@Nullable Object value) {
        if (value instanceof ScriptObject object) {
            push(object);
        }
    }

    void push(ScriptObject object) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(LEAST_CAPACITY, size * 2));
        }
        items[size++] = object;
    }

    ScriptObject pop() {
        ScriptObject last = get(--size);
        items[size] = null;
        return last;
    }

    ScriptObject get(int index) {
        return Objects.requireNonNull(items[index]);
    }

    void set(int index, ScriptObject object) {
        items[index] = object;
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Makes the objects from this index on pop in the order in which they were pushed. */
    void reverseFrom(int first) {
        for (int low = first, high = size - 1; low < high; low++, high--) {
            ScriptObject held = items[low];
            items[low] = items[high];
            items[high] = held;
        }
    }

    ScriptObject[] toArray() {
        ScriptObject[] copy = new ScriptObject[size];
        System.arraycopy(items, 0, copy, 0, size);
        return copy;
    }

    /** Gives back the room that a large job took. */
    void trim() {
        if (size == 0 && items.length > MOST_IDLE_CAPACITY) {
            items = EMPTY;
        }
    }
}
