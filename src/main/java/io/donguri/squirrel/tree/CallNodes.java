package io.donguri.squirrel.tree;

import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Instance;
import io.donguri.tree.Body;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Routine;
import java.util.List;

/** Calls, and resuming a generator. */
public final class CallNodes {
    private CallNodes() {}

    public static Pausable call(
            Expression callee, Expression self, List<Expression> arguments, boolean tail, int position) {
        int count = arguments.size();
        CallSite site = new CallSite(count, Shortcut.of(callee, count), tail, false, position);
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
        public Object eval(Frame frame) {
            Object function = callee.eval(frame);
            Object receiver = self.eval(frame);
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            Object d = fourth.eval(frame);
            frame.position = site.position();
            int count = site.count();
            Shortcut shortcut = site.shortcut();
            if (shortcut != null) {
                Object result = shortcut.apply(frame, receiver, a);
                if (result != null) {
                    return result;
                }
            }
            if (Calls.isPlain(frame, function, count)) {
                frame.run.step();
                if (site.isTail()) {
                    frame.position = Frame.REPLACED;
                }
                Closure closure = (Closure) function;
                return Routine.result(closure.code.body.call(frame, closure, receiver, a, b, c, d));
            }
            if (site.callsClasses()
                    && function instanceof ClassObject type
                    && Calls.isPlain(frame, type.constructor, count)) {
                frame.run.step();
                Instance instance = type.instantiate(frame.run);
                Closure constructor = type.scriptConstructor();
                Routine.result(constructor.code.body.call(frame, constructor, instance, a, b, c, d));
                return instance;
            }
            if (site.callsBuiltIns() && function instanceof BuiltinFunction builtIn) {
                builtIn.checkCount(count);
                Object bound = builtIn.receiver(frame, receiver);
                Object[] arguments = pack(
                        count > 0 ? builtIn.argument(frame, 1, a) : a,
                        count > 1 ? builtIn.argument(frame, 2, b) : b,
                        count > 2 ? builtIn.argument(frame, 3, c) : c,
                        count > 3 ? builtIn.argument(frame, 4, d) : d);
                return builtIn.implementation.call(frame, bound, arguments);
            }
            Object[] arguments = pack(a, b, c, d);
            return site.callsJava() && function instanceof Overloads javaMethod
                    ? Overloads.callInline(javaMethod, frame, receiver, arguments)
                    : site.call(frame, function, receiver, arguments);
        }

        private Object[] pack(Object a, Object b, Object c, Object d) {
            int count = site.count();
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
            frame.position = site.position();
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
