package io.donguri.tree;

import io.donguri.runtime.Pure;
import io.donguri.runtime.value.SlotMap;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The constant labels of a {@link Switch}. */
public final class CaseTable {
    /** In place of the value of a label that has none. */
    static final Object NO_VALUE = new Object();

    private final Object[] values;
    private final int unmatched;
    private final BiPredicate<Object, Object> equal;

    /** The number of the first label with each value. */
    private final SlotMap numbers = new SlotMap();

    /** {@code Long} or {@code String} if all values are that. Among those, both languages' equality is plain. */
    private final @Nullable Class<?> soleType;

    CaseTable(List<Object> values, int unmatched, BiPredicate<Object, Object> equal) {
        this.values = values.toArray();
        this.unmatched = unmatched;
        this.equal = equal;
        boolean integers = true;
        boolean strings = true;
        for (int i = values.size() - 1; i >= 0; i--) {
            Object value = values.get(i);
            if (value != NO_VALUE) {
                numbers.putSlot(value, i);
                integers &= value instanceof Long;
                strings &= value instanceof String;
            }
        }
        this.soleType = integers ? Long.class : strings ? String.class : null;
    }

    /** The number of the label to go to. */
    @Pure
    public int find(Object subject) {
        if (subject.getClass() != soleType) {
            return search(subject);
        }
        Object number = numbers.slot(subject);
        return number == null ? unmatched : (Integer) number;
    }

    private int search(Object subject) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] != NO_VALUE && equal.test(subject, values[i])) {
                return i;
            }
        }
        return unmatched;
    }
}
