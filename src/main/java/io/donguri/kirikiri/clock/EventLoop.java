package io.donguri.kirikiri.clock;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.value.Global;
import java.util.Comparator;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One realm's virtual clock, and what waits on it. Time passes only when the host lets it, and then costs nothing. */
public final class EventLoop {
    /** Continuous handlers run once in so many milliseconds. */
    public static final int FRAME_MILLIS = 16;

    /** Scripts take a tick of 0 for "not started". */
    private static final long START = 1_000;

    /** After so many looks at the clock, or events, within one millisecond, a real one would have moved. */
    private static final int MOST_WITHIN_TICK = 200;

    private static final int MOST_WAITING = 100_000;

    /** In the order in which events of the same time run. */
    public enum Urgency {
        EXCLUSIVE,
        NORMAL,
        AT_IDLE
    }

    /** Something that is to happen once. */
    public static final class Event {
        private final long time;
        private final Urgency urgency;
        private final long number;
        private final Consumer<Frame> action;

        private Event(long time, Urgency urgency, long number, Consumer<Frame> action) {
            this.time = time;
            this.urgency = urgency;
            this.number = number;
            this.action = action;
        }
    }

    private final TreeSet<Event> waiting = new TreeSet<>(Comparator.<Event>comparingLong(event -> event.time)
            .thenComparing(event -> event.urgency)
            .thenComparingLong(event -> event.number));

    /** Repeatable, as the clock is. */
    public final Random random = new Random(0);

    /** {@code System.eventDisabled} */
    public boolean isDisabled;

    /** Set once the game has closed its main window or asked to end. */
    public boolean hasEnded;

    private long now = START;
    private long posted;
    private int withinTick;

    public static EventLoop of(Frame frame) {
        return Global.of(frame).service(EventLoop.class, EventLoop::new);
    }

    public long now() {
        return now;
    }

    /** For scripts. One that spins until a time has come gets there. */
    public long tickCount() {
        spend();
        return now;
    }

    public Event post(long delay, Urgency urgency, Consumer<Frame> action) {
        if (waiting.size() >= MOST_WAITING) {
            throw ScriptError.of("more than " + MOST_WAITING + " events are waiting");
        }
        Event event = new Event(now + Math.max(0, Math.min(delay, Integer.MAX_VALUE)), urgency, posted++, action);
        waiting.add(event);
        return event;
    }

    public Event after(long delay, Consumer<Frame> action) {
        return post(delay, Urgency.NORMAL, action);
    }

    public void cancel(@Nullable Event event) {
        if (event != null) {
            waiting.remove(event);
        }
    }

    /** Runs the next event, if one is due no later than this time. */
    public boolean runNext(Frame frame, long latest) {
        if (hasEnded || isDisabled || waiting.isEmpty() || waiting.first().time > latest) {
            return false;
        }
        Event event = waiting.first();
        waiting.remove(event);
        passTo(event.time);
        spend();
        frame.run.step();
        event.action.accept(frame);
        return true;
    }

    public void passTo(long time) {
        withinTick = time > now ? 0 : withinTick;
        now = Math.max(now, time);
    }

    private void spend() {
        if (++withinTick >= MOST_WITHIN_TICK) {
            passTo(now + 1);
        }
    }
}
