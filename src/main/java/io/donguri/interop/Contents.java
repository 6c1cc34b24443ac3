package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code equals} and {@code hashCode} of views, with the results that {@link List} and {@link Map} lay down.
 *
 * <p>A script decides the shape of the data, so it may be deep, cyclic, or shared so that it has more paths than any
 * walk could follow. These walks therefore keep their own stack, visit a container once, and count as work of a run.
 * They enter Java's lists and maps too, since a cycle may lead through those.
 */
final class Contents {
    private static final Object ABSENT = new Object();

    private final Frame frame;

    /** Containers that are taken to be equal unless a difference shows, as a forest: each points towards its root. */
    private final IdentityHashMap<Object, Object> assumed = new IdentityHashMap<>();

    private final Deque<Object> pendingPairs = new ArrayDeque<>();

    private Contents(Frame frame) {
        this.frame = frame;
    }

    static boolean equal(HostRealm realm, Object container, @Nullable Object other) {
        return container == other || realm.enterUnchecked(frame -> begin(frame).equal(container, other));
    }

    /** The position of the first or last item that is equal to the one wanted, or -1. */
    static int indexOf(HostRealm realm, Object container, @Nullable Object wanted, boolean last) {
        return realm.enterUnchecked(frame -> {
            Contents contents = begin(frame);
            @Nullable Object[] items = contents.itemsOf(container);
            // A map's values are every second item.
            int stride = container instanceof Map<?, ?> ? 2 : 1;
            for (int i = stride - 1; i < items.length; i += stride) {
                int position = last ? items.length - 1 - i : i;
                if (contents.equal(wanted, items[position])) {
                    return position / stride;
                }
            }
            return -1;
        });
    }

    static int hash(HostRealm realm, Object container) {
        return realm.enterUnchecked(frame -> begin(frame).hash(container));
    }

    /** A Java object's own {@code equals} may lead back to a view, so a walk is a re-entry. The run ends with it. */
    private static Contents begin(Frame frame) {
        frame.run.reenter();
        return new Contents(frame);
    }

    private boolean equal(@Nullable Object left, @Nullable Object right) {
        boolean equal = mayBeEqual(left, right);
        while (equal && !pendingPairs.isEmpty()) {
            Object first = pendingPairs.pop();
            Object second = pendingPairs.pop();
            equal = first instanceof List<?> ? listsMayBeEqual(first, second) : mapsMayBeEqual(first, second);
        }
        if (!equal && !assumed.isEmpty()) {
            assumed.clear();
            pendingPairs.clear();
        }
        return equal;
    }

    /** Leaves the contents of two containers for later. */
    private boolean mayBeEqual(@Nullable Object left, @Nullable Object right) {
        frame.run.work(left instanceof String text ? 1 + text.length() / 16 : 1);
        if (left == right || left == null || right == null) {
            return left == right;
        }
        if (!isContainer(left)) {
            return Conversions.isHostObject(left) ? Outside.run(frame, () -> left.equals(right)) : left.equals(right);
        }
        if (!isContainer(right) || (left instanceof List<?>) != (right instanceof List<?>)) {
            return false;
        }
        Object leftRoot = rootOf(left);
        Object rightRoot = rootOf(right);
        if (leftRoot != rightRoot) {
            assumed.put(leftRoot, rightRoot);
            pendingPairs.push(right);
            pendingPairs.push(left);
        }
        return true;
    }

    private Object rootOf(Object container) {
        Object link = container;
        for (Object parent = assumed.get(link); parent != null; parent = assumed.get(link)) {
            Object next = assumed.getOrDefault(parent, parent);
            assumed.put(link, next);
            link = next;
        }
        return link;
    }

    private boolean listsMayBeEqual(Object left, Object right) {
        @Nullable Object[] ours = itemsOf(left);
        @Nullable Object[] theirs = itemsOf(right);
        boolean equal = ours.length == theirs.length;
        for (int i = 0; equal && i < ours.length; i++) {
            equal = mayBeEqual(ours[i], theirs[i]);
        }
        return equal;
    }

    private boolean mapsMayBeEqual(Object left, Object right) {
        Map<?, ?> theirs = (Map<?, ?>) right;
        @Nullable Object[] ours = itemsOf(left);
        boolean equal = ours.length == 2L * Outside.run(frame, theirs::size);
        for (int i = 0; equal && i < ours.length; i += 2) {
            Object key = ours[i];
            Object value = Outside.run(frame, () -> ElementTypes.holds(theirs, key) ? theirs.get(key) : ABSENT);
            equal = value != ABSENT && mayBeEqual(ours[i + 1], value);
        }
        return equal;
    }

    /** A container whose items are being added up. */
    private static final class Sum {
        final Object container;
        final @Nullable Object[] items;
        int next;
        int hash;
        private int hashOfKey;

        Sum(Object container, @Nullable Object[] items) {
            this.container = container;
            this.items = items;
            this.hash = container instanceof List<?> ? 1 : 0;
        }

        void add(int hashOfItem) {
            if (container instanceof List<?>) {
                hash = 31 * hash + hashOfItem;
            } else if (next % 2 == 0) {
                hashOfKey = hashOfItem;
            } else {
                hash += hashOfKey ^ hashOfItem;
            }
            next++;
        }
    }

    private int hash(Object container) {
        IdentityHashMap<Object, Sum> sums = new IdentityHashMap<>();
        Deque<Sum> open = new ArrayDeque<>();
        Sum whole = new Sum(container, itemsOf(container));
        sums.put(container, whole);
        open.push(whole);
        while (!open.isEmpty()) {
            Sum sum = open.peek();
            if (sum.next == sum.items.length) {
                open.pop();
                continue;
            }
            Object item = sum.items[sum.next];
            Sum known = sums.get(item);
            frame.run.work(1);
            if (item == null || !isContainer(item)) {
                sum.add(hashOfLeaf(item));
            } else if (known == null) {
                Sum inner = new Sum(item, itemsOf(item));
                sums.put(item, inner);
                open.push(inner);
            } else if (known.next == known.items.length) {
                sum.add(known.hash);
            } else {
                // Data with a cycle is equal only to other such data of the same size.
                return whole.items.length;
            }
        }
        return whole.hash;
    }

    private int hashOfLeaf(@Nullable Object item) {
        if (item != null && Conversions.isHostObject(item)) {
            return Outside.run(frame, item::hashCode);
        }
        frame.run.work(item instanceof String text ? text.length() / 16 : 0);
        return Objects.hashCode(item);
    }

    /** A list's elements, or a map's keys and values in turn, in their Java forms. */
    private @Nullable Object[] itemsOf(Object container) {
        @Nullable Object[] items;
        if (container instanceof MapView table && table.realm == frame.realm()) {
            items = table.items(frame);
        } else if (container instanceof ListView array && array.realm() == frame.realm()) {
            items = array.toArray();
        } else {
            items = Outside.run(frame, () -> container instanceof List<?> list ? list.toArray() : flatten(container));
        }
        frame.run.work(items.length);
        return items;
    }

    private static @Nullable Object[] flatten(Object map) {
        List<@Nullable Object> items = new ArrayList<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) map).entrySet()) {
            items.add(entry.getKey());
            items.add(entry.getValue());
        }
        return items.toArray();
    }

    private static boolean isContainer(Object item) {
        if (item instanceof MapView map) {
            return map.isData();
        }
        return Conversions.isHostObject(item) && (item instanceof List<?> || item instanceof Map<?, ?>);
    }
}
