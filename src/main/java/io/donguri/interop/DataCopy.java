package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Copies Java's collections, maps and arrays into a script's own, at any depth. */
public final class DataCopy {
    private final boolean copiesRecords;

    private DataCopy(boolean copiesRecords) {
        this.copiesRecords = copiesRecords;
    }

    /** Takes any script value, and leaves all but Java's containers and records as they are. */
    public static Object of(Frame frame, Object value) {
        return new DataCopy(true).copy(frame, value, 0);
    }

    /** A script that copies a list of records goes on using their methods. */
    static Object keepingRecords(Frame frame, Object value) {
        return new DataCopy(false).copy(frame, value, 0);
    }

    private Object copy(Frame frame, Object value, int level) {
        frame.run.work(1);
        boolean isRecord = copiesRecords && value instanceof Record && !Containers.hasSize(value);
        Iterator<Map.Entry<Object, Object>> entries = isRecord
                ? Records.components(frame, (Record) value, true).entrySet().iterator()
                : Containers.hasSize(value) ? Containers.entries(frame, value) : null;
        if (entries == null) {
            return value;
        }
        frame.run.checkNesting(level);
        Guest guest = HostRealm.of(frame).embedding.guest;
        if (value instanceof byte[] bytes) {
            frame.run.checkSize(Array.getLength(bytes));
            return guest.newBytes(frame, bytes.clone());
        }
        if (isRecord || value instanceof Map<?, ?>) {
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
