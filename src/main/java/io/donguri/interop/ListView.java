package io.donguri.interop;

import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.ValueList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A script's array as a live list. */
@SuppressWarnings("serial") // It is never written itself.
final class ListView extends ScriptList implements View {
    private final HostRealm realm;
    private final ScriptObject target;
    private final ValueList elements;

    ListView(HostRealm realm, ScriptObject target) {
        this.realm = realm;
        this.target = target;
        this.elements = realm.language.elements(target);
    }

    @Override
    public HostRealm realm() {
        return realm;
    }

    @Override
    public ScriptObject target() {
        return target;
    }

    @Override
    public int size() {
        realm.lock();
        try {
            return elements.size;
        } finally {
            realm.unlock();
        }
    }

    @Override
    public @Nullable Object get(int index) {
        realm.lock();
        try {
            return Conversions.toJava(realm, elements.items[Objects.checkIndex(index, elements.size)]);
        } finally {
            realm.unlock();
        }
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object value) {
        realm.lock();
        try {
            Object previous = get(index);
            elements.items[index] = Conversions.toScript(realm, value);
            return previous;
        } finally {
            realm.unlock();
        }
    }

    @Override
    public boolean add(@Nullable Object value) {
        modCount++;
        return realm.enterUnchecked(frame -> {
            elements.add(frame.run, Conversions.toScript(realm, value));
            return true;
        });
    }

    @Override
    public void add(int index, @Nullable Object value) {
        boolean inserted = realm.enterUnchecked(frame -> {
            if (index < 0 || index > elements.size) {
                return false;
            }
            elements.insert(frame.run, index, Conversions.toScript(realm, value));
            return true;
        });
        if (!inserted) {
            throw new IndexOutOfBoundsException(index);
        }
        modCount++;
    }

    @Override
    public @Nullable Object remove(int index) {
        realm.lock();
        try {
            Object removed = elements.remove(Objects.checkIndex(index, elements.size));
            modCount++;
            return Conversions.toJava(realm, removed);
        } finally {
            realm.unlock();
        }
    }

    @Override
    protected void removeRange(int from, int to) {
        realm.lock();
        try {
            Objects.checkFromToIndex(from, to, elements.size);
            Object[] kept = Arrays.copyOf(elements.items, elements.size - (to - from));
            System.arraycopy(elements.items, to, kept, from, elements.size - to);
            elements.replaceAll(kept);
            modCount++;
        } finally {
            realm.unlock();
        }
    }

    @Override
    public @Nullable Object[] toArray() {
        realm.lock();
        try {
            return Conversions.toJava(realm, elements.toArray());
        } finally {
            realm.unlock();
        }
    }

    @Override
    public String toString() {
        return Display.of(this);
    }

    private @Nullable Object writeReplace() {
        return PlainCopy.of(this);
    }
}
