package io.donguri.squirrel.tree;

import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Site;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Shortcut;
import io.donguri.tree.Body;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import java.util.List;

/** Calls, and resuming a generator. */
public final class CallNodes {
    private static final int SCRIPT = 1;
    private static final int DEFAULTS = 2;
    private static final int CONSTRUCTOR = 4;
    private static final int CONSTRUCTOR_WITH_DEFAULTS = 8;
    private static final int BUILT_IN = 16;
    private static final int JAVA = 32;

    private static final int IN_THREAD = 64;

    private CallNodes() {}

    public static Pausable call(
            Expression callee, Expression self, List<Expression> arguments, boolean tail, int position) {
        int count = arguments.size();
        CallSite site = new CallSite(count, tail, false, position);
        if (count > Body.DIRECT_ARGUMENTS) {
            return new CallWithMany(callee, self, Expressions.array(arguments), site);
        }
        Expression[] four = Expressions.four(arguments, Expressions.NULL);
        return new Call(callee, self, four[0], four[1], four[2], four[3], site);
    }

    /** A call with up to four arguments. */
    public record Call(
            Expression callee,
            Expression self,
            Expression first,
            Expression second,
            Expression third,
            Expression fourth,
            CallSite site)
            implements Pausable {
        @Override
        @SuppressWarnings("ReferenceEquality") // A shortcut belongs to one built-in.
        public Object eval(Frame frame) {
            Object function = callee.eval(frame);
            Object receiver = self.eval(frame);
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            frame.position = site.position;
            int count = site.count;
            if (site.mayMeet(SCRIPT) && Calls.isPlain(frame, function, count)) {
                site.meet(SCRIPT);
                return Calls.callPlain(frame, (Closure) function, site.isTail, receiver, a, b, c, d);
            }
            if (site.pauses && site.mayMeet(IN_THREAD) && Calls.isPlainButDriven(frame.run, function, count)) {
                site.meet(IN_THREAD);
                return Calls.beginDriven(frame, (Closure) function, site.isTail, receiver, a, b, c, d);
            }
            if (site.mayMeet(Site.LEARNING) && function instanceof BuiltinFunction builtIn) {
                site.learnShortcut(builtIn);
            }
            Shortcut shortcut = site.shortcut;
            if (shortcut != null
                    && function instanceof BuiltinFunction builtIn
                    && builtIn.shortcut == shortcut
                    && shortcut.operation().accepts(receiver, a)) {
                return shortcut.operation().apply(frame.run, shortcut.build(), receiver, a);
            }
            if (site.mayMeet(BUILT_IN) && function instanceof BuiltinFunction builtIn) {
                site.meet(BUILT_IN);
                return callBuiltIn(frame.passedOn(), builtIn, receiver, a, b, c, d);
            }
            if (site.mayMeet(CONSTRUCTOR) && function instanceof ClassObject type) {
                Object constructor = type.constructor;
                if (constructor != null && Calls.isPlain(frame, constructor, count)) {
                    site.meet(CONSTRUCTOR);
                    Instance instance = type.instantiate(frame.run);
                    Calls.callPlain(frame, (Closure) constructor, false, instance, a, b, c, d);
                    return instance;
                }
            }
            if (site.mayMeet(DEFAULTS) && Calls.isPlainWithDefaults(frame.run, frame.depth, function, count)) {
                site.meet(DEFAULTS);
                return callWithDefaults(frame, (Closure) function, site.isTail, receiver, a, b, c);
            }
            if (site.mayMeet(CONSTRUCTOR_WITH_DEFAULTS) && function instanceof ClassObject type) {
                Object constructor = type.constructor;
                if (constructor != null && Calls.isPlainWithDefaults(frame.run, frame.depth, constructor, count)) {
                    site.meet(CONSTRUCTOR_WITH_DEFAULTS);
                    Instance instance = type.instantiate(frame.run);
                    callWithDefaults(frame, (Closure) constructor, false, instance, a, b, c);
                    return instance;
                }
            }
            if (site.mayMeet(JAVA) && function instanceof Overloads javaMethod) {
                site.meet(JAVA);
                return Overloads.callInline(javaMethod, frame.passedOn(), receiver, pack(a, b, c, d));
            }
            site.meetOther();
            return site.call(frame, function, receiver, pack(a, b, c, d));
        }

        private Object callWithDefaults(
                Frame frame, Closure closure, boolean isTail, Object receiver, Object a, Object b, Object c) {
            return Calls.callPlain(
                    frame,
                    closure,
                    isTail,
                    receiver,
                    site.count > 0 ? a : closure.defaultFor(0),
                    site.count > 1 ? b : closure.defaultFor(1),
                    site.count > 2 ? c : closure.defaultFor(2),
                    closure.defaultFor(3));
        }

        private Object callBuiltIn(
                Frame frame, BuiltinFunction builtIn, Object receiver, Object a, Object b, Object c, Object d) {
            int count = site.count;
            builtIn.checkCount(count);
            Object bound = builtIn.receiver(frame, receiver);
            Object[] arguments = pack(
                    count > 0 ? builtIn.argument(frame, 1, a) : a,
                    count > 1 ? builtIn.argument(frame, 2, b) : b,
                    count > 2 ? builtIn.argument(frame, 3, c) : c,
                    count > 3 ? builtIn.argument(frame, 4, d) : d);
            return builtIn.implementation.call(frame, bound, arguments);
        }

        private Object[] pack(Object a, Object b, Object c, Object d) {
            int count = site.count;
            if (count == 0) {
                return Calls.NO_ARGUMENTS;
            } else if (count == 1) {
                return new Object[] {a};
            } else if (count == 2) {
                return new Object[] {a, b};
            }
            return count == 3 ? new Object[] {a, b, c} : new Object[] {a, b, c, d};
        }

        @Override
        public Expression pausing(boolean allowTailCall) {
            return new Call(callee, self, first, second, third, fourth, site.pausing(allowTailCall));
        }
    }

    public record CallWithMany(Expression callee, Expression self, Expression arguments, CallSite site)
            implements Pausable {
        @Override
        public Object eval(Frame frame) {
            Object function = callee.eval(frame);
            Object receiver = self.eval(frame);
            Object[] values = (Object[]) arguments.eval(frame);
            frame.position = site.position;
            return site.call(frame, function, receiver, values);
        }

        @Override
        public Expression pausing(boolean allowTailCall) {
            return new CallWithMany(callee, self, arguments, site.pausing(allowTailCall));
        }
    }

    public record Resume(Expression generator, boolean pauses, int position) implements Pausable {
        @Override
        public Object eval(Frame frame) {
            Object value = generator.eval(frame);
            frame.position = position;
            return pauses
                    ? Generator.begin(frame, value)
                    : Generator.expect(value).resume(frame);
        }

        @Override
        public Expression pausing(boolean allowTailCall) {
            return new Resume(generator, true, position);
        }
    }
}
