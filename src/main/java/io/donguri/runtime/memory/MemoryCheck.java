package io.donguri.runtime.memory;

import io.donguri.runtime.Allocation;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * Holds one run to {@code limit.memory}. Nothing is counted as objects come and go. Instead the run follows how much it
 * allocates, and when that could have taken the realm past its limit, it puts the globals on a {@link Scale}. So garbage
 * only brings the next look nearer, and code without the limit has nothing of this in it.
 *
 * <p>A poll has no frame, and so cannot see locals. So after each look, the next function to begin hands its frame over, and
 * with it those of its callers. So does every loop in progress as its next pass ends, and every frozen function with its
 * result.
 */
public final class MemoryCheck {
    /** No step allocates more without saying so, but for the rare one with a long literal. */
    private static final int MOST_PER_STEP = 4096;

    private static final int FEWEST_STEPS = 16;
    private static final int USUAL_PER_STEP = 32;

    private final Run run;
    private final MemoryAccount account;
    private long threadCount = Allocation.ofThisThread();
    private long heapInUse = threadCount < 0 ? heapInUse() : 0;

    /** What steps and large values suggest has been allocated since the counts were read. */
    private long guessed;

    private long lastSize;
    private boolean hasStepped;
    private boolean isStopped;

    /** It has the globals on it, and waits for locals. */
    private @Nullable Scale scale;

    private long globals;

    /** All that has been handed over since. Some of it may have become garbage, so it is only grounds for a new look. */
    private long locals;

    public MemoryCheck(Run run, MemoryAccount account) {
        this.run = run;
        this.account = account;
    }

    /** How many steps may pass before the next {@link #poll}. */
    public int fuel() {
        return account.isOver() && !hasStepped
                ? 0
                : (int) Math.max(FEWEST_STEPS, Math.min(1 << 20, account.room / MOST_PER_STEP));
    }

    public void noteSteps(int steps) {
        guessed += (long) steps * USUAL_PER_STEP;
        // The host may have made room since the last call.
        account.room = steps > 0 && !hasStepped && account.isClosed() ? 0 : account.room;
        hasStepped |= steps > 0;
    }

    /** To be called before a value is made, or grown, that takes at least so many bytes. */
    public void beforeMaking(long bytes) {
        if (bytes > account.limit) {
            throw stop();
        }
        // A string that is appended to is announced whole each time.
        guessed += 2 * (bytes > lastSize && bytes < 2 * lastSize ? bytes - lastSize : bytes);
        lastSize = bytes;
        if (guessed > account.room / 2) {
            run.poll();
        }
    }

    /** Java code may use the run while another thread has the globals, and then this waits for the next time. */
    public void poll() {
        if (isStopped) {
            throw account.exceeded();
        } else if (run.realm.hasTurn()) {
            account.room -= allocatedSinceAsked();
            if (account.room <= 0 && hasStepped) {
                weighGlobals();
            }
        }
    }

    /** Looks at what the call has left behind. */
    public void finish() {
        try {
            if (!isStopped) {
                poll();
                // A script that Java keeps calling back gets no chance to hand its locals over itself.
                if (run.base.held != null && run.wantsLocalsAt(run.base.depth) && run.realm.hasTurn()) {
                    weighLocals(run.base, null);
                }
            } else if (run.realm.hasTurn()) {
                // The next call is measured against what this one has left.
                account.record(MemoryAccount.weigh(run.realm));
            }
        } finally {
            closeScale();
        }
    }

    /** See {@link Scale#weigh(Frame, Object)}. */
    public void weighLocals(Frame frame, @Nullable Object operand) {
        locals += scale == null ? 0 : scale.weigh(frame, operand);
        long allowance = account.isOver() ? account.allowance() + account.limit / 4 : account.limit;
        if (globals + locals > allowance) {
            Scale exact = newScale(true);
            globals = exact.weigh(run.realm);
            locals = exact.weigh(frame, operand);
            if (globals + locals > allowance) {
                throw stop();
            }
        }

        account.room = Math.min(account.room, allowance + account.limit / 2 - globals - locals);
    }

    private void closeScale() {
        if (scale != null) {
            scale.close();
            scale = null;
        }
    }

    private void weighGlobals() {
        globals = newScale(account.isOver()).weigh(run.realm);
        if (globals > account.limit && !account.isOver()) {
            globals = newScale(true).weigh(run.realm);
        }
        boolean hasGrown = account.record(globals);
        allocatedSinceAsked();
        if (hasGrown || account.isClosed()) {
            throw stop();
        }
        run.unweighedDepth = Integer.MAX_VALUE;
    }

    private Scale newScale(boolean isExact) {
        locals = 0;
        closeScale();
        Scale fresh = new Scale(isExact);
        scale = fresh;
        return fresh;
    }

    private ScriptError stop() {
        isStopped = true;
        closeScale();
        // The account must outlast the call, also in Bindings that the host made.
        run.realm.markState();
        return account.exceeded();
    }

    /** A virtual thread has no count of its own. The heap's grows in large steps, and falls with each collection. */
    private long allocatedSinceAsked() {
        long allocated;
        if (threadCount >= 0) {
            allocated = -threadCount;
            threadCount = Allocation.ofThisThread();
            allocated += threadCount;
        } else {
            long before = heapInUse;
            heapInUse = heapInUse();
            allocated = Math.max(guessed, heapInUse - before);
        }
        guessed = 0;
        return allocated;
    }

    private static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
