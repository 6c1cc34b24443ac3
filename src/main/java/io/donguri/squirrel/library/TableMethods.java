package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.orNull;
import static io.donguri.squirrel.library.Arguments.table;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Cursor;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.WeakRef;
import java.util.function.Function;

/** The methods of tables, some of which arrays, classes and instances share. */
final class TableMethods {
    private TableMethods() {}

    static void addTo(Methods methods) {
        methods.add("len", 1, "t", (frame, self, args) -> (long) ((Table) self).size());
        addRawAccess(methods, "t", true);
        methods.add(
                "rawdelete",
                2,
                "t",
                (frame, self, args) -> WeakRef.follow(frame, orNull(((Table) self).remove(args[0]))));
        addClear(methods);
        methods.since3("setdelegate", 2, ".t|o", TableMethods::setDelegate);
        methods.since3(
                "getdelegate",
                1,
                ".",
                (frame, self, args) -> orNull(table(self, "wrong type").delegate()));
        methods.since3("keys", 1, "t", (frame, self, args) -> collect(frame, self, slot -> slot.key));
        methods.since3("values", 1, "t", (frame, self, args) -> collect(frame, self, slot -> slot.value));
        methods.since3("map", 2, "tc", (caller, self, args) -> {
            Frame frame = CallStack.enter(caller, "map");
            return collect(frame, self, slot -> Calls.callback(frame, args[0], self, slot.key, slot.value));
        });
        methods.since3("filter", 2, "tc", TableMethods::filter);
    }

    /** @param complete false for {@code rawin} alone */
    static void addRawAccess(Methods methods, String type, boolean complete) {
        methods.add(
                "rawin",
                2,
                type,
                (frame, self, args) ->
                        self instanceof Table table ? table.has(args[0]) : Lookups.contains(frame, args[0], self));
        if (complete) {
            methods.add("rawget", 2, type, TableMethods::rawGet);
            methods.add("rawset", 3, type, (frame, self, args) -> {
                rawSet(frame, self, key(args[0]), args[1]);
                return methods.changed(self);
            });
        }
    }

    static void addClear(Methods methods) {
        methods.add("clear", 1, ".", (frame, self, args) -> {
            if (self instanceof ScriptArray array) {
                array.clear();
            } else {
                table(self, "clear only works on table and array").clear();
            }
            return methods.changed(self);
        });
    }

    static Object key(Object value) {
        if (value == Nil.NULL) {
            throw ScriptError.of("null key");
        }
        return value;
    }

    private static Object rawGet(Frame frame, Object self, Object[] args) {
        Object value = Lookups.findRaw(frame, self, args[0]);
        if (value == null) {
            throw ScriptError.of("the index doesn't exist");
        }
        return value;
    }

    private static void rawSet(Frame frame, Object self, Object key, Object value) {
        if (self instanceof Table table) {
            frame.run.checkTableSize(table, key);
            table.put(key, value);
        } else if (self instanceof ClassObject type) {
            type.checkRoomFor(frame, key);
            type.define(key, value, false); // a locked class ignores it
        } else if (!((Instance) self).replaceSlot(key, value)) {
            throw Errors.noSuchIndex(self, key);
        }
    }

    private static Object setDelegate(Frame frame, Object self, Object[] args) {
        if (!(self instanceof Table table)) {
            throw ScriptError.of("unexpected type " + Type.nameOf(self));
        }
        if (!table.setDelegate(args[0] instanceof Table delegate ? delegate : null)) {
            throw ScriptError.of("delegate cycle");
        }
        return self;
    }

    private static ScriptArray collect(Frame frame, Object table, Function<Cursor, Object> item) {
        ScriptArray items = new ScriptArray();
        for (Cursor slot = new Cursor(); slot.advance(frame, table); ) {
            items.add(frame.run, item.apply(slot));
        }
        frame.run.work(items.size);
        return items;
    }

    private static Object filter(Frame caller, Object self, Object[] args) {
        Frame frame = CallStack.enter(caller, "filter");
        Table kept = new Table();
        for (Cursor slot = new Cursor(); slot.advance(frame, self); ) {
            if (Values.isTrue(Calls.callback(frame, args[0], self, slot.key, slot.value))) {
                rawSet(frame, kept, slot.key, slot.value);
            }
        }
        return kept;
    }
}
