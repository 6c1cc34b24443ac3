package io.donguri.squirrel.value;

import io.donguri.runtime.value.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table with the reference's order, for {@code tables=hashed}. Its slots are kept as in any table, so all lookups and
 * caches work as they do there; a {@link BucketOrder} beside them says only in what order they are listed.
 *
 * <p>Most tables are never listed. So nothing is done as keys are added: they stand at the end of the shape, in the
 * order of their coming, and the buckets catch up with them when the order is needed or a key is about to go.
 */
public final class HashedTable extends Table {
    private final Build build;
    private final int expected;
    private @Nullable BucketOrder buckets;

    /** Takes the values over. The reference would make room for {@code expected} entries at the start. */
    public HashedTable(Build build, int expected, Shape shape, Object[] values) {
        super(shape, values);
        this.build = build;
        this.expected = expected;
    }

    private BucketOrder order() {
        BucketOrder order = buckets;
        if (order == null) {
            order = new BucketOrder(expected);
            buckets = order;
        }
        Shape keys = shape();
        for (int behind = keys.size() - order.size(); behind > 0; behind--) {
            Object key = keys.keyAt(keys.end() - behind);
            order.add(key, ReferenceHash.of(key, build));
        }
        return order;
    }

    @Override
    public int next(int position) {
        return order().next(position);
    }

    @Override
    public Object keyAt(int position) {
        return order().keyAt(position);
    }

    @Override
    public Object valueAt(int position) {
        return slotAt(shape().indexOf(keyAt(position)));
    }

    @Override
    public @Nullable Object remove(Object key) {
        int position = shape().indexOf(key);
        if (position < 0) {
            return null;
        }
        Object held = shape().keyAt(position);
        order().remove(held, ReferenceHash.of(held, build));
        return removeSlot(key);
    }

    @Override
    public void clear() {
        order().clear();
        clearSlots();
    }

    @Override
    public List<Object> keys() {
        List<Object> keys = new ArrayList<>(size());
        for (int i = next(0); i >= 0; i = next(i + 1)) {
            keys.add(keyAt(i));
        }
        return keys;
    }

    @Override
    public Table copy() {
        HashedTable copy = new HashedTable(build, 0, Shape.EMPTY, Calls.NO_ARGUMENTS);
        copy.buckets = order().cloned();
        copy.copySlotsFrom(this);
        copy.delegate = delegate;
        return copy;
    }
}
