package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A library whose methods count the references that they add to an object or take from it. Those that call back do their
 * own counting, with {@link io.donguri.runtime.Pins}, and those that only make new objects need none.
 */
@SuppressWarnings("EnumOrdinal") // Types index an array, for speed.
public final class CountingLibrary implements Library {
    private static final Map<Library, CountingLibrary> BY_PLAIN = new ConcurrentHashMap<>();

    /** A hook may write where these do, so the hooks that are due come first. */
    private static final Set<String> PRINTING = Set.of("print", "error", "printf");

    /** Runs a method, and counts what it changes. */
    interface Barrier {
        Object around(Implementation method, Frame frame, Object self, Object[] args);
    }

    private final Library plain;
    private final AtomicReferenceArray<@Nullable SlotMap> methods = new AtomicReferenceArray<>(Type.values().length);

    private CountingLibrary(Library plain) {
        this.plain = plain;
    }

    public static Library over(Library plain) {
        return BY_PLAIN.computeIfAbsent(plain, CountingLibrary::new);
    }

    @Override
    public Collection<String> globalNames() {
        return plain.globalNames();
    }

    /** The realm keeps its built-ins. */
    @Override
    public @Nullable Object newGlobal(Root root, String name) {
        Object global = plain.newGlobal(root, name);
        if (global instanceof BuiltinFunction function && PRINTING.contains(name)) {
            return wrap(function, CountingLibrary::afterHooks);
        }
        if (global != null) {
            root.realm.leaveToCollector(global);
        }
        return global;
    }

    @Override
    public SlotMap methodsOf(Type type) {
        SlotMap known = methods.get(type.ordinal());
        return known != null ? known : wrapMethods(type);
    }

    private synchronized SlotMap wrapMethods(Type type) {
        SlotMap wrapped = methods.get(type.ordinal());
        if (wrapped == null) {
            wrapped = new SlotMap();
            wrapped.copySlotsFrom(plain.methodsOf(type));
            for (Object name : wrapped.slotKeys()) {
                Barrier barrier = barrier(type, (String) name);
                if (barrier != null && wrapped.slot(name) instanceof BuiltinFunction method) {
                    wrapped.replaceSlot(name, wrap(method, barrier));
                }
            }
            methods.set(type.ordinal(), wrapped);
        }
        return wrapped;
    }

    private static BuiltinFunction wrap(BuiltinFunction function, Barrier barrier) {
        Implementation plain = function.implementation;
        return new BuiltinFunction(
                function.name,
                function.arity,
                function.masks(),
                (frame, self, args) -> barrier.around(plain, frame, self, args));
    }

    static @Nullable Barrier barrier(Type type, String name) {
        return switch (name) {
            case "append", "push" -> (method, frame, self, args) -> adding(args[0], method, frame, self, args);
            case "insert" -> (method, frame, self, args) -> adding(args[1], method, frame, self, args);
            case "extend" -> CountingLibrary::extend;
            case "resize" -> CountingLibrary::resize;
            case "pop" -> CountingLibrary::pop;
            case "remove" -> CountingLibrary::remove;
            case "clear" -> CountingLibrary::clear;
            case "rawset" -> type == Type.CLASS ? CountingLibrary::changeClass : CountingLibrary::rawSet;
            case "rawdelete" -> CountingLibrary::rawDelete;
            case "setdelegate" -> CountingLibrary::setDelegate;
            case "setattributes", "newmember", "rawnewmember" -> CountingLibrary::changeClass;
            case "setroot" -> CountingLibrary::setRoot;
            default -> null;
        };
    }

    private static Object afterHooks(Implementation method, Frame frame, Object self, Object[] args) {
        Counts.of(frame).settle(frame);
        return method.call(frame, self, args);
    }

    /** For a method that stores the value once, unless it fails. */
    private static Object adding(Object value, Implementation method, Frame frame, Object self, Object[] args) {
        Counts.retain(frame, value);
        try {
            return method.call(frame, self, args);
        } catch (ScriptError error) {
            // A limit may stop the method after it has stored the value.
            if (error.isCatchable()) {
                Counts.release(frame, value);
            }
            throw error;
        }
    }

    private static Object extend(Implementation method, Frame frame, Object self, Object[] args) {
        return growing((ScriptArray) self, method, frame, args);
    }

    /** For a method that may add elements at the end. */
    private static Object growing(ScriptArray array, Implementation method, Frame frame, Object[] args) {
        int before = array.size;
        try {
            return method.call(frame, array, args);
        } finally {
            for (int i = before; i < array.size; i++) {
                Counts.retain(frame, array.items[i]);
            }
        }
    }

    /** The reference cuts an array from the new end to the old one. */
    private static Object resize(Implementation method, Frame frame, Object self, Object[] args) {
        ScriptArray array = (ScriptArray) self;
        ObjectStack cut = new ObjectStack();
        for (long i = array.size - 1L; i >= Math.max(0, ((Number) args[0]).longValue()); i--) {
            cut.accept(array.items[(int) i]);
        }
        Object result = growing(array, method, frame, args);
        releaseAll(frame, cut);
        return result;
    }

    private static Object pop(Implementation method, Frame frame, Object self, Object[] args) {
        Object removed = method.call(frame, self, args);
        Counts.release(frame, removed);
        return removed;
    }

    /** Its result is not what the array held, if that was a weak reference. */
    private static Object remove(Implementation method, Frame frame, Object self, Object[] args) {
        Object removed = ((ScriptArray) self).at(((Number) args[0]).longValue());
        Object result = method.call(frame, self, args);
        Counts.release(frame, removed);
        return result;
    }

    private static Object clear(Implementation method, Frame frame, Object self, Object[] args) {
        ObjectStack held = new ObjectStack();
        if (self instanceof Table table) {
            References.listSlots(table, held);
        } else if (self instanceof ScriptArray array) {
            References.list(array, held);
        }
        Object result = method.call(frame, self, args);
        held.reverseFrom(0);
        releaseAll(frame, held);
        return result;
    }

    private static void releaseAll(Frame frame, ObjectStack objects) {
        while (!objects.isEmpty()) {
            Counts.release(frame, objects.pop());
        }
    }

    private static Object rawSet(Implementation method, Frame frame, Object self, Object[] args) {
        Object old = ((SlotMap) self).slot(args[0]);
        Implementation addingValue = (inner, map, pair) -> adding(pair[1], method, inner, map, pair);
        Object result =
                old == null ? adding(args[0], addingValue, frame, self, args) : addingValue.call(frame, self, args);
        Counts.release(frame, old);
        return result;
    }

    private static Object rawDelete(Implementation method, Frame frame, Object self, Object[] args) {
        Object old = ((Table) self).slot(args[0]);
        Object result = method.call(frame, self, args);
        Stores.releaseSlot(frame, args[0], old);
        return result;
    }

    private static Object setDelegate(Implementation method, Frame frame, Object self, Object[] args) {
        Table old = self instanceof Table table ? table.delegate() : null;
        Object result =
                args[0] instanceof Table ? adding(args[0], method, frame, self, args) : method.call(frame, self, args);
        Counts.release(frame, old);
        return result;
    }

    private static Object changeClass(Implementation method, Frame frame, Object self, Object[] args) {
        try {
            return method.call(frame, self, args);
        } finally {
            Counts.of(frame).noteChange((ClassObject) self);
        }
    }

    private static Object setRoot(Implementation method, Frame frame, Object self, Object[] args) {
        frame.realm().leaveToCollector(args[0]);
        return method.call(frame, self, args);
    }
}
