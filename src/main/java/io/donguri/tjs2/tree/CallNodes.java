package io.donguri.tjs2.tree;

import io.donguri.interop.Host;
import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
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
    private CallNodes() {}

    public record CallValue(
            int count,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            Expression callee,
            int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            Object function = callee.eval(frame);
            frame.position = position;
            return Dispatch.call(frame, function, (TjsObject) frame.self, false, count, a, b, c, d);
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
            TjsObject self = (TjsObject) frame.self;
            int index = SlotCache.find(own, self);
            Object callee = index >= 0 ? self.values[index] : Dispatch.findBehind(frame, self, global);
            return Dispatch.call(frame, callee, self, true, count, a, b, c, d);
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
            if (receiver instanceof TjsObject object) {
                int index = SlotCache.find(name, object);
                if (index >= 0) {
                    TjsObject self = object.isOwnContext ? object : (TjsObject) frame.self;
                    return Dispatch.call(frame, object.values[index], self, true, count, a, b, c, d);
                }
            }
            if (stringMethod != null && Rope.isString(receiver)) {
                BuiltinFunction.scan(frame, a, b, c, d);
                return stringMethod.call(frame, (CharSequence) receiver, Dispatch.arguments(count, a, b, c, d));
            }
            Object[] arguments = Dispatch.arguments(count, a, b, c, d);
            Overloads javaMethod = name.callsJava() ? Host.knownMethod(receiver, name) : null;
            return javaMethod != null
                    ? Overloads.callInline(javaMethod, frame, receiver, arguments)
                    : Dispatch.invoke(frame, receiver, name, arguments);
        }
    }

    public record New(
            int count,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            Expression type,
            int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            Object callee = type.eval(frame);
            frame.position = position;
            if (callee instanceof ClassObject script && script.constructor instanceof FunctionObject constructor) {
                Instance instance = script.instantiate(frame);
                Dispatch.call(frame, constructor, instance, true, count, a, b, c, d);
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
