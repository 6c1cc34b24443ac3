package io.donguri.squirrel.library;

import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Root;
import java.util.Objects;

/** Collects the methods of a type or a built-in class. Arity and types are those of {@link BuiltinFunction}. */
final class Methods {
    final Dialect dialect;
    final boolean isV3;

    private final SlotMap byName = new SlotMap();

    Methods(Dialect dialect) {
        this.dialect = dialect;
        this.isV3 = dialect == Dialect.V3;
    }

    void add(BuiltinFunction method) {
        byName.putSlot(method.name, method);
    }

    void add(String name, int arity, String types, Implementation implementation) {
        add(new BuiltinFunction(name, arity, types, implementation));
    }

    /** Adds a method that Squirrel 2.2 lacks. */
    void since3(String name, int arity, String types, Implementation implementation) {
        if (isV3) {
            add(name, arity, types, implementation);
        }
    }

    /** What a method returns that has changed its container. */
    Object changed(Object container) {
        return isV3 ? container : Nil.NULL;
    }

    /** The methods, with a shape that call sites can cache. */
    SlotMap finish() {
        return new SlotMap(byName.sharedShape(), byName.values);
    }

    /** Makes them members of a class, which scripts can change, so that it is state of its realm. */
    ClassObject defineIn(ClassObject type, Root root) {
        for (Object name : byName.slotKeys()) {
            type.define(name, Objects.requireNonNull(byName.slot(name)), false);
        }
        root.realm.markState();
        return type;
    }
}
