package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Run;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;
import java.util.Objects;

/** Copies arrays and dictionaries deeply. Other objects are shared, and a reference to an ancestor becomes null. */
public final class StructCopier {
    private final Walk walk;
    private final ClassDefinition arrays;

    public StructCopier(Run run, ClassDefinition arrays) {
        this.walk = new Walk(run);
        this.arrays = arrays;
    }

    /** Fills an empty container from one of the same kind. */
    public void copy(TjsObject from, TjsObject to) {
        walk.enter(from);
        fill(from, to);
    }

    private void fill(TjsObject from, TjsObject to) {
        ValueList array = Structures.array(from);
        if (array != null) {
            walk.make(Walk.CONTAINER + (long) Walk.ELEMENT * array.size);
            Object[] items = array.toArray();
            for (int i = 0; i < items.length; i++) {
                items[i] = copyOf(items[i]);
            }
            Objects.requireNonNull(Structures.array(to)).replaceAll(items);
        } else {
            List<String> names = from.names();
            walk.make(Walk.CONTAINER + (long) Walk.MEMBER * names.size());
            for (String name : names) {
                to.define(name, copyOf(Structures.member(from, name)));
            }
        }
        walk.leave(from);
    }

    private Object copyOf(Object value) {
        TjsObject object = Values.asObject(value);
        if (object == null || !Structures.isContainer(object)) {
            return value;
        }
        if (!walk.enter(object)) {
            return Nil.NULL;
        }
        TjsObject copy = Structures.isDictionary(object) ? new Dictionary() : arrays.newArray(Values.NO_ARGUMENTS);
        fill(object, copy);
        return copy;
    }
}
