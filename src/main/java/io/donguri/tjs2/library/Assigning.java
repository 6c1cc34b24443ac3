package io.donguri.tjs2.library;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.library.storage.StructCopier;
import io.donguri.tjs2.library.storage.Structures;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.Iterator;
import java.util.Map;

/**
 * {@code assign} and {@code assignStruct} of arrays and dictionaries. Between the two, a member stands for two elements:
 * its name and its value. As in the reference the target is emptied first, even if it is also the source.
 */
final class Assigning {
    private Assigning() {}

    static Object assignArray(Frame frame, TjsObject self, Object[] args) {
        ValueList target = ArrayClass.array(self);
        TjsObject source = source(args[0]);
        target.clear();
        target.replaceAll(elements(frame, source).toArray());
        return Nil.VOID;
    }

    static Object assignDictionary(Frame frame, TjsObject self, Object[] args) {
        DictionaryClass.check(self);
        TjsObject source = source(args[0]);
        if (!Arguments.given(args, 1) || Values.toInt(args[1]) != 0) {
            self.clear();
        }
        if (source.state(ArrayObject.class) == null && !Values.isHostObject(args[0])) {
            copyMembers(frame, source, self);
            return Nil.VOID;
        }
        ValueList pairs = elements(frame, source);
        for (int i = 0; i < pairs.size; i += 2) {
            frame.run.work(1);
            frame.run.scan(pairs.items[i]);
            String name = Arguments.string("a member's name", pairs.items[i]);
            if (i + 1 < pairs.size && !name.isEmpty()) {
                frame.run.checkTableSize(self, name);
                self.define(name, pairs.items[i + 1]);
            }
        }
        return Nil.VOID;
    }

    static Object assignArrayDeeply(Frame frame, TjsObject self, Object[] args) {
        ValueList target = ArrayClass.array(self);
        TjsObject source = source(args[0], ArrayObject.class, "an Array");
        target.clear();
        new StructCopier(frame.run, ArrayClass.DEFINITION).copy(source, self);
        return Nil.VOID;
    }

    static Object assignDictionaryDeeply(Frame frame, TjsObject self, Object[] args) {
        DictionaryClass.check(self);
        TjsObject source = source(args[0], Dictionary.class, "a Dictionary");
        self.clear();
        new StructCopier(frame.run, ArrayClass.DEFINITION).copy(source, self);
        return Nil.VOID;
    }

    static void copyMembers(Frame frame, TjsObject source, TjsObject target) {
        for (String name : source.names()) {
            frame.run.checkTableSize(target, name);
            target.define(name, Structures.member(source, name));
            frame.run.work(1);
            frame.run.scan(name);
        }
    }

    /** A Java map counts as a dictionary, and any other Java collection as an array. */
    private static ValueList elements(Frame frame, TjsObject source) {
        ArrayObject array = source.state(ArrayObject.class);
        ValueList elements = array == null ? new ValueList() : array.list;
        Object value = source.asThis();
        if (Values.isHostObject(value)) {
            Iterator<Map.Entry<Object, Object>> entries = Host.entries(frame, value);
            if (entries == null) {
                throw Arguments.wrongType("a Java source of assign", "a collection", value);
            }
            entries.forEachRemaining(entry -> {
                if (value instanceof Map) {
                    elements.add(frame.run, Values.toText(frame, entry.getKey()));
                }
                elements.add(frame.run, entry.getValue());
                frame.run.step();
            });
        } else if (array == null) {
            for (String name : source.names()) {
                elements.add(frame.run, name);
                elements.add(frame.run, Structures.member(source, name));
            }
        }
        frame.run.work(elements.size);
        return elements;
    }

    private static TjsObject source(Object value) {
        return Values.contextOf(value, Values.toObject(value));
    }

    private static TjsObject source(Object value, Class<?> kind, String kindName) {
        TjsObject source = source(value);
        if (source.state(kind) == null) {
            throw Arguments.wrongType("the source of assignStruct", kindName, value);
        }
        return source;
    }
}
