package io.donguri.runtime;

import io.donguri.runtime.memory.MemoryCheck;
import io.donguri.runtime.text.ByteText;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotMap;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call from Java into a script: its streams and what is left of its limits. It belongs to one thread.
 *
 * <p>No watchdog stops a script. Calls and loop passes count {@link #fuel} down, and when it runs out the run looks at
 * the clock, the other limits and the thread's interrupt flag. A built-in that loops reports its {@link #work} to the
 * same end. That costs a decrement per step, needs no thread, and stops a script only where the engine's own data is
 * whole. A run that Java starts from inside another one spends from the outer run's limits too, so a callback is no way
 * round them.
 */
@Unweighed
public final class Run implements Poll {
    private static final int FUEL = 2048;
    private static final int METERED_FUEL = 128;
    private static final long[] NO_CALLS = {};
    private static final Watch[] UNWATCHED = {};
    private static final int WORK_BETWEEN_POLLS = 1 << 16;

    /** Copying, comparing or hashing this many characters or bytes is as much work as handling one element. */
    private static final int BULK_PER_ELEMENT = 64;

    /** Less work than this is covered by the step that it is part of. */
    private static final int TRIFLING_WORK = 32;

    private static final int TRIFLING_BULK = TRIFLING_WORK * BULK_PER_ELEMENT;

    public final Realm realm;
    public final Limits limits;
    public final Console console;

    /** The frame that the first script function is called from. */
    public final Frame base;

    /** Steps until the next poll. */
    public int fuel;

    /** A frame less deep than this makes plain JVM calls. At this depth each language takes its slow path. */
    public int directDepth;

    /** What the language keeps per run. */
    public @Nullable Object languageState;

    /** The frame that last called Java, if any has. */
    public @Nullable Frame hostCaller;

    /** One for each of the realm's {@link CodeOptions#instruments}, while a call from Java lasts. */
    public Watch[] watches = UNWATCHED;

    /**
     * Where the script is, and by depth where its callers are, as one instrument's probes write it for another thread to
     * read. They are here because frozen code has the run at hand: going through a {@link Watch} costs twice as much.
     */
    public long mark;

    public long[] callerMarks = NO_CALLS;

    /** By depth. */
    long[] callLog = NO_CALLS;

    /** Code this deep or less is to hand its frame to {@link #weighLocals} at its next chance. */
    public int unweighedDepth = -1;

    /** How many tables are on their way to being Java records or beans, one within the other. */
    public int bindingDepth;

    /** What {@code require} keeps per run. */
    public @Nullable Object moduleState;

    private final @Nullable MemoryCheck memory;
    private @Nullable Budget budget;

    /** Whether {@link #budget} is for this run and no other. */
    private boolean ownsBudget;

    private boolean isRetired;
    private int granted;
    private int reentries;
    private long work;
    private @Nullable Writer unflushed;
    private @Nullable PendingWrites pendingWrites;
    private @Nullable BytePrinter bytePrinter;

    /** Starts a run. {@code outer} is the script frame on this thread whose call into Java led here, if any. */
    public Run(Realm realm, Console console, @Nullable Frame outer) {
        this.realm = realm;
        this.limits = realm.settings.limits();
        this.console = console;
        this.base = new Frame(this, outer == null ? 0 : outer.depth);
        Budget outerBudget = outer == null ? null : outer.run.budget;
        if (outer != null) {
            outer.run.settle();
            reentries = outer.run.reentries;
        }
        this.ownsBudget = limits.metered() || realm.settings.usageListener() != null;
        this.budget = ownsBudget ? new Budget(limits, outerBudget) : outerBudget;
        this.memory = realm.memory == null ? null : new MemoryCheck(this, realm.memory);
        if (memory != null && outer != null && outer.realm() == realm) {
            base.held = outer;
        }
        this.directDepth = Math.min(limits.depth(), realm.language.directDepth());
        grant();
    }

    /**
     * Makes this run one leg of an asynchronous call, before anything has run in it.
     *
     * @param whole what this method gave for the first leg; null for that one
     */
    public Budget spendFrom(@Nullable Budget whole) {
        Budget shared = whole != null ? whole : ownsBudget && budget != null ? budget : new Budget(limits, budget);
        if (whole != null) {
            shared.resume();
        } else {
            shared.takeThread();
        }
        budget = shared;
        ownsBudget = false;
        grant();
        return shared;
    }

    /** Null if it has none, or spends from that of a longer call. */
    public @Nullable Budget ownBudget() {
        return ownsBudget ? budget : null;
    }

    public boolean wantsLocalsAt(int depth) {
        return depth <= unweighedDepth;
    }

    /** See {@link MemoryCheck}. The operand is a value, or an array of them, that is in no frame. */
    public static void weighLocals(Frame frame, @Nullable Object operand) {
        frame.run.unweighedDepth = frame.depth - 1;
        if (frame.run.memory != null) {
            frame.run.memory.weighLocals(frame, operand);
        }
    }

    /** After {@link #finish}: whether the run has left nothing behind, so that it can {@link #restart}. */
    public boolean retire() {
        isRetired = budget == null
                && memory == null
                && moduleState == null
                && hostCaller == null
                && pendingWrites == null
                && bytePrinter == null;
        return isRetired;
    }

    /** Makes a retired run that had no outer one as good as new, for any thread. False if it is not retired. */
    public boolean restart() {
        if (!isRetired) {
            return false;
        }
        isRetired = false;
        work = 0;
        reentries = 0;
        directDepth = Math.min(limits.depth(), realm.language.directDepth());
        grant();
        return true;
    }

    /** Shows the run to the realm's instruments. Pair it with {@link #endWatches} in a finally block. */
    public void beginWatches(@Nullable Frame outer) {
        List<Instrument> instruments = realm.codeOptions().instruments();
        Watch[] begun = new Watch[instruments.size()];
        for (int i = 0; i < begun.length; i++) {
            Instrument instrument = instruments.get(i);
            int shared = outer == null
                    ? -1
                    : outer.realm().codeOptions().instruments().indexOf(instrument);
            begun[i] = instrument.watch(this, outer == null || shared < 0 ? null : outer.run.watches[shared]);
        }
        watches = begun;
    }

    public void endWatches() {
        Watch[] begun = watches;
        watches = UNWATCHED;
        for (Watch watch : begun) {
            watch.end();
        }
    }

    /** From now until {@link #startClock}, neither time nor allocation counts, for this run or those around it. */
    public void stopClock() {
        if (budget != null) {
            budget.shift(-1);
        }
    }

    public void startClock() {
        if (budget != null) {
            budget.shift(1);
        }
    }

    /** Counts one call or loop pass. */
    public void step() {
        if (--fuel < 0) {
            poll();
        }
    }

    /** Counts a step, and tells whether to {@link #poll}. */
    public boolean isOutOfFuel() {
        return --fuel < 0;
    }

    /** Counts a call that a function without a frame makes, and notes it in the {@link CallLog}. */
    public void stepFrom(int depth, long entry) {
        if (--fuel < 0 || depth >= callLog.length) {
            prepareCall(depth);
        }
        callLog[depth] = entry;
    }

    private void prepareCall(int depth) {
        if (depth >= callLog.length) {
            callLog = Arrays.copyOf(callLog, depth * 2 + 8);
        }
        if (fuel < 0) {
            poll();
        }
    }

    /** Notes that a built-in handled this many elements. That is no step, but it takes time. */
    @Override
    public void work(long elements) {
        work += elements;
        if (work > WORK_BETWEEN_POLLS) {
            poll();
        }
    }

    /** The same as {@link #work}, for a hot path on which there are seldom many. */
    public void workIfMany(int elements) {
        if (elements > TRIFLING_WORK) {
            work(elements);
        }
    }

    /** To be called before an operation that may read all of a value, as comparing, hashing or parsing a string does. */
    public void scan(Object value) {
        if (value instanceof String text) {
            scanBulk(text.length());
        } else if (value instanceof Rope rope) {
            scanBulk(rope.length());
        }
    }

    /** Whether a quick path may compare or hash the text without a {@link #scan}. */
    @Pure
    public static boolean isShort(String text) {
        return text.length() <= TRIFLING_BULK;
    }

    /** The same for so many characters or bytes. */
    public void scanBulk(long length) {
        if (length > TRIFLING_BULK) {
            work(length / BULK_PER_ELEMENT);
        }
    }

    /** Counts many steps at once, for a built-in whose work no size bounds, and polls. */
    public void charge(long steps) {
        if (budget != null) {
            budget.spend(steps);
        }
        poll();
    }

    /** The time until {@code limit.time} runs out, for work that must be told in advance when to stop. */
    public long nanosLeft() {
        return budget == null ? Long.MAX_VALUE : budget.nanosLeft();
    }

    /** The same for {@code limit.allocation}. */
    public long bytesLeft() {
        return budget == null ? Long.MAX_VALUE : budget.bytesLeft();
    }

    /** Counts a call into Java, which may have taken any time. */
    public void hostStep() {
        if (--fuel < 0 || budget != null || Thread.currentThread().isInterrupted()) {
            poll();
        }
    }

    /** Stops the script if its thread is interrupted or a limit has run out. */
    @Override
    public void poll() {
        work = 0;
        if (budget == null || !budget.limitsAllocation()) {
            MemoryReserve.keep();
        }
        settle();
        if (Thread.currentThread().isInterrupted()) {
            throw ScriptError.interrupted();
        }
        if (budget != null) {
            budget.check();
        }
        if (memory != null) {
            memory.poll();
        }
        grant();
        if (pendingWrites != null) {
            pendingWrites.writeOutIdle();
        }
        for (Watch watch : watches) {
            watch.poll();
        }
    }

    /** To be called before making, or growing to, a string, array or blob of this size. */
    public int checkSize(long size) {
        if (size > TRIFLING_BULK || size > limits.size()) {
            checkLargeSize(size);
        }
        return (int) size;
    }

    /** To be called before making an array with room for so many values. */
    public void checkRoomFor(long values) {
        if (memory != null && values > TRIFLING_BULK) {
            memory.beforeMaking(values * Integer.BYTES);
        }
    }

    /** As {@link #checkSize}, for a text that grows in many small steps which are counted as work. */
    public void checkGrowingSize(long size) {
        if (size > limits.size() || size > limits.memory()) {
            checkLargeSize(size);
        }
    }

    /** To be called before storing under a computed key in a table or dictionary. */
    public void checkTableSize(SlotMap table, Object key) {
        if (table.slotCount() >= limits.slots() && table.slot(key) == null) {
            throw ScriptError.pastBound(
                    "limit.size", "an object cannot have more than " + table.slotCount() + " members");
        }
    }

    private void checkLargeSize(long size) {
        if (size > limits.size()) {
            throw ScriptError.tooLarge(size, limits.size());
        }
        if (memory != null) {
            memory.beforeMaking(size);
        }
        scanBulk(size);
    }

    /** To be called on each level of a walk into nested data. */
    public void checkNesting(int level) {
        if (level > limits.nesting()) {
            throw ScriptError.pastBound("limit.nesting", "data is nested more than " + limits.nesting() + " deep");
        }
    }

    /** Begins a call that a built-in, a metamethod or Java makes. Pair it with {@link #leave} in a finally block. */
    public void reenter() {
        if (reentries >= limits.reentry()) {
            throw ScriptError.of(realm.language.reentryError(limits.reentry())).byLimit("limit.reentry");
        }
        reentries++;
    }

    public void leave() {
        reentries--;
    }

    public void leaveTo(int count) {
        reentries = count;
    }

    public int reentries() {
        return reentries;
    }

    public void print(String text) {
        write(console.out(), text);
    }

    public void printError(String text) {
        write(console.err(), text);
    }

    /** Prints bytes as {@link ByteText} decodes them. A character may come in several pieces. */
    public void printBytes(byte[] bytes, boolean isError) {
        if (bytePrinter == null) {
            bytePrinter = new BytePrinter(this);
        }
        bytePrinter.print(bytes, isError);
    }

    private void write(Writer writer, String text) {
        work(text.length());
        if (writer != unflushed) {
            flushConsole();
            unflushed = writer;
        }
        try {
            writer.write(text);
        } catch (IOException e) {
            throw outputFailed(e);
        }
    }

    public PendingWrites pendingWrites() {
        if (pendingWrites == null) {
            pendingWrites = new PendingWrites();
        }
        return pendingWrites;
    }

    /** Hands on all that the script has written, to files and to the console. */
    public void flush() {
        try {
            flushFiles();
        } finally {
            flushConsole();
        }
    }

    public void flushFiles() {
        if (pendingWrites != null) {
            pendingWrites.writeOutAll();
        }
    }

    private void flushConsole() {
        Writer writer = unflushed;
        if (writer != null) {
            unflushed = null;
            try {
                writer.flush();
            } catch (IOException e) {
                throw outputFailed(e);
            }
        }
    }

    /** Ends the run, whether it succeeded or not. */
    public void finish() {
        if (bytePrinter != null) {
            bytePrinter.finish();
        }
        settle();
        flush();
        if (pendingWrites != null) {
            pendingWrites.finish();
        }
        if (memory != null) {
            memory.finish();
        }
    }

    private static ScriptError outputFailed(IOException cause) {
        return ScriptError.causedBy("cannot write output: " + cause.getMessage(), cause);
    }

    /** Books the steps taken since the last grant. */
    private void settle() {
        if (budget != null) {
            budget.spend(granted - fuel);
        }
        if (memory != null) {
            memory.noteSteps(granted - fuel);
        }
        granted = 0;
        fuel = 0;
    }

    private void grant() {
        granted = budget == null ? FUEL : (int) Math.max(0, Math.min(METERED_FUEL, budget.stepsLeft()));
        granted = memory == null ? granted : Math.min(granted, memory.fuel());
        fuel = granted;
    }
}
