package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Coroutine;
import io.donguri.squirrel.value.CountedCell;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.WeakRef;

/** Which objects each kind of object keeps alive, in the order in which the reference lets go of them. */
final class References {
    private References() {}

    /** A weak reference belongs to its target, and all realms share the built-in functions. Neither holds anything. */
    static boolean isCountable(ScriptObject object) {
        return !(object instanceof WeakRef || (object instanceof BuiltinFunction function && !function.isBound()));
    }

    /** The references that the object has now. */
    static void list(ScriptObject object, ObjectStack out) {
        if (object instanceof Instance instance) {
            out.push(instance.type);
            list(instance.values, instance.values.length, out);
        } else if (object instanceof ScriptArray array) {
            list(array.items, array.size, out);
        } else if (object instanceof Table table) {
            out.accept(table.delegate());
            listSlots(table, out);
        } else if (object instanceof Closure closure) {
            list(closure.captured, closure.captured.length, out);
            list(closure.defaults, closure.defaults.length, out);
            out.accept(closure.base);
        } else if (object instanceof CountedCell cell) {
            out.accept(cell.value);
        } else if (object instanceof ClassObject type) {
            type.forEachValue(out);
        } else if (object instanceof Generator generator) {
            Frame waiting = generator.waitingFrame();
            if (waiting != null) {
                listFrame(waiting, out);
            }
        } else if (object instanceof Coroutine thread) {
            out.accept(thread.function());
            for (Frame frame = thread.top(); frame != null; frame = frame.caller) {
                listFrame(frame, out);
            }
        }
    }

    /** The references that the object's targets have in their counts. */
    static void listCounted(ScriptObject object, Tally tally, ObjectStack out) {
        ScriptObject[] shadow = tally.shadow;
        if (shadow == null) {
            list(object, out);
        } else {
            list(shadow, shadow.length, out);
        }
    }

    static void listSlots(SlotMap map, ObjectStack out) {
        Shape shape = map.shape();
        for (int i = shape.next(0); i >= 0; i = shape.next(i + 1)) {
            out.accept(map.values[i]);
            out.accept(shape.keyAt(i));
        }
    }

    /** The slots that the resumable form adds hold only values that are on their way, and are not counted. */
    private static void listFrame(Frame frame, ObjectStack out) {
        if (frame.function instanceof Closure function) {
            out.accept(frame.self);
            list(frame.slots, function.code.tree.slotCount(), out);
            out.push(function);
        }
    }

    private static void list(Object[] values, int count, ObjectStack out) {
        for (int i = 0; i < count; i++) {
            out.accept(values[i]);
        }
    }
}
