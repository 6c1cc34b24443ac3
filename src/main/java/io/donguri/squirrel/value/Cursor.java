package io.donguri.squirrel.value;

import io.donguri.interop.Causes;
import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far a {@code foreach} has got. */
public final class Cursor {
    /** The next element or slot to look at. */
    public int position;

    public Object key = Nil.NULL;
    public Object value = Nil.NULL;

    /** For what has no stable positions: a snapshot of its keys, or the host's own iterator. */
    private @Nullable Iterator<?> remaining;

    /** Moves to the next key and value, and tells whether there is one. */
    public boolean advance(Frame frame, Object container) {
        if (container instanceof Table table && !(table instanceof Root)) {
            int found = table.next(position);
            position = found + 1;
            return found >= 0 && moveTo(table.keyAt(found), WeakRef.follow(frame, table.valueAt(found)));
        } else if (container instanceof Generator generator) {
            return !generator.isDead() && received(generator, generator.resume(frame));
        } else if (container instanceof ScriptArray || Rope.isString(container)) {
            Long index = (long) position++;
            Object element = Lookups.findRaw(frame, container, index);
            return element != null && moveTo(index, element);
        } else if (container instanceof Instance) {
            return advanceByMetamethod(frame, container);
        } else if (container instanceof ClassObject type) {
            Table order = type.memberOrder();
            return order == null ? advanceBySnapshot(frame, type) : advanceInOrder(frame, type, order);
        } else if (container instanceof Root) {
            return advanceBySnapshot(frame, container);
        }
        return advanceInHost(frame, container);
    }

    /** Takes what resuming a generator gave. The value that it returned at its end is not part of the sequence. */
    private boolean received(Generator generator, Object yielded) {
        return !generator.isDead() && moveTo((long) position++, yielded);
    }

    private boolean advanceByMetamethod(Frame frame, Object container) {
        Object next = Metamethod.NEXTI.call(frame, container, key);
        if (next == null) {
            throw ScriptError.of("_nexti failed");
        }
        if (next == Nil.NULL) {
            return false;
        }
        try {
            return moveTo(next, Lookups.get(frame, container, next, Lookups.Use.READ));
        } catch (ScriptError error) {
            Errors.rethrowIfFatal(error);
            throw Causes.reworded(frame, error, "_nexti returned an invalid idx");
        }
    }

    /** As in a table, members that the loop adds can make it skip or repeat others. */
    private boolean advanceInOrder(Frame frame, ClassObject type, Table order) {
        int found = order.next(position);
        position = found + 1;
        Object member = found < 0 ? null : Lookups.findRaw(frame, type, order.keyAt(found));
        return member != null && moveTo(order.keyAt(found), member);
    }

    private boolean advanceBySnapshot(Frame frame, Object container) {
        if (remaining == null) {
            List<Object> keys = container instanceof Root root ? root.keys() : ((ClassObject) container).keys();
            frame.run.work(keys.size());
            remaining = keys.iterator();
        }
        while (remaining.hasNext()) {
            Object next = remaining.next();
            Object found = Lookups.findRaw(frame, container, next);
            if (found != null) {
                return moveTo(next, found);
            }
        }
        return false;
    }

    private boolean advanceInHost(Frame frame, Object container) {
        if (remaining == null && Type.of(container) == Type.USERDATA) {
            remaining = Host.entries(frame, container);
        }
        if (remaining == null) {
            throw ScriptError.of("cannot iterate " + Type.nameOf(container));
        }
        if (!remaining.hasNext()) {
            return false;
        }
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) remaining.next();
        return moveTo(entry.getKey(), entry.getValue());
    }

    private boolean moveTo(Object newKey, Object newValue) {
        key = newKey;
        value = newValue;
        return true;
    }
}
