package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.kag.Handlers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** {@code Timer} and {@code AsyncTrigger}. */
public final class EventClasses {
    public static final ClassDefinition TIMER = timer();
    public static final ClassDefinition ASYNC_TRIGGER = trigger();

    /** Calls a function, or a method of an object. */
    private static class Caller extends Kept {
        Object target = Nil.NULL;
        String method = "action";

        final void aim(Object[] args) {
            target = args[0];
            method = Arguments.given(args, 1) ? Arguments.text(args, 1) : method;
        }

        final void call(Frame frame, TjsObject self, String type) {
            TjsObject object = Values.asObject(target);
            if (object == null
                    || !object.isValid()
                    || !Values.contextOf(target, object).isValid()) {
                return;
            }
            Dictionary event = new Dictionary();
            event.define("type", type);
            event.define("target", self.asThis());
            if (method.isEmpty()) {
                Values.call(frame, target, Global.of(frame), event.asThis());
            } else {
                Handlers.call(frame, object, method, event.asThis());
            }
        }

        final EventLoop.Urgency urgency() {
            long mode = number("mode", 0);
            return mode == 1
                    ? EventLoop.Urgency.EXCLUSIVE
                    : mode == 2 ? EventLoop.Urgency.AT_IDLE : EventLoop.Urgency.NORMAL;
        }
    }

    private static final class Timer extends Caller {
        @Nullable
        TjsObject self;

        EventLoop.@Nullable Event next;
        double interval = 1000;
        boolean isEnabled;

        /** Setting either property starts the wait anew. */
        void restart(Frame frame) {
            EventLoop loop = EventLoop.of(frame);
            TjsObject owner = self;
            loop.cancel(next);
            if (isEnabled && interval > 0 && owner != null && owner.isValid()) {
                next = loop.post(Math.max(1, Math.round(interval)), urgency(), later -> {
                    restart(later);
                    Handlers.call(later, owner, "onTimer");
                });
            }
        }
    }

    private static final class Trigger extends Caller {
        final Deque<EventLoop.Event> pending = new ArrayDeque<>();

        void cancel(Frame frame) {
            pending.forEach(EventLoop.of(frame)::cancel);
            pending.clear();
        }
    }

    private EventClasses() {}

    private static ClassDefinition timer() {
        HostClass<Timer> type =
                new HostClass<>("Timer", "Calls again and again, on the virtual clock", Timer.class, Timer::new);
        type.action(
                "Timer(target, method?: String)",
                "With an empty method, the target is the function",
                (frame, timer, self, args) -> {
                    timer.self = self;
                    timer.aim(args);
                });
        type.action("onTimer()", "Calls the target", (frame, timer, self, args) -> timer.call(frame, self, "onTimer"));
        type.property(
                "interval: Real",
                "In milliseconds. With 0 it never fires",
                timer -> timer.interval,
                (frame, timer, value) -> {
                    timer.interval = Values.toReal(value);
                    timer.restart(frame);
                });
        type.property(
                "enabled: Integer", "Whether it runs", timer -> Values.bool(timer.isEnabled), (frame, timer, value) -> {
                    timer.isEnabled = Values.isTrue(value);
                    timer.restart(frame);
                });
        type.kept(6L, "capacity");
        type.kept(0L, "mode");
        return type.build();
    }

    private static ClassDefinition trigger() {
        HostClass<Trigger> type =
                new HostClass<>("AsyncTrigger", "Calls once the current event is over", Trigger.class, Trigger::new);
        type.action(
                "AsyncTrigger(target, method?: String)",
                "With an empty method, the target is the function",
                (frame, trigger, self, args) -> trigger.aim(args));
        type.action(
                "onFire()", "Calls the target", (frame, trigger, self, args) -> trigger.call(frame, self, "onFire"));
        type.action(
                "trigger()",
                "Queues a call; with `cached`, in place of any that waits",
                (frame, trigger, self, args) -> {
                    if (trigger.number("cached", 1) != 0) {
                        trigger.cancel(frame);
                    }
                    trigger.pending.add(EventLoop.of(frame).post(0, trigger.urgency(), later -> {
                        trigger.pending.poll();
                        Handlers.call(later, self, "onFire");
                    }));
                });
        type.action("cancel()", "Drops the calls that wait", (frame, trigger, self, args) -> trigger.cancel(frame));
        type.flags(true, "cached");
        type.kept(0L, "mode");
        return type.build();
    }
}
