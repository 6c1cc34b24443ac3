package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.optional;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.Arguments.Range;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.WeakRef;
import java.util.Arrays;

/** The methods of arrays. */
final class ArrayMethods {
    private ArrayMethods() {}

    static void addTo(Methods methods) {
        Implementation append = (frame, self, args) -> {
            ((ScriptArray) self).add(frame.run, args[0]);
            return methods.changed(self);
        };
        methods.add("append", 2, "a", append);
        methods.add("push", 2, "a", append);
        methods.add("len", 1, "a", (frame, self, args) -> (long) ((ScriptArray) self).size);
        methods.add("extend", 2, "aa", (frame, self, args) -> {
            ((ScriptArray) self).addAll(frame.run, (ScriptArray) args[0]);
            return methods.changed(self);
        });
        methods.add("insert", 3, "an", (frame, self, args) -> {
            ScriptArray array = (ScriptArray) self;
            array.insert(frame.run, index(integer(args[0]), array.size, "index out of range"), args[1]);
            return methods.changed(self);
        });
        methods.add("top", 1, "a", (frame, self, args) -> {
            ScriptArray array = (ScriptArray) self;
            return array.items[index(array.size - 1L, array.size, "top() on a empty array")];
        });
        methods.add("pop", 1, "a", (frame, self, args) -> {
            ScriptArray array = (ScriptArray) self;
            return array.remove(index(array.size - 1L, array.size, "empty array"));
        });
        methods.add("remove", 2, "an", (frame, self, args) -> {
            ScriptArray array = (ScriptArray) self;
            int index = index(integer(args[0]), array.size - 1, "idx out of range");
            frame.run.work(array.size - index);
            return WeakRef.follow(frame, array.remove(index));
        });
        methods.add(
                "resize", -2, "an", (frame, self, args) -> methods.changed(resize(frame, (ScriptArray) self, args)));
        methods.add("reverse", 1, "a", (frame, self, args) -> {
            frame.run.work(((ScriptArray) self).size);
            ((ScriptArray) self).reverse();
            return methods.changed(self);
        });
        methods.add("sort", -1, "ac", (frame, self, args) -> {
            Sorter.sort(frame, (ScriptArray) self, args.length == 1 ? args[0] : null, methods.dialect);
            return methods.changed(self);
        });
        methods.add("slice", -1, "ann", ArrayMethods::slice);
        TableMethods.addClear(methods);
        methods.since3("find", 2, "a.", ArrayMethods::find);
        methods.since3("filter", 2, "ac", ArrayMethods::filter);
        methods.since3("reduce", -2, "ac.", ArrayMethods::reduce);
        methods.since3("map", 2, "ac", (frame, self, args) -> {
            ScriptArray array = (ScriptArray) self;
            return transform(CallStack.enter(frame, "map"), array, args[0], new ScriptArray(array.toArray()));
        });
        methods.since3(
                "apply",
                2,
                "ac",
                (frame, self, args) ->
                        transform(CallStack.enter(frame, "apply"), (ScriptArray) self, args[0], (ScriptArray) self));
    }

    static ScriptArray resize(Frame frame, ScriptArray array, Object[] args) {
        if (integer(args[0]) < 0) {
            throw ScriptError.of("resizing to negative length");
        }
        array.resize(frame.run, integer(args[0]), optional(args, 1));
        return array;
    }

    private static int index(long index, int highest, String otherwise) {
        if (index < 0 || index > highest) {
            throw ScriptError.of(otherwise);
        }
        return (int) index;
    }

    private static Object slice(Frame frame, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        Range range = Range.of(args, array.size);
        Object[] items = Arrays.copyOfRange(array.items, range.start(), range.end());
        for (int i = 0; i < items.length; i++) {
            if (items[i] instanceof WeakRef reference) {
                items[i] = reference.get(frame);
            }
        }
        frame.run.work(items.length);
        return new ScriptArray(items);
    }

    private static Object find(Frame frame, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        for (int i = 0; i < array.size; i++) {
            frame.run.work(1);
            if (Relations.equal(WeakRef.follow(frame, array.items[i]), args[0], false)) {
                return (long) i;
            }
        }
        return Nil.NULL;
    }

    private static Object filter(Frame caller, Object self, Object[] args) {
        Frame frame = CallStack.enter(caller, "filter");
        ScriptArray array = (ScriptArray) self;
        ScriptArray kept = new ScriptArray();
        Object value = Nil.NULL;
        for (int i = 0, size = array.size; i < size; i++) {
            value = element(frame, array, i, value);
            if (Values.isTrue(Calls.callback(frame, args[0], array, (long) i, value))) {
                kept.add(frame.run, value);
            }
        }
        return kept;
    }

    private static Object reduce(Frame caller, Object self, Object[] args) {
        Frame frame = CallStack.enter(caller, "reduce");
        ScriptArray array = (ScriptArray) self;
        boolean seeded = args.length > 1;
        Object result = seeded ? args[1] : element(frame, array, 0, Nil.NULL);
        Object value = Nil.NULL;
        for (int i = seeded ? 0 : 1, size = array.size; i < size; i++) {
            value = element(frame, array, i, value);
            result = Calls.callback(frame, args[0], array, result, value);
        }
        return result;
    }

    /** The function gets as many of the value, the index and the array as it declares. */
    private static Object transform(Frame frame, ScriptArray array, Object function, ScriptArray results) {
        int count = Math.min(3, declaredParameters(function));
        Object value = Nil.NULL;
        for (int i = 0, size = array.size; i < size; i++) {
            value = element(frame, array, i, value);
            Object result = count == 1
                    ? Calls.callback(frame, function, array, value)
                    : Calls.callback(
                            frame, function, array, Arrays.copyOf(new Object[] {value, (long) i, array}, count));
            if (i < results.size) {
                results.items[i] = result;
            }
        }
        return results;
    }

    private static int declaredParameters(Object function) {
        if (function instanceof Closure closure) {
            return closure.code.outline.parameters().size() + (closure.code.outline.varargs() ? 1 : 0);
        }
        int arity = ((BuiltinFunction) function).arity;
        return arity > 0 ? arity - 1 : Integer.MAX_VALUE;
    }

    /** If a callback has shortened the array, the reference goes on with the element that it read last. */
    private static Object element(Frame frame, ScriptArray array, int index, Object previous) {
        return index < array.size ? WeakRef.follow(frame, array.items[index]) : previous;
    }
}
