package io.donguri.tjs2.tree;

import io.donguri.interop.Host;
import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.NumberCell;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.Errors;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Names;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.Property;
import io.donguri.tjs2.value.SequenceMethod;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Routine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out calls. A script function with few parameters is entered without an array of arguments. */
public final class Dispatch {
    private static final int SCRIPT = 1 << 12;
    private static final int BUILT_IN = 1 << 13;

    private Dispatch() {}

    /**
     * Calls with the first {@code count} of four arguments; the others are void.
     *
     * @param self the context for a callee that has none
     * @param isMember whether the callee came from a slot, so that a property is read first
     */
    @Inline
    public static Object call(
            Frame frame,
            Site site,
            Object callee,
            TjsObject self,
            boolean isMember,
            int count,
            Object a,
            Object b,
            Object c,
            Object d) {
        FunctionObject script = site.mayMeet(SCRIPT) ? directFunction(frame.run, frame.depth, callee) : null;
        if (script != null) {
            site.meet(SCRIPT);
            Frame below = frame.beginCall(false);
            return Routine.result(
                    script.code.body.call(below, frame.depth + 1, script, contextFor(callee, self), a, b, c, d));
        }
        BuiltinFunction builtin = site.mayMeet(BUILT_IN) ? builtinFunction(callee, count) : null;
        if (builtin != null) {
            site.meet(BUILT_IN);
            BuiltinFunction.scan(frame.run, count, a, b, c, d);
            return builtin.body.call(frame, contextFor(callee, self), arguments(count, a, b, c, d));
        }
        site.meetOther();
        return callSlowly(frame, callee, self, isMember, arguments(count, a, b, c, d));
    }

    /** Calls what {@link QuickMembers#getterIn} gave. */
    @Inline
    public static Object get(Frame frame, FunctionObject getter, Object holder) {
        Frame below = frame.beginCall(false);
        return Routine.result(
                getter.code.body.call(below, frame.depth + 1, getter, holder, Nil.VOID, Nil.VOID, Nil.VOID, Nil.VOID));
    }

    /** The callee, if it is a script function that a caller at this depth may enter through its body. */
    @Pure
    public static @Nullable FunctionObject directFunction(Run run, int depth, Object callee) {
        Object function = callee instanceof Bound bound ? bound.object : callee;
        return function instanceof FunctionObject script && script.isDirect && depth < run.directDepth ? script : null;
    }

    @Pure
    public static @Nullable BuiltinFunction builtinFunction(Object callee, int count) {
        return callee instanceof Bound bound
                        && bound.object instanceof BuiltinFunction builtin
                        && count >= builtin.fewestArguments
                ? builtin
                : null;
    }

    @Pure
    public static TjsObject contextFor(Object callee, TjsObject self) {
        return callee instanceof Bound bound && bound.context != null ? bound.context : self;
    }

    @Inline
    public static Object[] arguments(int count, Object a, Object b, Object c, Object d) {
        if (count == 0) {
            return Values.NO_ARGUMENTS;
        }
        if (count == 1) {
            return new Object[] {a};
        }
        if (count == 2) {
            return new Object[] {a, b};
        }
        return count == 3 ? new Object[] {a, b, c} : new Object[] {a, b, c, d};
    }

    public static Object callSlowly(Frame frame, Object callee, TjsObject self, boolean isMember, Object[] arguments) {
        Object function = isMember ? Property.read(frame, NumberCell.open(callee), self) : callee;
        return Members.call(frame, function, self, arguments);
    }

    /** The callee of a bare name. */
    public static Object findCallee(Frame frame, SlotCache own, SlotCache global) {
        TjsObject self = Members.self(frame);
        int index = SlotCache.find(own, self);
        Object found = index >= 0 ? self.slotAt(index) : CacheMisses.behind(frame, self, global);
        return found != null ? found : Names.method(frame, own.name);
    }

    /** {@code target.name(arguments)}, for any target. */
    public static Object invoke(Frame frame, Object target, SlotCache name, Object[] arguments) {
        if (target instanceof TjsObject object) {
            int index = SlotCache.find(name, object);
            if (index >= 0) {
                return callSlowly(
                        frame,
                        object.slotAt(index),
                        object.isOwnContext ? object : Members.self(frame),
                        true,
                        arguments);
            }
        }
        Overloads javaMethod = Host.plainMethod(target, name);
        return javaMethod != null
                ? javaMethod.call(frame, target, arguments)
                : invoke(frame, target, name.name, arguments);
    }

    /** {@code target[key](arguments)}, with no cache. */
    public static Object invoke(Frame frame, Object target, Object key, Object[] arguments) {
        frame.run.scan(key);
        if (Sequences.isSequence(target)) {
            BuiltinFunction.scan(frame, arguments);
        }
        if (target instanceof Octet octet) {
            Sequences.scan(frame.run, target);
            String name = Values.toText(key);
            return existing(Global.of(frame).library.octetMethod(name), name).call(frame, octet, arguments);
        }
        if (!Values.isString(target)) {
            return Members.call(frame, Members.method(frame, target, key), Members.self(frame), arguments);
        }
        String name = Values.toText(key);
        return existing(Global.of(frame).library.stringMethod(name), name)
                .call(frame, (CharSequence) target, arguments);
    }

    private static <S> SequenceMethod<S> existing(@Nullable SequenceMethod<S> method, String name) {
        if (method == null) {
            throw Errors.missingMember(name);
        }
        return method;
    }

    /** Joins the arguments of a call. A part that is spread is an {@code Object[]}. */
    public static Object[] join(Frame frame, Object[] parts, List<Boolean> spread) {
        ValueList all = new ValueList();
        for (int i = 0; i < parts.length; i++) {
            if (spread.get(i)) {
                all.addAll(frame.run, new ValueList((Object[]) parts[i]));
            } else {
                all.add(frame.run, parts[i]);
            }
        }
        return all.toArray();
    }

    /** The elements that {@code array*} stands for. */
    public static Object[] spread(Frame frame, Object value) {
        TjsObject object = Values.asObject(value);
        ArrayObject array = object == null ? null : object.state(ArrayObject.class);
        if (array == null) {
            throw ScriptError.of("only an array can be spread with '*'");
        }
        frame.run.workIfMany(array.list.size);
        return array.list.toArray();
    }
}
