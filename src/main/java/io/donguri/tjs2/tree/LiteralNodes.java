package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Shape;
import io.donguri.tjs2.value.Blueprint;
import io.donguri.tjs2.value.BuiltinClass;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Expression;
import java.util.Arrays;

/** The nodes that make objects. Their children give an {@code Object[]}, which the object takes over. */
public final class LiteralNodes {
    private LiteralNodes() {}

    /** A function, class, property or {@code (const)} container: the same object each time. */
    public record Declared(Blueprint blueprint) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return ((FunctionObject) frame.function).unit.get(blueprint);
        }
    }

    /** A fresh {@code Object[]} of constants, however many. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Constants(Object[] values) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return Arrays.copyOf(values, values.length);
        }
    }

    public record NewArray(Expression items) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) items.eval(frame);
            Global global = ((FunctionObject) frame.function).global;
            BuiltinClass changed = global.changedArrayClass;
            return changed == null ? global.library.newArray(values) : changed.newArray(values);
        }
    }

    /** The array of a {@code rest*} parameter. Unlike a literal, it lacks what scripts have added to {@code Array}. */
    public record RestArray(Expression items) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return Global.of(frame).library.newArray((Object[]) items.eval(frame));
        }
    }

    /** A dictionary whose keys are distinct constants. */
    public record NewRecord(Shape keys, Expression items, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) items.eval(frame);
            if (((FunctionObject) frame.function).global.changedDictionaryClass == null) {
                return new Dictionary(keys, values);
            }
            frame.position = position;
            return dictionary(frame, keys, values);
        }
    }

    /** Any other dictionary. Its keys and values come in turn. */
    public record NewDictionary(Expression entries, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) entries.eval(frame);
            frame.position = position;
            return dictionary(frame, values);
        }
    }

    public static Object dictionary(Frame frame, Shape keys, Object[] values) {
        Object[] entries = new Object[values.length * 2];
        for (int i = 0; i < values.length; i++) {
            entries[2 * i] = keys.keyAt(i);
            entries[2 * i + 1] = values[i];
        }
        return dictionary(frame, entries);
    }

    public static Object dictionary(Frame frame, Object[] entries) {
        BuiltinClass changed = Global.of(frame).changedDictionaryClass;
        Object dictionary = changed == null ? new Dictionary() : changed.construct(frame, Values.NO_ARGUMENTS);
        for (int i = 0; i < entries.length; i += 2) {
            Members.set(frame, dictionary, entries[i], entries[i + 1], TjsObject.Write.RAW);
        }
        return dictionary;
    }
}
