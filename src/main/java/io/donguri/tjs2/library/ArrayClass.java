package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Comparisons;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** The class {@code Array}. Its methods see the elements as stored: no property among them runs. */
public final class ArrayClass {
    public static final ClassDefinition DEFINITION = ClassDefinition.named("Array")
            .instances(ClassDefinition.Kind.ARRAY)
            .method("Array", 0, ArrayClass::construct)
            .method("load", 1, Saving::loadLines)
            .method("loadStruct", 1, Saving::loadArray)
            .method("save", 1, Saving::saveLines)
            .method("saveStruct", 1, Saving::saveArray)
            .method("split", 2, ArrayClass::split)
            .method("join", 1, ArrayClass::join)
            .method("sort", 0, ArraySort::sort)
            .method("reverse", 0, ArrayClass::reverse)
            .method("assign", 1, Assigning::assignArray)
            .method("assignStruct", 1, Assigning::assignArrayDeeply)
            .method("clear", 0, ArrayClass::clear)
            .method("erase", 1, ArrayClass::erase)
            .method("remove", 1, ArrayClass::remove)
            .method("insert", 2, ArrayClass::insert)
            .method("add", 1, ArrayClass::add)
            .method("push", 0, ArrayClass::push)
            .method("pop", 0, ArrayClass::pop)
            .method("shift", 0, ArrayClass::shift)
            .method("unshift", 0, ArrayClass::unshift)
            .method("find", 1, ArrayClass::find)
            .method("pack", 1, ArrayClass::pack)
            .property("count", ArrayClass::count, ArrayClass::setCount)
            .property("length", ArrayClass::count, ArrayClass::setCount)
            .build();

    private ArrayClass() {}

    static ArrayObject newArray() {
        return DEFINITION.newArray(Values.NO_ARGUMENTS);
    }

    static ValueList array(TjsObject self) {
        return self instanceof ArrayObject array ? array.list : Arguments.state(self, ArrayObject.class, "Array").list;
    }

    private static Object construct(Frame frame, TjsObject self, Object[] args) {
        array(self);
        Arguments.count("Array's constructor", args, 0, 0);
        return Nil.VOID;
    }

    private static Object count(Frame frame, TjsObject self) {
        return (long) array(self).size;
    }

    private static void setCount(Frame frame, TjsObject self, Object value) {
        long count = Values.toInteger(value);
        if (count < 0) {
            throw ScriptError.of("an array's count cannot be " + count);
        }
        array(self).resize(frame.run, count, Nil.VOID);
    }

    private static Object add(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        array.add(frame.run, args[0]);
        return array.size - 1L;
    }

    private static Object push(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        for (Object value : args) {
            array.add(frame.run, value);
        }
        return (long) array.size;
    }

    private static Object unshift(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        int size = array.size;
        array.resize(frame.run, (long) size + args.length, Nil.VOID);
        System.arraycopy(array.items, 0, array.items, args.length, size);
        System.arraycopy(args, 0, array.items, 0, args.length);
        frame.run.work(size);
        return (long) array.size;
    }

    private static Object insert(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        array.insert(frame.run, index(array, args[0], array.size), args[1]);
        return Nil.VOID;
    }

    private static Object pop(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        return array.size == 0 ? Nil.VOID : array.remove(array.size - 1);
    }

    private static Object shift(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        frame.run.work(array.size);
        return array.size == 0 ? Nil.VOID : array.remove(0);
    }

    private static Object erase(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        frame.run.work(array.size);
        array.remove(index(array, args[0], array.size - 1));
        return Nil.VOID;
    }

    private static int index(ValueList array, Object value, int highest) {
        int given = Values.toInt(value);
        int index = given < 0 ? given + array.size : given;
        if (index < 0 || index > highest) {
            throw ScriptError.of("the index " + given + " is outside an array of " + array.size);
        }
        return index;
    }

    private static Object remove(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        boolean all = args.length < 2 || Values.isTrue(args[1]);
        int size = array.size;
        frame.run.work((long) size * comparisonCost(args[0]));
        Object[] items = array.items;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if ((!all && kept < i) || !Comparisons.identical(args[0], items[i])) {
                items[kept++] = items[i];
            }
        }
        array.resize(frame.run, kept, Nil.VOID);
        return (long) size - kept;
    }

    private static Object find(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        int from = args.length > 1 ? Values.toInt(args[1]) : 0;
        int cost = comparisonCost(args[0]);
        for (int i = from < 0 ? Math.max(0, from + array.size) : from; i < array.size; i++) {
            if (Comparisons.identical(args[0], array.items[i])) {
                return (long) i;
            }
            frame.run.work(cost);
        }
        return -1L;
    }

    static int comparisonCost(Object value) {
        return value instanceof String text ? 1 + text.length() / 16 : 1;
    }

    private static Object clear(Frame frame, TjsObject self, Object[] args) {
        array(self).clear();
        return Nil.VOID;
    }

    private static Object reverse(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        frame.run.work(array.size);
        array.reverse();
        return Nil.VOID;
    }

    private static Object split(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        array.clear();
        Splitter.split(frame.run, Values.toText(frame, args[1]), args[0], Arguments.flag(args, 3), array);
        return self.asThis();
    }

    private static Object join(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        String separator = Values.toText(frame, args[0]);
        boolean skipVoid = Arguments.flag(args, 2);
        frame.run.work(array.size);
        StringBuilder joined = new StringBuilder();
        String before = "";
        for (int i = 0; i < array.size; i++) {
            Object item = array.items[i];
            if (item != Nil.VOID || !skipVoid) {
                String text = Values.toText(frame, item);
                frame.run.checkSize((long) joined.length() + before.length() + text.length());
                joined.append(before).append(text);
                before = separator;
            }
        }
        return joined.toString();
    }

    private static Object pack(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        frame.run.work(array.size);
        return Packer.pack(frame.run, args[0], array.toArray());
    }
}
