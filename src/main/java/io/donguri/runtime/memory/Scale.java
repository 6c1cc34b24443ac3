package io.donguri.runtime.memory;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.Shape;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the bytes of all that can be reached from the values that are put on it. Each object counts once.
 *
 * <p>A quick scale does not tell equal numbers and short strings from shared ones, which would take a set of them all. It
 * gives an upper bound, and that is mostly enough.
 */
final class Scale implements AutoCloseable {
    private static final int BOX = 24;
    private static final int STRING = 24 + 16;
    private static final int SHORT_STRING = 64;
    private static final int ENTRY = 40;

    /** All that can be said of an object of the host's. */
    private static final int FOREIGN = 32;

    /** An exception, with the trace of a short stack. */
    private static final int THROWABLE = 700;

    private static final int WEAK_REFERENCE = 48;
    private static final int COMPANIONS = 24;
    private static final int VIEW = 48;

    /** Compiled code, as measured for small texts and large ones. */
    private static final int CODE = 400;

    private static final int CODE_PER_CHARACTER = 16;

    private final boolean isExact;
    private final ScriptObject.Visit visit = new ScriptObject.Visit();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> caught = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> unopened = new ArrayDeque<>();
    private @Nullable Object lastShape;
    private @Nullable Object lastValues;
    private @Nullable JavaSide javaSide;
    private long bytes;

    Scale(boolean isExact) {
        this.isExact = isExact;
    }

    /** Gives the bytes that the realm's globals add. */
    long weigh(Realm realm) {
        long before = bytes;
        if (realm instanceof JavaSide side) {
            javaSide = side;
            side.forEachCaught(caught::add);
        }
        open(realm.root, Layout.ofRoot(realm.root.getClass()));
        realm.forEachKeptValue(this::add);
        return drain() - before;
    }

    /** Gives the bytes that a frame, its callers and an operand add. The frame may have changed since it was last seen. */
    long weigh(Frame frame, @Nullable Object operand) {
        long before = bytes;
        for (Object local : frame.slots) {
            add(local);
        }
        add(operand);
        add(frame.held);
        add(frame.function);
        add(frame.self);
        add(frame.caller);
        return drain() - before;
    }

    @Override
    public void close() {
        visit.end();
    }

    private void add(@Nullable Object value) {
        if (!caught.isEmpty() && caught.remove(value)) {
            bytes += THROWABLE;
        }
        if (value instanceof ScriptObject object) {
            ScriptObject.Mark mark = object.mark(visit);
            if (mark == ScriptObject.Mark.NEW || (mark == ScriptObject.Mark.NO_ROOM && seen.add(object))) {
                unopened.push(object);
                if (mark == ScriptObject.Mark.NO_ROOM) {
                    addCompanions(object);
                }
            }
        } else if (value instanceof Long number) {
            bytes += number != number.byteValue() && isNew(number, false) ? BOX : 0;
        } else if (value instanceof Double) {
            bytes += isNew(value, false) ? BOX : 0;
        } else if (value instanceof String text) {
            bytes += isNew(text, text.length() > SHORT_STRING)
                    ? Layout.aligned(STRING + sizeOfChars(text, text.length()))
                    : 0;
        } else if (value != null && !(value instanceof Boolean) && !(value instanceof Nil) && seen.add(value)) {
            unopened.push(value);
        }
    }

    private void addCompanions(ScriptObject object) {
        if (!(object.existingCompanions() instanceof ScriptObject.Visit)) {
            bytes += COMPANIONS + (object.view() == null ? 0 : VIEW);
            add(object.weakReference());
        }
    }

    private boolean isNew(Object leaf, boolean isWorthRemembering) {
        return !(isExact || isWorthRemembering) || seen.add(leaf);
    }

    private long sizeOfChars(CharSequence text, long capacity) {
        return isExact && text.chars().allMatch(c -> c <= 0xFF) ? capacity : 2 * capacity;
    }

    private long drain() {
        for (Object next = unopened.poll(); next != null; next = unopened.poll()) {
            Layout layout =
                    next instanceof Callee && !(next instanceof ScriptObject) ? null : Layout.of(next.getClass());
            if (layout != null) {
                open(next, layout);
            } else {
                openOther(next);
            }
        }
        return bytes;
    }

    private void open(Object object, Layout layout) {
        bytes += layout.size;
        for (Field field : layout.references) {
            Object held = read(field, object);
            Class<?> declared = field.getType();
            if (held == null || held == lastShape || held == lastValues) {
                continue;
            }
            if (declared == Object[].class) {
                openValues((Object[]) held);
            } else if (declared.isArray() && declared.getComponentType().isPrimitive()) {
                bytes += isNew(held, false) ? Layout.sizeOf(held) : 0;
            } else if (declared == Shape.class) {
                lastShape = held;
                add(held);
            } else if (declared != Object.class && !(held instanceof ScriptObject)) {
                addOwn(held);
            } else {
                add(held);
            }
        }
    }

    private void openValues(@Nullable Object[] values) {
        // All of TJS2's arrays share the slots of their methods.
        lastValues = values.length > 16 ? values : lastValues;
        if (values.length > 0 && isNew(values, values.length > 16)) {
            bytes += Layout.sizeOf(values);
            Object previous = null;
            for (Object value : values) {
                if (value != previous) {
                    add(value);
                }
                previous = value;
            }
        }
    }

    /** Only a field's type tells the engine's own collections from the host's, which it is not safe to walk. */
    private void addOwn(Object held) {
        if (held instanceof Map<?, ?> map) {
            addOwn(map.keySet());
            map.values().forEach(this::add);
        } else if (held instanceof Collection<?> items) {
            bytes += ENTRY + (long) items.size() * (items instanceof List<?> ? Layout.REFERENCE : ENTRY);
            items.forEach(this::add);
        } else {
            add(held);
        }
    }

    private void openOther(Object object) {
        if (object instanceof Object[] values) {
            bytes += Layout.sizeOf(values);
            Arrays.stream(values).forEach(this::add);
        } else if (object.getClass().isArray()) {
            bytes += Layout.sizeOf(object);
        } else if (object instanceof StringBuilder text) {
            synchronized (text) {
                bytes += STRING + sizeOfChars(text, text.capacity());
            }
        } else if (object instanceof BigInteger number) {
            bytes += 2L * FOREIGN + number.bitLength() / Byte.SIZE;
        } else if (object instanceof BigDecimal number) {
            bytes += ENTRY + (number.precision() > 18 ? 2L * FOREIGN + number.precision() / 2 : 0);
        } else if (object instanceof Callee code && !(object instanceof ScriptObject)) {
            // What the host and modules supply is shared, and no script can make more of it.
            Source source = code.source();
            bytes += source.isGenerated() && seen.add(source)
                    ? CODE + (long) CODE_PER_CHARACTER * source.text().length()
                    : 0;
        } else if (object instanceof WeighedSet set) {
            openSet(set);
        } else if (object instanceof Throwable) {
            bytes += THROWABLE;
        } else if (object instanceof Reference<?>) {
            bytes += WEAK_REFERENCE;
        } else {
            Object target = javaSide == null ? null : javaSide.behind(object);
            bytes += target == null ? FOREIGN : 0;
            add(target);
        }
    }

    private void openSet(WeighedSet set) {
        bytes += 2L * ENTRY + (long) set.size() * (ENTRY + 2 * Layout.REFERENCE);
        try {
            set.forEach(this::add);
        } catch (ConcurrentModificationException e) {
            // Its methods run without the turn. The next look finds the rest.
        }
    }

    private static @Nullable Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a layout has only the fields that it could open", e);
        }
    }
}
