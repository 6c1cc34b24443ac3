package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Copies Java's collections, maps and arrays into a script's own, at any depth. */
public final class DataCopy {
    private DataCopy() {}

    /** Takes any script value, and leaves all but Java's containers as they are. */
    public static Object of(Frame frame, Object value) {
        return copy(frame, value, 0);
    }

    private static Object copy(Frame frame, Object value, int level) {
        frame.run.work(1);
        Iterator<Map.Entry<Object, Object>> entries =
                Containers.hasSize(value) ? Containers.entries(frame, value) : null;
        if (entries == null) {
            return value;
        }
        frame.run.checkNesting(level);
        Guest guest = HostRealm.of(frame).embedding.guest;
        if (value instanceof byte[] bytes) {
            frame.run.checkSize(Array.getLength(bytes));
            return guest.newBytes(frame, bytes.clone());
        }
        if (value instanceof Map<?, ?>) {
            Object table = guest.newTable(frame);
            entries.forEachRemaining(entry ->
                    guest.language().putMember(frame, table, entry.getKey(), copy(frame, entry.getValue(), level + 1)));
            return table;
        }
        List<Object> items = new ArrayList<>();
        entries.forEachRemaining(entry -> {
            frame.run.checkSize(items.size() + 1L);
            items.add(copy(frame, entry.getValue(), level + 1));
        });
        return guest.newArray(frame, items.toArray());
    }
}
