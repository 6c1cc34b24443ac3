package io.donguri.squirrel;

import io.donguri.interop.Arity;
import io.donguri.interop.Guest;
import io.donguri.interop.Guest.Wanted;
import io.donguri.interop.NativeType;
import io.donguri.interop.Overloads;
import io.donguri.interop.Peers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import io.donguri.squirrel.library.StandardLibrary;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.syntax.Keywords;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Coroutine;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Metamethod;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Squirrel's side of the bridge to Java. */
public final class SquirrelGuest implements Guest, Guest.Coroutines {
    private static final SquirrelGuest V3 = new SquirrelGuest(SquirrelLanguage.V3);
    private static final SquirrelGuest V2 = new SquirrelGuest(SquirrelLanguage.V2);

    /** One for each build that has been asked for. There are only so many. */
    private static final Map<String, SquirrelGuest> OTHERS = new ConcurrentHashMap<>();

    private final SquirrelLanguage language;

    private SquirrelGuest(SquirrelLanguage language) {
        this.language = language;
    }

    public static SquirrelGuest of(Dialect dialect, Profile profile) {
        if (profile.equals(Profile.DEFAULT)) {
            return dialect == Dialect.V2 ? V2 : V3;
        }
        String key = dialect + " " + profile;
        if (!OTHERS.containsKey(key)) {
            OTHERS.putIfAbsent(key, new SquirrelGuest(new SquirrelLanguage(Build.of(dialect, profile))));
        }
        return Objects.requireNonNull(OTHERS.get(key));
    }

    @Override
    public Language language() {
        return language;
    }

    @Override
    public boolean hasCoroutines() {
        return true;
    }

    @Override
    public Coroutines coroutines() {
        return this;
    }

    @Override
    public @Nullable Object resume(Frame frame, ScriptObject value) {
        Generator generator = (Generator) value;
        if (generator.isDead()) {
            return null;
        }
        frame.run.reenter();
        try {
            Object yielded = generator.resume(frame);
            return generator.isDead() ? null : yielded;
        } finally {
            frame.run.leave();
        }
    }

    @Override
    public Object start(Frame frame, ScriptObject thread, Object[] arguments) {
        return ((Coroutine) thread).call(frame, arguments);
    }

    @Override
    public Object wakeUp(Frame frame, ScriptObject thread, Object value) {
        return ((Coroutine) thread).wakeUp(frame, value);
    }

    @Override
    public boolean isSuspended(ScriptObject thread) {
        return ((Coroutine) thread).top() != null;
    }

    @Override
    public Frame newestFrame(ScriptObject thread) {
        return Objects.requireNonNull(((Coroutine) thread).top());
    }

    @Override
    public ScriptObject newThreadForHost(Frame frame, Object function) {
        return Coroutine.forHost(Root.of(frame), function);
    }

    @Override
    public boolean maySuspendForHost(Frame frame) {
        return Coroutine.maySuspendForHost(frame);
    }

    @Override
    public Object suspendForHost(Frame frame, Object handedOut) {
        return Coroutine.suspendForHost(frame, handedOut);
    }

    @Override
    public Object suspend(Frame frame, Object handedOut) {
        return Coroutine.suspend(frame, handedOut);
    }

    @Override
    public @Nullable Arity arityOf(Object function) {
        if (function instanceof Closure closure) {
            int declared = closure.code.tree.parameterCount();
            return new Arity(declared - closure.defaults.length, declared, closure.code.outline.varargs(), false);
        }
        if (function instanceof BuiltinFunction builtIn && builtIn.arity != 0) {
            int declared = Math.abs(builtIn.arity) - 1;
            return new Arity(declared, declared, builtIn.arity < 0, false);
        }
        return null;
    }

    @Override
    public boolean isBuiltIn(Object holder, String name) {
        if (holder instanceof Table table) {
            for (Table link = table; link != null; link = link.delegate()) {
                if (link.has(name)) {
                    return link instanceof Root root && !root.realm.isDefined(name);
                }
            }
            return false;
        }
        ClassObject type = holder instanceof Instance instance
                ? instance.type
                : holder instanceof ClassObject itself ? itself : null;
        return type != null && type.hasBuiltIn(name);
    }

    @Override
    public boolean mayFollowDot(String word) {
        return !Keywords.contains(word);
    }

    @Override
    public @Nullable Object cast(Frame frame, Object value, Wanted wanted) {
        Object number = value instanceof StandIn standIn ? standIn.truncated() : value;
        if (value instanceof Boolean flag && this == V3 && wanted == Wanted.INTEGER) {
            return flag ? 1L : 0L;
        }
        return switch (wanted) {
            case INTEGER -> Values.isNumber(number) ? (Object) ((Number) number).longValue() : null;
            case NUMBER -> Values.isNumber(number) ? (Object) ((Number) StandIn.plain(value)).doubleValue() : null;
            case STRING -> Values.toText(frame, value);
            case BOOLEAN -> Values.isTrue(value);
            default -> null;
        };
    }

