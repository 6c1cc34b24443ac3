package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** An array. It has its class's methods as members, like any instance, but shares them until one is changed. */
public final class ArrayObject extends TjsObject {
    private static final Lineage LINEAGE = new Lineage("Array", null, null);

    public final ValueList list;

    /** Whether {@code count} and {@code length} are known to be the built-in properties. */
    public boolean hasPlainCount;

    private boolean sharesMembers = true;

    /** Takes the items over. */
    ArrayObject(SlotMap members, boolean hasPlainCount, Object[] items) {
        super(members.shape(), members.values);
        this.list = new ValueList(items);
        this.hasPlainCount = hasPlainCount;
        this.lineage = LINEAGE;
    }

    @Override
    void beforeChange() {
        if (sharesMembers) {
            values = values.clone();
            sharesMembers = false;
            hasPlainCount = false;
        }
    }

    /** An {@code Integer} for an index. */
    @Override
    Object key(Object value) {
        if (value instanceof Long index) {
            return index.intValue();
        }
        Object name = super.key(value);
        Integer index = asIndex((String) name);
        return index == null ? name : index;
    }

    /** An index is digits and points, with an optional sign and blanks. It counts up to its first point. */
    private static @Nullable Integer asIndex(String name) {
        if (name.charAt(0) > '9') {
            return null;
        }
        String digits = name.trim();
        boolean negative = digits.startsWith("-");
        if (negative || digits.startsWith("+")) {
            digits = digits.substring(1).trim();
        }
        for (int i = 0; i < digits.length(); i++) {
            if (!Ascii.isDigit(digits.charAt(i)) && (i == 0 || digits.charAt(i) != '.')) {
                return null;
            }
        }
        int index = NumberReader.leadingDigits(digits);
        return digits.isEmpty() ? null : (Integer) (negative ? -index : index);
    }

    @Override
    @Nullable
    Object lookUp(Frame frame, Object key) {
        if (!(key instanceof Integer index)) {
            return super.lookUp(frame, key);
        }
        requireValid();
        int at = fromStart(index);
        return at >= 0 && at < list.size ? list.items[at] : null;
    }

    @Override
    boolean assign(Frame frame, Object key, Object value, TjsObject context, Write mode) {
        if (!(key instanceof Integer index)) {
            return super.assign(frame, key, value, context, mode);
        }
        requireValid();
        int at = fromStart(index);
        if (at < 0) {
            return false;
        }
        if (at >= list.size) {
            list.resize(frame.run, at + 1L, Nil.VOID);
        }
        if (mode == Write.RAW || !Property.write(frame, list.items[at], value, context)) {
            list.items[at] = value;
        }
        return true;
    }

    @Override
    boolean delete(Frame frame, Object key) {
        if (!(key instanceof Integer index)) {
            return super.delete(frame, key);
        }
        int at = fromStart(index);
        if (at < 0 || at >= list.size) {
            return false;
        }
        list.remove(at);
        frame.run.work(list.size - at);
        return true;
    }

    @Override
    boolean defaultsToVoid(Object key) {
        return key instanceof Integer;
    }

    @Override
    void dispose(Frame frame) {
        list.clear();
        clear();
    }

    private int fromStart(int index) {
        return index < 0 ? index + list.size : index;
    }
}
