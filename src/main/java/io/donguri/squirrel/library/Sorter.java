package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integerOrNull;

import io.donguri.interop.Causes;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Rope;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An array's {@code sort}. Scripts can see in what order a heapsort leaves equal elements and calls their comparator,
 * so this one has the reference's heap, in which the children of {@code i} are {@code 2i} and {@code 2i + 1}.
 */
final class Sorter {
    private final Frame frame;
    private final ScriptArray array;
    private final Object[] items;
    private final int size;
    private final @Nullable Object comparator;

    private final Table root;

    private Sorter(Frame caller, ScriptArray array, @Nullable Object comparator) {
        this.frame = CallStack.enter(caller, "sort");
        this.frame.held = array;
        this.array = array;
        this.items = array.items;
        this.size = array.size;
        this.comparator = comparator;

        this.root = Root.of(caller).current();
    }

    static void sort(Frame frame, ScriptArray array, @Nullable Object comparator) {
        if (array.size < 2) {
            return;
        }
        frame.run.work(array.size);
        Sorter sorter = new Sorter(frame, array, comparator);
        if (comparator == null && sorter.tiesAreIdentical()) {
            Object[] sorted = array.toArray();
            Arrays.sort(sorted, (left, right) -> (int) sorter.natural(left, right));
            array.replaceAll(sorted);
        } else {
            sorter.heapsort();
        }
    }

    /** Whether any algorithm would give the same result, so that a faster one may be used. */
    private boolean tiesAreIdentical() {
        Class<?> kind = items[0].getClass();
        Build build = Root.of(frame).build;
        boolean uniform = kind == Long.class ? !build.ordersBySubtracting() : kind == String.class;
        for (int i = 1; uniform && i < size; i++) {
            uniform = items[i].getClass() == kind;
        }
        // Byte strings that differ only after a NUL tie as well.
        for (int i = 0; uniform && kind == String.class && build.profile().byteStrings() && i < size; i++) {
            frame.run.work(((String) items[i]).length());
            uniform = ((String) items[i]).indexOf('\0') < 0;
        }
        return uniform;
    }

    private void heapsort() {
        for (int parent = size / 2; parent >= 0; parent--) {
            sink(parent, size - 1);
        }
        for (int last = size - 1; last > 0; last--) {
            swap(0, last);
            sink(0, last - 1);
        }
    }

    private void sink(int start, int last) {
        int parent = start;
        while (2 * parent <= last) {
            int child = 2 * parent;
            if (child < last && compare(child, child + 1) <= 0) {
                child++;
            }
            if (compare(parent, child) >= 0) {
                return;
            }
            if (child == parent) {
                throw ScriptError.of("inconsistent compare function");
            }
            swap(parent, child);
            parent = child;
        }
    }

    private void swap(int i, int j) {
        Object held = items[i];
        items[i] = items[j];
        items[j] = held;
    }

    private long compare(int i, int j) {
        long order = comparator == null ? natural(items[i], items[j]) : ask(comparator, items[i], items[j]);
        if (array.items != items || array.size != size) {
            throw ScriptError.of("array resized during sort operation");
        }
        return order;
    }

    private long natural(Object left, Object right) {
        frame.run.work(1);
        return Relations.compare(frame, left, right);
    }

    private long ask(Object function, Object left, Object right) {
        Object answer;
        try {
            answer = Calls.callback(frame, function, root, left, right);
        } catch (ScriptError error) {
            throw Rope.isString(Errors.valueOf(frame, error))
                    ? error
                    : Causes.reworded(frame, error, "compare func failed");
        }
        Long order = answer instanceof Long exact ? exact : integerOrNull(answer, Root.of(frame).build);
        if (order == null) {
            throw ScriptError.of("numeric value expected as return value of the compare function");
        }
        return order;
    }
}