    @Override
    public boolean isTable(ScriptObject value) {
        return value instanceof Table;
    }

    @Override
    public boolean holdsOnlyMembers(ScriptObject value) {
        return !(value instanceof Instance instance) || (instance.payload == null && instance.type.nativeType == null);
    }

    @Override
    public boolean describesItself(ScriptObject value) {
        return Metamethod.TOSTRING.of(value) != null;
    }

    /** The built-in methods are, and nothing tells them from other native functions. */
    @Override
    public boolean isShared(ScriptObject value) {
        return value instanceof BuiltinFunction;
    }

    @Override
    public Collection<Object> visibleNames(Frame frame, Object holder) {
        List<Object> names = new ArrayList<>(
                Root.of(frame).library.methodsOf(Type.of(holder)).slotKeys());
        if (holder instanceof Table table) {
            // Not keys(), which for a root would list the host's Bindings.
            for (Table link = table; link != null; link = link.delegate()) {
                names.addAll(link.slotKeys());
            }
        } else if (holder instanceof Instance instance) {
            addMembers(names, instance.type);
        } else if (holder instanceof ClassObject type) {
            addMembers(names, type);
        }
        return names;
    }

    private static void addMembers(List<Object> names, ClassObject type) {
        names.addAll(type.keys());
        if (type.nativeType != null) {
            names.addAll(type.nativeType.instanceMembers.properties().keySet());
            names.addAll(type.nativeType.staticMembers.properties().keySet());
        }
    }

    @Override
    public Object newArray(Frame frame, Object[] items) {
        return new ScriptArray(items);
    }

    @Override
    public Object newTable(Frame frame) {
        return Root.of(frame).build.newTable();
    }

    @Override
    public void putEntry(Frame frame, Object table, String name, Object value) {
        frame.run.checkTableSize((Table) table, name);
        ((Table) table).put(name, value);
    }

    @Override
    public Object newBytes(Frame frame, byte[] bytes) {
        return StandardLibrary.newBlob(Root.of(frame), bytes);
    }

    @Override
    public byte @Nullable [] bytesOf(Object value) {
        return value instanceof Instance instance && instance.payload instanceof Blob blob
                ? Arrays.copyOf(blob.bytes(), (int) blob.length())
                : null;
    }

    @Override
    public ScriptObject newFunction(String name, Code code) {
        return function(name, code);
    }

    @Override
    public ScriptObject newClass(Realm realm, NativeType type, @Nullable ScriptObject parent) {
        ClassObject made = new ClassObject((ClassObject) parent);
        made.nativeType = type;
        Code constructor = (frame, self, arguments) -> {
            type.construct(frame, self, arguments);
            return Nil.NULL;
        };
        define(made, "constructor", constructor);
        if (type.hasConstructorNamed(Metamethod.CLONED.key)) {
            define(made, Metamethod.CLONED.key, constructor);
        }
        for (Map<String, Overloads> methods : List.of(type.staticMembers.methods(), type.instanceMembers.methods())) {
            methods.forEach((name, method) -> define(made, name, method::call));
        }
        return made;
    }

    private static void define(ClassObject type, String name, Code code) {
        type.define(name, function(name, code), false);
    }

    private static BuiltinFunction function(String name, Code code) {
        return new BuiltinFunction(name, code::call);
    }

    @Override
    public ScriptObject newInstance(ScriptObject nativeClass) {
        return ((ClassObject) nativeClass).instantiate();
    }

    @Override
    public @Nullable Peers peersOf(Object value) {
        if (!(value instanceof Instance instance) || instance.type.nativeType == null) {
            return null;
        }
        if (instance.payload == null) {
            instance.payload = new Peers();
        }
        return instance.payload instanceof Peers peers ? peers : null;
    }

    @Override
    public boolean ignoresExtraArguments() {
        return false;
    }

    @Override
    public ScriptError wrongArgumentCount() {
        return Errors.wrongArgumentCount();
    }

    @Override
    public ScriptError wrongArgument(int index, Object value, Wanted wanted) {
        int mask = switch (wanted) {
            case INTEGER -> Type.INTEGER.bit;
            case NUMBER -> Type.INTEGER.bit | Type.FLOAT.bit;
            case STRING -> Type.STRING.bit;
            case BOOLEAN -> Type.BOOL.bit;
            case ARRAY -> Type.ARRAY.bit;
            case TABLE -> Type.TABLE.bit;
            case FUNCTION -> Type.CLOSURE.bit;
            case OBJECT -> Type.USERDATA.bit | Type.INSTANCE.bit;
        };
        return Errors.wrongArgumentType(index + 1, value, mask);
    }
}
