package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anything with members. There are no prototypes: all members lie in the object's own slots.
 *
 * <p>The methods come in three layers. {@link #member}, {@link #define} and {@link #remove} touch the slots and run no
 * script code. {@link #lookUp}, {@link #assign} and {@link #delete} add what each kind of object does for a key, such
 * as indexes, base classes and {@code missing}. {@link Members} builds the language's operators on those.
 *
 * <p>Inline caches read the slots of any object directly. That is safe because whatever is special concerns absent
 * members or lies in a {@link Bound}, and because an invalidated object has no slots.
 */
public abstract class TjsObject extends SlotMap {
    /** What an assignment may do. */
    public enum Write {
        /** To a bare name: the member must exist. */
        EXISTING,
        CREATE,
        /** With {@code &} or {@code var}: replaces a property rather than calling its setter. */
        RAW
    }

    /** Whether the object, unpaired, is its own context rather than having none. */
    public final boolean isOwnContext;

    @Nullable
    Lineage lineage;

    private Life life = Life.VALID;
    /** Whether anything is asked about absent members: one of the next two. */
    private boolean hasFallback;

    private boolean hasNativeFallbacks;
    private boolean callsMissing;
    private boolean insideMissing;

    private enum Life {
        VALID,
        FINALIZING,
        INVALID
    }

    TjsObject(boolean isOwnContext) {
        this.isOwnContext = isOwnContext;
    }

    TjsObject(Shape shape, Object[] values) {
        super(shape, values);
        this.isOwnContext = true;
    }

    /** This object as a value with the given context. */
    public Object in(@Nullable TjsObject context) {
        return context == (isOwnContext ? this : null) ? this : new Bound(this, context);
    }

    /** What {@code this} gives while the object is the context. */
    public Object asThis() {
        return in(this);
    }

    /** What {@code &object.name} gives, without {@code missing} or base classes. */
    public @Nullable Object member(String name) {
        Object stored = slot(name);
        return stored == null ? null : Bound.resolve(stored, this);
    }

    /** The function in that member, if it came from a built-in or native class and no script has replaced it. */
    public final @Nullable BuiltinFunction nativeMethod(String name) {
        return slot(name) instanceof Bound bound
                        && bound.object instanceof BuiltinFunction function
                        && (bound.boundToHolder || this instanceof BuiltinClass)
                ? function
                : null;
    }

    public void define(String name, Object value) {
        beforeChange();
        putSlot(name, value);
    }

    public boolean remove(String name) {
        if (slot(name) == null) {
            return false;
        }
        beforeChange();
        removeSlot(name);
        return true;
    }

    public void clear() {
        beforeChange();
        clearSlots();
    }

    /** A snapshot, in the order of definition. */
    public List<String> names() {
        return strings(slotKeys());
    }

    static List<String> strings(List<Object> keys) {
        List<String> names = new ArrayList<>(keys.size());
        for (Object key : keys) {
            names.add(key.toString());
        }
        return names;
    }

    /** For the objects that share their slots or derive something from them. Inline caches never write to these. */
    void beforeChange() {}

    /** The form of a key that {@link #lookUp}, {@link #assign} and {@link #delete} take. */
    Object key(Object value) {
        String name = value instanceof Long index ? Integer.toString(index.intValue()) : Values.toText(value);
        if (name.isEmpty()) {
            throw ScriptError.of("a member's name cannot be empty");
        }
        return name;
    }

    /** The member, with no getter run; null if there is none. */
    @Nullable
    Object lookUp(Frame frame, Object key) {
        Object value = member((String) key);
        if (value != null) {
            return value;
        }
        requireValid();
        value = callsMissing ? askMissing(frame, false, key, Nil.VOID) : null;
        return value == null && hasNativeFallbacks ? NativeFallbacks.get(frame, this, (String) key) : value;
    }

    /** False if the member does not exist and may not be created. */
    boolean assign(Frame frame, Object key, Object value, TjsObject context, Write mode) {
        String name = (String) key;
        Object old = member(name);
        if (old == null) {
            requireValid();
            if (callsMissing && askMissing(frame, true, key, value) != null) {
                return true;
            }
            if (hasNativeFallbacks && mode != Write.RAW && NativeFallbacks.set(frame, this, name, value)) {
                return true;
            }
            if (mode == Write.EXISTING) {
                return false;
            }
            frame.run.checkTableSize(this, name);
        } else if (mode != Write.RAW && Property.write(frame, old, value, context)) {
            return true;
        }
        define(name, value);
        return true;
    }

    boolean delete(Frame frame, Object key) {
        return remove((String) key);
    }

    /** Whether a member that does not exist reads as void. */
    boolean defaultsToVoid(Object key) {
        return false;
    }

    /** The value of the member, through its getter; null if there is none. */
    public final @Nullable Object find(Frame frame, String name) {
        Object member = lookUp(frame, key(name));
        return member == null ? null : Property.read(frame, member, this);
    }

    public final Object get(Frame frame, String name) {
        return Members.get(frame, asThis(), name);
    }

    public final void set(Frame frame, String name, Object value) {
        Members.set(frame, asThis(), name, value, Write.CREATE);
    }

    /** Calls a method on behalf of a built-in, which counts as a re-entry. */
    public final Object invoke(Frame frame, String name, Object... arguments) {
        return Values.call(frame, Members.method(frame, asThis(), name), this, arguments);
    }

    public boolean isCallable() {
        return false;
    }

    public Object call(Frame caller, TjsObject self, Object[] arguments) {
        requireValid();
        throw Errors.notCallable(this);
    }

    public Object construct(Frame caller, Object[] arguments) {
        requireValid();
        throw ScriptError.of("what follows 'new' is not a class");
    }

    public final void enableMissing() {
        beforeChange();
        callsMissing = true;
        hasFallback = true;
    }

    final void enableNativeFallbacks() {
        hasNativeFallbacks = true;
        hasFallback = true;
    }

    /** Whether a member that the slots lack is simply absent, with no error or handler to consider. */
    @Pure
    public final boolean isOrdinary() {
        return !hasFallback && life != Life.INVALID;
    }

    /** Null if the handler declines. A handler's own misses on this object do not call it again. */
    private @Nullable Object askMissing(Frame frame, boolean isWrite, Object name, Object value) {
        Object handler = insideMissing ? null : member("missing");
        if (handler == null) {
            return null;
        }
        Property.Cell cell = new Property.Cell(value);
        insideMissing = true;
        try {
            Object[] arguments = {Values.bool(isWrite), name, cell.in(null)};
            Object handled = Members.callIfCallable(frame, handler, this, arguments);
            return handled != null && Values.toInt(handled) != 0 ? cell.value : null;
        } finally {
            insideMissing = false;
        }
    }

    @Pure
    public final boolean isValid() {
        return life != Life.INVALID;
    }

    public final void requireValid() {
        if (life == Life.INVALID) {
            throw Errors.invalidated();
        }
    }

    /** False if the object was invalid already. If {@code finalize} throws, the object stays valid. */
    public boolean invalidate(Frame frame) {
        if (life != Life.VALID) {
            return life == Life.FINALIZING;
        }
        life = Life.FINALIZING;
        try {
            dispose(frame);
            life = Life.INVALID;
        } finally {
            if (life == Life.FINALIZING) {
                life = Life.VALID;
            }
        }
        return true;
    }

    void dispose(Frame frame) {
        clear();
    }

    /** In the order in which they ran. */
    public final List<String> classNames() {
        List<String> names = new ArrayList<>();
        for (Lineage link = lineage; link != null; link = link.earlier()) {
            names.add(link.className());
        }
        Collections.reverse(names);
        return names;
    }

    boolean isInstance(String className) {
        for (Lineage link = lineage; link != null; link = link.earlier()) {
            if (link.className().equals(className)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a built-in or native class keeps anything for this object outside its members. */
    public final boolean hasState() {
        for (Lineage link = lineage; link != null; link = link.earlier()) {
            if (link.state() != null) {
                return true;
            }
        }
        return false;
    }

    /** What a built-in class keeps for this object. An array or a dictionary is its own state. */
    public final <T> @Nullable T state(Class<T> type) {
        if (type.isInstance(this)) {
            return type.cast(this);
        }
        T first = null;
        for (Lineage link = lineage; link != null; link = link.earlier()) {
            if (type.isInstance(link.state())) {
                first = type.cast(link.state());
            }
        }
        return first;
    }
}
