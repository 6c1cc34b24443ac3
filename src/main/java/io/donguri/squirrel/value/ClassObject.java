package io.donguri.squirrel.value;

import io.donguri.interop.NativeType;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A class. It starts as a copy of its base, and its fields are fixed once it has an instance. */
@SuppressWarnings("EnumOrdinal") // Metamethods index an array, for speed.
public final class ClassObject extends ScriptObject {
    private static final String CONSTRUCTOR = "constructor";

    /** The members that instances read but do not hold: functions and statics. */
    public final SlotMap methods = new SlotMap();

    /** The default value of each field. */
    public final SlotMap fields = new SlotMap();

    public final @Nullable ClassObject base;

    /** The host's native class that this is or extends, if any. */
    public @Nullable NativeType nativeType;

    /** The name under which the library declares this very class, if it does. */
    public @Nullable String builtinName;

    public @Nullable Object constructor;
    public Object attributes = Nil.NULL;

    private final @Nullable Object[] metamethods;
    private final SlotMap memberAttributes = new SlotMap();

    /** With {@code tables=hashed}, a table of the members' names. The reference keeps fields and methods in one. */
    private @Nullable Table memberOrder;

    /** Null until the class is locked. */
    private @Nullable Shape instanceShape;

    public ClassObject(@Nullable ClassObject base) {
        this.base = base;
        this.metamethods = base == null ? new Object[Metamethod.COUNT] : base.metamethods.clone();
        if (base != null) {
            methods.copySlotsFrom(base.methods);
            fields.copySlotsFrom(base.fields);
            memberAttributes.copySlotsFrom(base.memberAttributes);
            constructor = base.constructor;
            nativeType = base.nativeType;
        }
    }

    /** A {@code class} declaration, before its members. */
    public static ClassObject declare(Frame frame, @Nullable Object base, Object attributes) {
        if (base != null && !(base instanceof ClassObject)) {
            throw ScriptError.of("trying to inherit from a " + Type.nameOf(base));
        }
        ClassObject declared = new ClassObject((ClassObject) base);
        frame.run.workIfMany(declared.fields.slotCount() + declared.methods.slotCount());
        Build build = Root.of(frame).build;
        if (build.profile().hashedTables()) {
            declared.memberOrder = base == null ? build.newTable() : ((ClassObject) base).orderForSubclass(build);
        }
        Object inherited = declared.metamethod(Metamethod.INHERITED);
        if (inherited != null) {
            Metamethod.INHERITED.invoke(frame, inherited, declared, attributes);
        }
        declared.attributes = attributes;
        return declared;
    }

    private Table orderForSubclass(Build build) {
        if (memberOrder != null) {
            return memberOrder.copy();
        }
        Table order = build.newTable();
        for (Object key : keys()) {
            order.put(key, Nil.NULL);
        }
        return order.copy();
    }

    /** A member of a declaration, or {@code newmember}. */
    public void declareMember(Frame frame, Object key, Object value, Object attributes, boolean isStatic) {
        Object hook = metamethod(Metamethod.NEWMEMBER);

        if (hook == null || Metamethod.NEWMEMBER.invoke(frame, hook, this, key, value, attributes, isStatic) == null) {
            addMember(frame, key, value, attributes, isStatic);
        }
    }

    /** Adds or replaces a member without asking {@code _newmember}. */
    public void addMember(Frame frame, Object key, Object value, Object attributes, boolean isStatic) {
        Object checkedKey = Assignments.checkKey(frame, key);
        checkRoomFor(frame, checkedKey);
        if ((isLocked() && Root.isV2(frame)) || !define(checkedKey, value, isStatic)) {
            throw ScriptError.of("trying to modify a class that has already been instantiated");
        }
        if (attributes != Nil.NULL) {
            setAttributes(checkedKey, attributes);
        }
    }

