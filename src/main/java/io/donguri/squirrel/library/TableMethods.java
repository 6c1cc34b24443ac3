package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.orNull;
import static io.donguri.squirrel.library.Arguments.table;
import static io.donguri.squirrel.value.Version.V2_2;
import static io.donguri.squirrel.value.Version.V3_0;
import static io.donguri.squirrel.value.Version.V3_2;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pins;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Cursor;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Version;
import io.donguri.squirrel.value.WeakRef;
import java.util.function.Function;

/** The methods of tables, some of which arrays, classes and instances share. */
final class TableMethods {
    private TableMethods() {}

    static void declare(Declarations methods) {
        methods.declare("len(): integer", "The number of slots").as(TableMethods::length);
        declareRawAccess(methods, V2_2);
        methods.declare("rawdelete(key): any", "Removes an own slot, with no metamethod, and returns its value")
                .as((frame, self, args) -> WeakRef.follow(frame, orNull(((Table) self).remove(args[0]))));
        declareClear(methods);
        methods.declare(
                        "setdelegate(delegate: table|null): table",
                        "Sets the delegate, and returns this table. In `squirrel2`, write `delegate d : t`")
                .since(V3_0)
                .receiver("any")
                .as(TableMethods::setDelegate);
        methods.declare("getdelegate(): table|null", "The delegate. In `squirrel2`, write `t.parent`")
                .since(V3_0)
                .receiver("any")
                .as((frame, self, args) -> orNull(table(self, "wrong type").delegate()));
        methods.declare("keys(): array", "The keys, in the table's order")
                .since(V3_2)
                .as((frame, self, args) -> collect(frame, self, slot -> slot.key));
        methods.declare("values(): array", "The values, in the table's order")
                .since(V3_2)
                .as((frame, self, args) -> collect(frame, self, slot -> slot.value));
        methods.declare("map(f: function): array", "The results of `f(key, value)`")
                .since(V3_2)
                .as(TableMethods::map);
        methods.declare("filter(f: function): table", "The slots for which `f(key, value)` is true")
                .since(V3_2)
                .as(TableMethods::filter);
    }

    /** @param since the first version in which the type has more than {@code rawin} */
    static void declareRawAccess(Declarations methods, Version since) {
        methods.declare("rawin(key): bool", "Whether it has the key, with no delegate or metamethod")
                .as((frame, self, args) ->
                        self instanceof Table table ? table.has(args[0]) : Lookups.contains(frame, args[0], self));
        methods.declare("rawget(key): any", "Reads with no delegate or metamethod")
                .since(since)
                .as(TableMethods::rawGet);
        methods.declare("rawset(key, value): this", "Writes with no delegate or metamethod")
                .since(since)
                .as((frame, self, args) -> {
                    rawSet(frame, self, key(args[0]), args[1]);
                    return methods.changed(self);
                });
    }

    static void declareClear(Declarations methods) {
        methods.declare("clear(): this", "Removes everything").receiver("any").as((frame, self, args) -> {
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

    private static Object length(Frame frame, Object self, Object[] args) {
        int size = ((Table) self).size();
        if (self instanceof Root) { // it lists its keys to count them
            frame.run.work(size);
        }
        return (long) size;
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
            throw Errors.noSuchIndex(frame, self, key);
        }
    }

    private static Object setDelegate(Frame frame, Object self, Object[] args) {
        if (!(self instanceof Table table)) {
            throw ScriptError.of("unexpected type " + Type.nameOf(self));
        }
        if (!table.setDelegate(frame.run, args[0] instanceof Table delegate ? delegate : null)) {
            throw ScriptError.of(Root.of(frame).build.version().isAtLeast(V3_2) ? "delegate cycle" : "delagate cycle");
        }
        return self;
    }

    private static ScriptArray collect(Frame frame, Object table, Function<Cursor, Object> item) {
        return collect(frame, table, new ScriptArray(), item);
    }

    private static ScriptArray collect(Frame frame, Object table, ScriptArray items, Function<Cursor, Object> item) {
        for (Cursor slot = new Cursor(); slot.advance(frame, table); ) {
            items.add(frame.run, item.apply(slot));
            frame.run.work(1);
        }
        return items;
    }

    private static Object map(Frame caller, Object self, Object[] args) {
        Frame frame = CallStack.enter(caller, "map");
        ScriptArray results = new ScriptArray();
        frame.held = results;
        try (Pins pins = Pins.of(frame)) {
            return collect(
                    frame,
                    self,
                    results,
                    slot -> pins.hold(Calls.callback(frame, args[0], self, slot.key, slot.value)));
        }
    }

    private static Object filter(Frame caller, Object self, Object[] args) {
        Frame frame = CallStack.enter(caller, "filter");
        Table kept = Root.of(frame).build.newTable();
        frame.held = kept;
        try (Pins pins = Pins.of(frame)) {
            for (Cursor slot = new Cursor(); slot.advance(frame, self); ) {
                if (Values.isTrue(Calls.callback(frame, args[0], self, pins.hold(slot.key), pins.hold(slot.value)))) {
                    rawSet(frame, kept, slot.key, slot.value);
                }
            }
        }
        return kept;
    }
}
