package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.library.ClassDeclaration.Member;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Comparisons;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** The class {@code Array}. Its methods see the elements as stored: no property among them runs. */
final class ArrayClass {
    static final ClassDefinition DEFINITION = declare();

    private ArrayClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("Array", "Values by index");
        type.instances(ClassDefinition.Kind.ARRAY);
        Member constructor = type.declare("Array()", "An empty array. It takes no arguments");
        constructor.as((frame, self, args) -> {
            array(self);
            constructor.refuseMore(args);
            return Nil.VOID;
        });
        type.declare(
                        "load(file: String, mode?: String): Array",
                        "Replaces the elements with the lines of a file, as strings")
                .as(Saving::loadLines);
        type.declare(
                        "loadStruct(file: String, mode?: String): Array",
                        "Replaces the elements with [saved data](#files-and-save-data) in the binary form")
                .as(Saving::loadArray);
        type.declare(
                        "save(file: String, mode?: String): Array",
                        "Writes one element to a line. Only strings and numbers are written")
                .as(Saving::saveLines);
        type.declare(
                        "saveStruct(file: String, mode?: String): Array",
                        "Writes the array as [save data](#files-and-save-data)")
                .as(Saving::saveArray);
        type.declare(
                        "split(separators: String|RegExp, text: String, unused?, dropEmpty?): Array",
                        "Replaces the elements with the parts of `text`, and gives the array")
                .as(ArrayClass::split);
        type.declare("join(separator: String, unused?, skipVoid?): String", "The elements as one string")
                .as(ArrayClass::join);
        type.declare("sort(order?: String|Function, stable?)", "In place, and always stable. The orders are below")
                .as(ArraySort::sort);
        type.declare("reverse()", "Reverses in place").as(ArrayClass::reverse);
        type.declare(
                        "assign(source: Object)",
                        "Replaces the elements with an array's, or with the name, value, name, value... of any other object")
                .as(Assigning::assignArray);
        type.declare(
                        "assignStruct(source: Array)",
                        "As `assign`, but copies nested arrays and dictionaries too. A cycle becomes `null`")
                .as(Assigning::assignArrayDeeply);
        type.declare("clear()", "Removes every element").as(ArrayClass::clear);
        type.declare("erase(index: Integer)", "Removes one element. An index outside the array throws")
                .as(ArrayClass::erase);
        type.declare(
                        "remove(value, all?): Integer",
                        "Removes every element `=== value`, or the first if `all` is false. Gives how many")
                .as(ArrayClass::remove);
        type.declare("insert(index: Integer, value)", "Adds one element. An index outside the array throws")
                .as(ArrayClass::insert);
        type.declare("add(value): Integer", "Appends, and gives the new element's index")
                .as(ArrayClass::add);
        type.declare("push(...values): Integer", "Adds at the end, and gives the new count")
                .as(ArrayClass::push);
        type.declare("pop(): any", "Removes and gives the last element; void if there is none")
                .as(ArrayClass::pop);
        type.declare("shift(): any", "Removes and gives the first element; void if there is none")
                .as(ArrayClass::shift);
        type.declare("unshift(...values): Integer", "Adds at the front, and gives the new count")
                .as(ArrayClass::unshift);
        type.declare("find(value, from?: Integer): Integer", "The first index of an element `=== value`, or -1")
                .as(ArrayClass::find);
        type.declare(
                        "pack(template: String): Octet|null",
                        "The elements as [bytes](#octets), or `null` if it wrote none")
                .as(ArrayClass::pack);
        String counts = "The number of elements. Assigning cuts the array or pads it with void";
        type.declare("count: Integer", counts).asProperty(ArrayClass::count, ArrayClass::setCount);
        type.declare("length: Integer", counts).asProperty(ArrayClass::count, ArrayClass::setCount);
        return type.build();
    }

    static ArrayObject newArray() {
        return DEFINITION.newArray(Values.NO_ARGUMENTS);
    }

    static ValueList array(TjsObject self) {
        return self instanceof ArrayObject array ? array.list : Arguments.state(self, ArrayObject.class, "Array").list;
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

        Object[] items = array.items;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if ((!all && kept < i) || !isIdentical(frame, args[0], items[i])) {
                items[kept++] = items[i];
            }
        }
        array.resize(frame.run, kept, Nil.VOID);
        return (long) size - kept;
    }

    private static Object find(Frame frame, TjsObject self, Object[] args) {
        ValueList array = array(self);
        int from = args.length > 1 ? Values.toInt(args[1]) : 0;

        for (int i = from < 0 ? Math.max(0, from + array.size) : from; i < array.size; i++) {
            if (isIdentical(frame, args[0], array.items[i])) {
                return (long) i;
            }
        }
        return -1L;
    }

    private static boolean isIdentical(Frame frame, Object sought, Object element) {
        frame.run.work(1);
        Sequences.scan(frame.run, element);
        return Comparisons.identical(sought, element);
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
                frame.run.work(1);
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