    /** False if the member would be a field and the class is locked. */
    public boolean define(Object key, Object value, boolean isStatic) {
        boolean isFunction = Values.isFunction(value);
        if (isLocked() && !isFunction && !isStatic) {
            return false;
        }
        Metamethod metamethod = isFunction ? Metamethod.named(key) : null;
        if (fields.slot(key) != null || !(isFunction || isStatic)) {
            methods.removeSlot(key);
            fields.putSlot(key, value);
        } else if (metamethod != null) {
            metamethods[metamethod.ordinal()] = value;
        } else {
            Object method = base != null && value instanceof Closure closure ? closure.withBase(base) : value;
            methods.putSlot(key, method);
            if (key.equals(CONSTRUCTOR)) {
                constructor = isFunction ? method : null;
            }
        }
        if (memberOrder != null && find(key) != null) {
            memberOrder.put(key, Nil.NULL);
        }
        return true;
    }

    /** A field's default, a function or a static, as stored. */
    public @Nullable Object find(Object key) {
        Object method = methods.slot(key);
        return method != null ? method : fields.slot(key);
    }

    /** Whether the method of that name came with the language, in this class or a base. */
    public boolean hasBuiltIn(String name) {
        Object method = methods.slot(name);
        for (ClassObject link = this; method instanceof BuiltinFunction && link != null; link = link.base) {
            if (link.builtinName != null) {
                return method == link.methods.slot(name);
            }
        }
        return false;
    }

    public List<Object> keys() {
        if (memberOrder != null) {
            return memberOrder.keys();
        }
        List<Object> keys = fields.slotKeys();
        keys.addAll(methods.slotKeys());
        return keys;
    }

    /** With {@code tables=hashed}, the table whose keys are the members, in the order that {@code foreach} follows. */
    @Nullable
    Table memberOrder() {
        return memberOrder;
    }

    /** Gives each key and value that the class holds, its base included. */
    public void forEachValue(Consumer<@Nullable Object> action) {
        action.accept(attributes);
        for (SlotMap members : List.of(fields, methods, memberAttributes)) {
            for (Object key : members.slotKeys()) {
                action.accept(key);
                action.accept(members.slot(key));
            }
        }
        for (Object metamethod : metamethods) {
            action.accept(metamethod);
        }
        action.accept(constructor);
        action.accept(base);
    }

    /** Null if there is no such member. */
    public @Nullable Object attributesOf(Object key) {
        Object found = memberAttributes.slot(key);
        return found == null && find(key) != null ? Nil.NULL : found;
    }

    /** Does nothing if there is no such member. */
    public void setAttributes(Object key, Object value) {
        if (find(key) != null) {
            memberAttributes.putSlot(key, value);
        }
    }

    /** Whether an instance may have members beyond its fields and this class's methods. */
    boolean answersForAbsent() {
        return nativeType != null || metamethod(Metamethod.GET) != null;
    }

    public @Nullable Object metamethod(Metamethod metamethod) {
        return metamethods[metamethod.ordinal()];
    }

    public void checkRoomFor(Frame frame, Object key) {
        frame.run.checkTableSize(fields, key);
        frame.run.checkTableSize(methods, key);
    }

    private boolean isLocked() {
        return instanceShape != null;
    }

    public boolean extendsOrIs(Run run, ClassObject other) {
        ClassObject link = this;
        int links = 0;
        for (; link != null && link != other; links++) {
            link = link.base;
        }
        run.workIfMany(links);
        return link != null;
    }

    /** For a class that a script may have given any number of fields. */
    public Instance instantiate(Run run) {
        run.workIfMany(fields.slotCount());
        return instantiate();
    }

    /** Runs no constructor. */
    public Instance instantiate() {
        Shape shape = instanceShape;
        if (shape == null) {
            shape = lock();
        }
        return new Instance(this, shape, Arrays.copyOf(fields.values, shape.size()));
    }

    private Shape lock() {
        for (ClassObject link = this; link != null && !link.isLocked(); link = link.base) {
            link.instanceShape = link.fields.sharedShape();
            // Only a shared shape remembers the names that it lacks.
            link.methods.sharedShape();
        }
        return fields.shape();
    }
}
