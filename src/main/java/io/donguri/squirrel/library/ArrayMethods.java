package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.optional;
import static io.donguri.squirrel.value.Version.V3_0;
import static io.donguri.squirrel.value.Version.V3_1;
import static io.donguri.squirrel.value.Version.V3_2;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pins;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.Arguments.Range;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Shortcut;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.WeakRef;
import java.util.Arrays;

/** The methods of arrays. */
final class ArrayMethods {
    private ArrayMethods() {}

    static void declare(Declarations methods) {
        Implementation append = (frame, self, args) -> {
            ((ScriptArray) self).add(frame.run, args[0]);
            return methods.changed(self);
        };
        methods.declare("append(value): this", "Adds an element at the end")
                .shortcut(Shortcut.Operation.APPEND, methods.build)
                .as(append);
        methods.declare("push(value): this", "Adds an element at the end")
                .shortcut(Shortcut.Operation.APPEND, methods.build)
                .as(append);
        methods.declare("len(): integer", "The number of elements")
                .shortcut(Shortcut.Operation.ARRAY_LENGTH, methods.build)
                .as((frame, self, args) -> (long) ((ScriptArray) self).size);
        methods.declare("extend(other: array): this", "Adds the elements of `other` at the end")
                .as((frame, self, args) -> {
                    ((ScriptArray) self).addAll(frame.run, (ScriptArray) args[0]);
                    return methods.changed(self);
                });
        methods.declare("insert(index: number, value): this", "Adds an element at the index")
                .as((frame, self, args) -> {
                    ScriptArray array = (ScriptArray) self;
                    array.insert(frame.run, index(integer(frame, args[0]), array.size, "index out of range"), args[1]);
                    return methods.changed(self);
                });
        methods.declare("top(): any", "The last element").as(ArrayMethods::top);
        methods.declare("pop(): any", "Removes the last element and returns it")
                .shortcut(Shortcut.Operation.POP, methods.build)
                .as(ArrayMethods::pop);
        methods.declare("remove(index: number): any", "Removes an element and returns it")
                .as(ArrayMethods::remove);
        methods.declare("resize(size: number, fill?): this", "Cuts the array, or pads it with `fill` or null")
                .as((frame, self, args) -> methods.changed(resize(frame, (ScriptArray) self, args)));
        methods.declare("reverse(): this", "Reverses in place").as((frame, self, args) -> {
            frame.run.work(((ScriptArray) self).size);
            ((ScriptArray) self).reverse();
            return methods.changed(self);
        });
        methods.declare(
                        "sort(compare?: function): this",
                        "`compare(a, b)` returns a negative, zero or positive integer. Not stable")
                .as((frame, self, args) -> {
                    Sorter.sort(frame, (ScriptArray) self, args.length == 1 ? args[0] : null);
                    return methods.changed(self);
                });
        methods.declare(
                        "slice(start?: number, end?: number): array",
                        "A new array, with the indexes of a string's `slice`")
                .as(ArrayMethods::slice);
        TableMethods.declareClear(methods);
        methods.declare("find(value: any): integer|null", "The index of the first equal element, or null")
                .since(V3_0)
                .as(ArrayMethods::find);
        methods.declare("filter(f: function): array", "The elements for which `f(index, value)` is true")
                .since(V3_0)
                .as(ArrayMethods::filter);
        Implementation reduce = ArrayMethods::reduce;
        methods.declare("reduce(f: function, initial?: any): any", "Folds with `f(result, value)`")
                .since(V3_2)
                .as(reduce);
        methods.declare("reduce(f: function): any", "Folds with `f(result, value)`, from the first element")
                .since(V3_0)
                .until(V3_1)
                .as(reduce);
        Implementation map = ArrayMethods::map;
        methods.declare("map(f: function): array", "A new array of the results of `f(value, index?, array?)`")
                .since(V3_2)
                .as(map);
        methods.declare("map(f: function): array", "A new array of the results of `f(value)`")
                .since(V3_0)
                .until(V3_1)
                .as(map);
        methods.declare("apply(f: function): this", "Replaces each element with what `map` would give for it")
                .since(V3_0)
                .as((frame, self, args) -> methods.changed(apply(frame, self, args)));
    }

    private static Object top(Frame frame, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        return array.items[index(array.size - 1L, array.size, "top() on a empty array")];
    }

    private static Object pop(Frame frame, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        return array.remove(index(array.size - 1L, array.size, "empty array"));
    }

    private static Object remove(Frame frame, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        int index = index(integer(frame, args[0]), array.size - 1, "idx out of range");
        frame.run.work(array.size - index);
        return WeakRef.follow(frame, array.remove(index));
    }

    static ScriptArray resize(Frame frame, ScriptArray array, Object[] args) {
        if (integer(frame, args[0]) < 0) {
            throw ScriptError.of("resizing to negative length");
        }
        array.resize(frame.run, integer(frame, args[0]), optional(args, 1));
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
        Range range = Range.of(frame, args, array.size);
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
            frame.run.scan(args[0]);
            if (Relations.equal(Root.of(frame).build, WeakRef.follow(frame, array.items[i]), args[0])) {
                return (long) i;
            }
        }
        return Nil.NULL;
    }

    private static Object filter(Frame caller, Object self, Object[] args) {
        Frame frame = CallStack.enter(caller, "filter");
        ScriptArray array = (ScriptArray) self;
        ScriptArray kept = new ScriptArray();
        frame.held = kept;
        Object value = Nil.NULL;
        try (Pins pins = Pins.of(frame)) {
            for (int i = 0, size = array.size; i < size; i++) {
                value = pins.swap(value, element(frame, array, i, value));
                if (Values.isTrue(Calls.callback(frame, args[0], array, (long) i, value))) {
                    kept.add(frame.run, pins.hold(value));
                }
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
        try (Pins pins = Pins.of(frame)) {
            pins.hold(result);
            for (int i = seeded ? 0 : 1, size = array.size; i < size; i++) {
                value = pins.swap(value, element(frame, array, i, value));
                result = pins.swap(result, Calls.callback(frame, args[0], array, result, value));
            }
        }
        return result;
    }

    private static Object map(Frame caller, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        caller.run.work(array.size);
        return transform(CallStack.enter(caller, "map"), array, args[0], new ScriptArray(array.toArray()));
    }

    private static Object apply(Frame caller, Object self, Object[] args) {
        return transform(CallStack.enter(caller, "apply"), (ScriptArray) self, args[0], (ScriptArray) self);
    }

    /** Since 3.2 the function gets as many of the value, the index and the array as it declares. */
    private static Object transform(Frame frame, ScriptArray array, Object function, ScriptArray results) {
        int count = Root.of(frame).build.version().isAtLeast(V3_2) ? Math.min(3, declaredParameters(function)) : 1;
        Object value = Nil.NULL;
        frame.held = results;
        try (Pins pins = Pins.of(frame)) {
            pins.hold(results);
            for (int i = 0, size = array.size; i < size; i++) {
                value = pins.swap(value, element(frame, array, i, value));
                Object result = count == 1
                        ? Calls.callback(frame, function, array, value)
                        : Calls.callback(
                                frame, function, array, Arrays.copyOf(new Object[] {value, (long) i, array}, count));
                if (i < results.size) {
                    pins.store(results.items, i, result);
                }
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
