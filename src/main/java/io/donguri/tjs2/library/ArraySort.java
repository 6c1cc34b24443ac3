package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.Comparisons;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.Arrays;

/**
 * {@code Array.sort}: a stable merge sort that asks only "is a before b". Unlike the JDK's it puts up with any answers.
 * It sorts a copy, so a comparison that throws, or that changes the array, loses no element.
 */
final class ArraySort {
    /** Up to this size the reference sorts by insertion, which shows when a script's order is not a strict one. */
    private static final int SMALL_ARRAY = 16;

    private static final int SMALL_RUN = 4;

    /** The JDK's sort cannot be stopped, but takes about a tenth of a second for this many. */
    private static final int MOST_UNBOXED = 1 << 20;

    private static final char BY_FUNCTION = 'f';

    private final Frame frame;
    private final Object order;

    /** {@link #BY_FUNCTION}, or the letter by which a script names an order. */
    private final char mode;

    private final TjsObject global;

    private ArraySort(Frame frame, Object order) {
        this.frame = frame;
        this.order = order;
        this.mode = Values.isObject(order) ? BY_FUNCTION : mode(Values.toText(order));
        this.global = Global.of(frame);
    }

    static Object sort(Frame frame, TjsObject self, Object[] args) {
        ValueList array = ArrayClass.array(self);
        ArraySort sorter = new ArraySort(frame, Arguments.at(args, 0));
        frame.run.work(array.size);
        Object[] items = array.toArray();
        Object held = frame.held;
        frame.run.reenter();
        try {
            if (frame.realm().codeOptions().weighsLocals()) {
                // The frame is the caller's, and may hold its locals.
                frame.held = new Object[] {held, self, items};
            }
            if (items.length <= SMALL_ARRAY) {
                sorter.insertionSort(items, 0, items.length);
            } else if (!sorter.sortIntegers(items)) {
                sorter.mergeSort(items.clone(), items, 0, items.length);
            }
        } finally {
            frame.held = held;
            frame.run.leave();
        }
        array.replaceAll(items);
        return Nil.VOID;
    }

    private static char mode(String name) {
        return !name.isEmpty() && "-09az".indexOf(name.charAt(0)) >= 0 ? name.charAt(0) : '+';
    }

    /** Sorts unboxed, if the order is numeric and the items are all integers. */
    private boolean sortIntegers(Object[] items) {
        if ("+-09".indexOf(mode) < 0 || items.length > MOST_UNBOXED) {
            return false;
        }
        long[] numbers = new long[items.length];
        for (int i = 0; i < items.length; i++) {
            if (!(items[i] instanceof Long number)) {
                return false;
            }
            numbers[i] = number;
        }
        Arrays.sort(numbers);
        boolean ascending = mode == '+' || mode == '0';
        for (int i = 0; i < items.length; i++) {
            items[i] = numbers[ascending ? i : items.length - 1 - i];
        }
        frame.run.work(16L * items.length);
        return true;
    }

    /** Sorts a range into {@code to}. Both arrays hold the same elements there to begin with. */
    private void mergeSort(Object[] from, Object[] to, int start, int end) {
        if (end - start <= SMALL_RUN) {
            insertionSort(to, start, end);
            return;
        }
        int middle = (start + end) >>> 1;
        mergeSort(to, from, start, middle);
        mergeSort(to, from, middle, end);
        int left = start;
        int right = middle;
        int next = start;
        while (left < middle && right < end) {
            to[next++] = before(from[right], from[left]) ? from[right++] : from[left++];
        }
        System.arraycopy(from, left < middle ? left : right, to, next, end - next);
    }

    /** Like the reference, this asks first whether an element belongs at the very front. */
    private void insertionSort(Object[] items, int start, int end) {
        for (int i = start + 1; i < end; i++) {
            Object item = items[i];
            boolean first = before(item, items[start]);
            int place = i;
            for (; first ? place > start : place > start + 1 && before(item, items[place - 1]); place--) {
                items[place] = items[place - 1];
            }
            items[place] = item;
        }
    }

    private boolean before(Object a, Object b) {
        if (mode == BY_FUNCTION) {
            return Values.isTrue(Members.call(frame, order, global, new Object[] {a, b}));
        }
        frame.run.work(1);
        frame.run.scan(a);
        frame.run.scan(b);
        return switch (mode) {
            case '-' -> Comparisons.greater(a, b);
            case '0' -> numericallyLess(a, b);
            case '9' -> numericallyLess(b, a);
            case 'a' -> Values.toText(a).compareTo(Values.toText(b)) < 0;
            case 'z' -> Values.toText(a).compareTo(Values.toText(b)) > 0;
            default -> Comparisons.less(a, b);
        };
    }

    private static boolean numericallyLess(Object a, Object b) {
        return (Values.isString(a) && Values.isString(b))
                ? Comparisons.less(Values.toNumber(a), Values.toNumber(b))
                : Comparisons.less(a, b);
    }
}
