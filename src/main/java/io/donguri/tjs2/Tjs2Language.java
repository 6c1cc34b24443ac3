package io.donguri.tjs2;

import io.donguri.parsing.model.Analyzable;
import io.donguri.parsing.model.ScriptDialect;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Program;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.StandIn;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.library.Platform;
import io.donguri.tjs2.library.StandardLibrary;
import io.donguri.tjs2.syntax.Analysis;
import io.donguri.tjs2.syntax.ScriptCompiler;
import io.donguri.tjs2.syntax.ScriptCompiler.Mode;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.BuiltinClass;
import io.donguri.tjs2.value.CallDepth;
import io.donguri.tjs2.value.ClassObject;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * TJS2 as the engine sees it. This class only adapts; the language is in four packages, each above the next.
 *
 * <ul>
 *   <li>{@code library} has the built-in classes. A realm makes each on first use, so an idle engine holds none.
 *   <li>{@code syntax} turns text into a tree, beginning at {@link ScriptCompiler}.
 *   <li>{@code tree} has the nodes. Each handles its common case, and leaves the others to {@code value}.
 *   <li>{@code value} has the values and all that can be done with them. {@link Values} lists the types; {@link
 *       TjsObject}, {@link Bound} and {@link ClassObject} explain objects, contexts and classes.
 * </ul>
 *
 * <p>Two facts of the language shape the rest. There are no closures, so a function is one object per run of its script,
 * and finds all but its own locals through {@code this}. And any read of a member may run a getter, so there is no
 * resumable form: calls stay on the thread's stack, and {@link CallDepth} watches how much of it is left.
 */
public final class Tjs2Language implements Language, Analyzable {
    public static final Tjs2Language INSTANCE = new Tjs2Language(null);

    private final @Nullable Platform platform;
    private final StandardLibrary library;

    /** With a platform, scripts also have what that host program gives them. */
    public Tjs2Language(@Nullable Platform platform) {
        this.platform = platform;
        this.library = platform == null ? StandardLibrary.INSTANCE : new StandardLibrary(platform);
    }

    /** The {@code this} for a value that Java names as the receiver. */
    static TjsObject context(Object self, Global global) {
        return self instanceof Nil ? global : Values.toObject(self);
    }

    @Override
    public SlotMap newRoot(Realm realm) {
        return new Global(realm, library, TextEvaluator.INSTANCE);
    }

    @Override
    public @Nullable Object newBuiltin(Realm realm, String name) {
        Object own = platform == null ? null : platform.newGlobal(realm, name);
        return own != null ? own : StandardLibrary.newGlobal(realm, name);
    }

    @Override
    public @Nullable Object newLastResort(Realm realm, String name) {
        return StandardLibrary.newLastResort(realm, name);
    }

    @Override
    public Collection<String> builtinNames() {
        return platform == null
                ? StandardLibrary.GLOBAL_NAMES
                : Stream.concat(StandardLibrary.GLOBAL_NAMES.stream(), platform.globalNames().stream())
                        .distinct()
                        .toList();
    }

    @Override
    public List<Declaration> declarations() {
        return platform == null
                ? StandardLibrary.declarations()
                : List.copyOf(Stream.concat(StandardLibrary.declarations().stream(), platform.declarations().stream())
                        .collect(Collectors.toMap(
                                Declaration::qualifiedName, each -> each, (standard, own) -> own, LinkedHashMap::new))
                        .values());
    }

    @Override
    public boolean recursesOnThreadStack() {
        return true;
    }

    @Override
    public int directDepth() {
        return CallDepth.UNCHECKED;
    }

    @Override
    public Program compile(Frame frame, Source source) {
        return new Script(frame, Global.of(frame), source, Mode.SNIPPET);
    }

    @Override
    public int runMain(Frame frame, Source source, Object[] arguments) {
        compile(frame, source).run(frame, Global.of(frame));
        return 0;
    }

    @Override
    public ScriptDialect dialect() {
        return ScriptDialect.TJS2;
    }

    @Override
    public Parsed parse(Source source, CodeOptions options, Poll poll) {
        return Analysis.parse(source, DirectiveLog.fresh(), options, poll);
    }

    @Override
    public Inspector inspector() {
        return new Tjs2Inspector();
    }

    @Override
    public Object call(Frame caller, Object function, Object self, Object[] arguments) {
        return Values.call(caller, function, context(self, Global.of(caller)), arguments);
    }

    @Override
    public Object construct(Frame caller, Object type, Object[] arguments) {
        caller.run.reenter();
        try {
            return Values.toObject(type).construct(caller, arguments);
        } finally {
            caller.run.leave();
        }
    }

    @Override
    public boolean isCallable(Object value) {
        return Members.isCallable(value);
    }

    @Override
    public Kind kindOf(ScriptObject value) {
        TjsObject object = Values.asObject(value);
        if (object instanceof ArrayObject) {
            return Kind.LIST;
        }
        if (object instanceof ClassObject || object instanceof BuiltinClass) {
            return Kind.CLASS;
        }
        if (object == null || object instanceof Property) {
            return Kind.OTHER;
        }
        return object.isCallable() ? Kind.FUNCTION : Kind.MAP;
    }

    @Override
    public ValueList elements(ScriptObject list) {
        return ((ArrayObject) Values.toObject(list)).list;
    }

    @Override
    public @Nullable Object findMember(Frame frame, Object target, Object key) {
        TjsObject object = Values.asObject(target);
        if (object == null || !object.isValid() || !(StandIn.plain(key) instanceof Number || Values.isString(key))) {
            return null;
        }
        return key.equals("") ? object.slot("") : Members.find(frame, inOwnContext(target), key);
    }

    @Override
    public void putMember(Frame frame, Object target, Object key, Object value) {
        Members.set(frame, inOwnContext(target), key, value, TjsObject.Write.CREATE);
    }

    /** Java has no {@code this} to lend to a target that lacks a context. */
    private static Object inOwnContext(Object target) {
        return target instanceof TjsObject object ? object.asThis() : target;
    }

    @Override
    public void removeMember(Frame frame, Object target, Object key) {
        Members.delete(frame, target, key);
    }

    @Override
    public List<Object> memberKeys(Frame frame, Object target) {
        TjsObject object = Values.asObject(target);
        return object == null ? List.of() : List.copyOf(object.names());
    }

    @Override
    public int memberCount(Frame frame, Object target) {
        return target instanceof Dictionary dictionary
                ? dictionary.slotCount()
                : memberKeys(frame, target).size();
    }

    @Override
    public Nil nothing() {
        return Nil.VOID;
    }

    @Override
    public Object fromBoolean(boolean value) {
        return Values.bool(value);
    }

    @Override
    public boolean isTrue(Object value) {
        return Values.isTrue(value);
    }

    @Override
    public String typeName(Object value) {
        return Values.typeOf(value);
    }

    @Override
    public String toText(Frame frame, Object value) {
        return Values.toText(frame, value);
    }

    @Override
    public Object caughtValue(Frame frame, ScriptError error) {
        return Exceptions.caught(frame, error);
    }

    @Override
    public String reportUncaught(Frame frame, ScriptError error) {
        return Exceptions.describe(frame, error);
    }
}
