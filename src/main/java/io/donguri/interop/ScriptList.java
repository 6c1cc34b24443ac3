package io.donguri.interop;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list of a script's values. All that looks into its elements does so within the limits of their realm. */
abstract class ScriptList extends AbstractList<@Nullable Object> implements RandomAccess {
    public abstract HostRealm realm();

    @Override
    public final int indexOf(@Nullable Object element) {
        return Contents.indexOf(realm(), this, element, false);
    }

    @Override
    public final int lastIndexOf(@Nullable Object element) {
        return Contents.indexOf(realm(), this, element, true);
    }

    @Override
    public final boolean contains(@Nullable Object element) {
        return indexOf(element) >= 0;
    }

    @Override
    public final boolean remove(@Nullable Object element) {
        int index = indexOf(element);
        if (index >= 0) {
            remove(index);
        }
        return index >= 0;
    }

    @Override
    public final List<@Nullable Object> subList(int from, int to) {
        return new Slice(realm(), super.subList(from, to));
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof List<?> && Contents.equal(realm(), this, other);
    }

    @Override
    public final int hashCode() {
        return Contents.hash(realm(), this);
    }

    @Override
    public String toString() {
        return Display.ofItems(realm(), this, false);
    }

    private static final class Slice extends ScriptList {
        private final HostRealm realm;
        private final List<@Nullable Object> range;

        Slice(HostRealm realm, List<@Nullable Object> range) {
            this.realm = realm;
            this.range = range;
        }

        @Override
        public HostRealm realm() {
            return realm;
        }

        @Override
        public int size() {
            return range.size();
        }

        @Override
        public @Nullable Object get(int index) {
            return range.get(index);
        }

        @Override
        public @Nullable Object set(int index, @Nullable Object value) {
            return range.set(index, value);
        }

        @Override
        public void add(int index, @Nullable Object value) {
            range.add(index, value);
            modCount++;
        }

        @Override
        public @Nullable Object remove(int index) {
            modCount++;
            return range.remove(index);
        }

        @Override
        protected void removeRange(int from, int to) {
            range.subList(from, to).clear();
            modCount++;
        }
    }
}
