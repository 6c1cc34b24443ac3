package io.donguri.tjs2.tree;

import io.donguri.interop.Host;
import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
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
            Object callee,
            TjsObject self,
            boolean isMember,
            int count,
            Object a,
            Object b,
            Object c,
            Object d) {
        Object function = callee;
        TjsObject context = self;
        if (callee instanceof Bound bound) {
            function = bound.object;
            if (bound.context != null) {
                context = bound.context;
            }
        }
        if (function instanceof FunctionObject script && script.isDirect && frame.depth < frame.run.directDepth) {
            frame.run.step();
            return Routine.result(script.code.body.call(frame, script, context, a, b, c, d));
        }
        if (function instanceof BuiltinFunction builtin && count >= builtin.fewestArguments) {
            BuiltinFunction.scan(frame, a, b, c, d);
            return builtin.body.call(frame, context, arguments(count, a, b, c, d));
        }
        return callSlowly(frame, callee, self, isMember, count, a, b, c, d);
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

    public static Object callSlowly(
            Frame frame,
            Object callee,
            TjsObject self,
            boolean isMember,
            int count,
            Object a,
            Object b,
            Object c,
            Object d) {
        Object function = isMember ? Property.read(frame, callee, self) : callee;
        return Members.call(frame, function, self, arguments(count, a, b, c, d));
    }

    /** The callee of a bare name that {@code self} lacks. */
    public static Object findBehind(Frame frame, TjsObject self, SlotCache name) {
        Object found = CacheMisses.behind(frame, self, name);
        return found != null ? found : Names.method(frame, name.name);
    }

    /** {@code target.name(arguments)}, where the name is in no slot of the target. */
    public static Object invoke(Frame frame, Object target, SlotCache name, Object[] arguments) {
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
