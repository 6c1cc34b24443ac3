package io.donguri.tjs2;

import io.donguri.interop.Arity;
import io.donguri.interop.Guest;
import io.donguri.interop.NativeType;
import io.donguri.interop.Peers;
import io.donguri.interop.Property;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.tjs2.library.StandardLibrary;
import io.donguri.tjs2.value.BuiltinClass;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.BuiltinProperty;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Errors;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Instance;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** TJS2's side of the bridge to Java. */
public final class Tjs2Guest implements Guest {
    public static final Tjs2Guest INSTANCE = new Tjs2Guest(Tjs2Language.INSTANCE);

    private final Tjs2Language language;

    public Tjs2Guest(Tjs2Language language) {
        this.language = language;
    }

    @Override
    public Language language() {
        return language;
    }

    /** Most functions come with a context, which a plain call would keep. */
    @Override
    public Object withThis(Object function, Object self) {
        return self instanceof Nil ? function : Values.bind(function, Values.toObject(self));
    }

    /** A missing argument is void, so a function can be called with any number; but it expects all that it names. */
    @Override
    public @Nullable Arity arityOf(Object value) {
        if (!(Values.asObject(value) instanceof FunctionObject function)) {
            return null;
        }
        int declared = function.code.tree.parameterCount();
        return new Arity(declared, declared, function.code.readsAllArguments(), true);
    }

    @Override
    public boolean isBuiltIn(Object holder, String name) {
        TjsObject object = Values.asObject(holder);
        if (object instanceof Global global) {
            return !global.realm.isDefined(name);
        }
        BuiltinFunction method = object == null ? null : object.nativeMethod(name);
        return method != null && !(method.body instanceof HostBody);
    }

    @Override
    public boolean hasProperties() {
        return true;
    }

    @Override
    public boolean isProperty(Object value) {
        return Values.asObject(value) instanceof io.donguri.tjs2.value.Property property && property.isValid();
    }

    @Override
    public boolean isProperty(ScriptObject holder, Object key) {
        TjsObject object = Values.asObject(holder);
        Object member = object != null && key instanceof String name ? object.member(name) : null;
        return member != null && isProperty(member);
    }

    @Override
    public Object getProperty(Frame frame, ScriptObject property) {
        return Members.dereference(frame, property);
    }

    @Override
    public void setProperty(Frame frame, ScriptObject property, Object value) {
        Members.assignThrough(frame, property, value);
    }

    @Override
    @SuppressWarnings("JavaUtilDate") // It is the date that workflow engines store.
    public @Nullable Object plainForm(Frame frame, ScriptObject value) {
        TjsObject object = Values.asObject(value);
        BuiltinFunction getTime = object instanceof Instance ? object.nativeMethod("getTime") : null;
        if (object == null || getTime == null || getTime.body instanceof HostBody) {
            return bytesOf(value);
        }
        return new Date(Values.toInteger(getTime.call(frame, object, Values.NO_ARGUMENTS)));
    }

    @Override
    public @Nullable Object cast(Frame frame, Object value, Wanted wanted) {
        boolean isNumeric = !Values.isObject(value) && !(value instanceof Octet);
        return switch (wanted) {
            case INTEGER -> isNumeric ? (Object) Values.toInteger(value) : null;
            case NUMBER -> isNumeric ? (Object) Values.toReal(value) : null;
            case STRING -> value instanceof Octet ? null : Values.toText(frame, value);
            case BOOLEAN -> Values.isTrue(value);
            default -> null;
        };
    }

    @Override
    public boolean isTable(ScriptObject value) {
        return Values.asObject(value) instanceof Dictionary;
    }

    @Override
    public boolean holdsOnlyMembers(ScriptObject value) {
        return !Values.toObject(value).hasState();
    }

    /** An octet may be a literal of a compiled script. */
    @Override
    public boolean isShared(ScriptObject value) {
        return value instanceof Octet;
    }

    @Override
    public Collection<Object> visibleNames(Frame frame, Object holder) {
        TjsObject object = Values.asObject(holder);
        if (object == null) {
            return List.of();
        }
        return object instanceof Global ? object.slotKeys() : List.copyOf(object.names());
    }

    @Override
    public Object newArray(Frame frame, Object[] items) {
        return StandardLibrary.INSTANCE.newArray(items);
    }

    @Override
    public Object newTable(Frame frame) {
        return new Dictionary();
    }

    /** No script can name a member "", but data can have one. */
    @Override
    public void putEntry(Frame frame, Object table, String name, Object value) {
        frame.run.checkTableSize((Dictionary) table, name);
        ((Dictionary) table).define(name, value);
    }

    @Override
    public Object newBytes(Frame frame, byte[] bytes) {
        return new Octet(bytes);
    }

    @Override
    public byte @Nullable [] bytesOf(Object value) {
        return value instanceof Octet octet ? octet.toByteArray() : null;
    }

    @Override
    public ScriptObject newFunction(String name, Code code) {
        return (ScriptObject) new BuiltinFunction(name, 0, body(code)).in(null);
    }

    @Override
    public ScriptObject newClass(Realm realm, NativeType type, @Nullable ScriptObject parent) {
        ClassDefinition.Builder builder = ClassDefinition.named(type.name).state(Peers::new);
        for (NativeType base = type.parent(); base != null; base = base.parent()) {
            builder.derivedFrom(base.name);
        }
        builder.method(type.name, 0, (frame, self, arguments) -> {
            type.construct(frame, self, arguments);
            return Nil.VOID;
        });
        builder.method("finalize", 0, (frame, self, arguments) -> Nil.VOID);
        type.instanceMembers.methods().forEach((name, method) -> builder.method(name, 0, body(method::call)));
        type.staticMembers.methods().forEach((name, method) -> builder.staticMethod(name, 0, body(method::call)));
        type.instanceMembers
                .properties()
                .forEach((name, property) -> builder.property(name, property::get, setter(property)));
        type.staticMembers
                .properties()
                .forEach((name, property) -> builder.staticProperty(name, property::get, setter(property)));
        return new BuiltinClass(builder.build(), realm);
    }

    private static BuiltinFunction.Body body(Code code) {
        return new HostBody(code);
    }

    /** Its class tells the host's functions from the language's own. */
    private record HostBody(Code code) implements BuiltinFunction.Body {
        @Override
        public Object call(Frame frame, TjsObject self, Object[] arguments) {
            return code.call(frame, self.asThis(), arguments);
        }
    }

    private static BuiltinProperty.@Nullable Setter setter(Property property) {
        return property.isWritable() ? property::set : null;
    }

    @Override
    public ScriptObject newInstance(ScriptObject nativeClass) {
        return ((BuiltinClass) nativeClass).newPristineInstance();
    }

    @Override
    public @Nullable Peers peersOf(Object value) {
        TjsObject object = Values.asObject(value);
        return object == null ? null : object.state(Peers.class);
    }

    @Override
    public boolean ignoresExtraArguments() {
        return true;
    }

    @Override
    public ScriptError wrongArgumentCount() {
        return Errors.tooFewArguments();
    }

    @Override
    public ScriptError wrongArgument(int index, Object value, Wanted wanted) {
        return Errors.cannotConvert(
                value,
                switch (wanted) {
                    case INTEGER, BOOLEAN -> "an integer";
                    case NUMBER -> "a number";
                    case STRING -> "a string";
                    case ARRAY -> "the array that is wanted";
                    case TABLE -> "the dictionary that is wanted";
                    case FUNCTION -> "a function";
                    case OBJECT -> "the class that is wanted";
                });
    }
}
