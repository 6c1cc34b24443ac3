package io.donguri.tjs2.tree;

import io.donguri.interop.Host;
import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.ClassObject;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Instance;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.SequenceMethod;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Expression;
import io.donguri.tree.UsesSlots;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of calls. Up to four plain arguments are passed without an array. Arguments run before the callee and its
 * receiver.
 */
public final class CallNodes {
    private static final int STRING = SlotCache.FIRST_FREE_CASE;
    private static final int SCRIPT_CLASS = 1;

    private CallNodes() {}

    public record CallValue(
            int count,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            Expression callee,
            int position,
            Site site)
            implements Expression {
        public CallValue(
                int count,
                Expression first,
                Expression second,
                Expression third,
                Expression fourth,
                Expression callee,
                int position) {
            this(count, first, second, third, fourth, callee, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            Object function = callee.eval(frame);
            frame.position = position;
            return Dispatch.call(frame, site, function, (TjsObject) frame.self, false, count, a, b, c, d);
        }
    }

    public record CallName(
            int count,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            SlotCache own,
            SlotCache global,
            int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            frame.position = position;
            Object callee = QuickMembers.stored(frame.self, own);
            if (callee == null && own.mayMeet(QuickMembers.GLOBAL)) {
                callee = QuickMembers.behind(frame.function, frame.self, own, global);
            }
            if (callee == null) {
                own.meetOther();
                callee = Dispatch.findCallee(frame, own, global);
            }
            return Dispatch.call(frame, global, callee, (TjsObject) frame.self, true, count, a, b, c, d);
        }
    }

    /** The string method is what the name means on a string, if anything. */
    public record CallMember(
            int count,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            Expression target,
            SlotCache name,
            @Nullable SequenceMethod<CharSequence> stringMethod,
            int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            Object receiver = target.eval(frame);
            frame.position = position;
            Object callee = QuickMembers.stored(receiver, name);
            if (callee != null) {
                return Dispatch.call(
                        frame, name, callee, QuickMembers.contextOf(receiver, frame.self), true, count, a, b, c, d);
            }
            if (stringMethod != null && name.mayMeet(STRING) && Rope.isString(receiver)) {
                name.meet(STRING);
                BuiltinFunction.scan(frame.run, count, a, b, c, d);
                return stringMethod.call(frame, (CharSequence) receiver, Dispatch.arguments(count, a, b, c, d));
            }
            Overloads javaMethod = name.javaMethod != null ? Host.knownMethod(receiver, name) : null;
            if (javaMethod != null) {
                return Overloads.callInline(
                        javaMethod, frame.passedOn(), receiver, Dispatch.arguments(count, a, b, c, d));
            }
            name.meetOther();
            return Dispatch.invoke(frame, receiver, name, Dispatch.arguments(count, a, b, c, d));
        }
    }

    public record New(
            int count,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            Expression type,
            int position,
            Site site)
            implements Expression {
        public New(
                int count,
                Expression first,
                Expression second,
                Expression third,
                Expression fourth,
                Expression type,
                int position) {
            this(count, first, second, third, fourth, type, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            Object callee = type.eval(frame);
            frame.position = position;
            if (site.mayMeet(SCRIPT_CLASS)
                    && callee instanceof ClassObject script
                    && script.constructor instanceof FunctionObject constructor) {
                site.meet(SCRIPT_CLASS);
                Instance simple = script.instantiateSimply(frame.run);
                Instance instance = simple != null ? simple : script.instantiate(frame);
                Dispatch.call(frame, site, constructor, instance, true, count, a, b, c, d);
                return instance;
            }
            return Values.toObject(callee).construct(frame, Dispatch.arguments(count, a, b, c, d));
        }
    }

    /** A call or {@code new} whose arguments come as an {@code Object[]}. */
    public record CallWithList(Expression arguments, Expression callee, boolean constructs, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) arguments.eval(frame);
            Object function = callee.eval(frame);
            frame.position = position;
            return constructs
                    ? Values.toObject(function).construct(frame, values)
                    : Members.call(frame, function, (TjsObject) frame.self, values);
        }
    }

    /** The same for {@code target[key](...)}. */
    public record CallMemberWithList(Expression arguments, Expression target, Expression key, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) arguments.eval(frame);
            Object receiver = target.eval(frame);
            Object name = key.eval(frame);
            frame.position = position;
            return Sequences.isSequence(receiver)
                    ? Dispatch.invoke(frame, receiver, name, values)
                    : Members.call(frame, Members.method(frame, receiver, name), (TjsObject) frame.self, values);
        }
    }

    /** The function's own arguments from one of them on, as an {@code Object[]}. */
    public record OwnArguments(int slot, int from) implements Expression, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public Object eval(Frame frame) {
            Object[] arguments = (Object[]) frame.slots[slot];
            frame.run.workIfMany(arguments.length);
            return Arrays.copyOfRange(arguments, Math.min(from, arguments.length), arguments.length);
        }
    }

    /** An array's elements, as an {@code Object[]}. */
    public record Spread(Expression array, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = array.eval(frame);
            frame.position = position;
            return Dispatch.spread(frame, value);
        }
    }

    /** Flattens an {@code Object[]} of arguments, some of them spread. */
    public record Join(Expression parts, List<Boolean> spread, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] values = (Object[]) parts.eval(frame);
            frame.position = position;
            return Dispatch.join(frame, values, spread);
        }
    }
}
