package io.donguri.squirrel.lifetime;

import io.donguri.interop.Endings;
import io.donguri.interop.Peers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Lifetimes;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.WeakRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The reference counts of one realm.
 *
 * <p>Every reference counts: those in objects, and those in the frames of calls in progress. So nothing is ever scanned,
 * and it makes no difference how deep the stack is, or which generators, threads and runs are waiting.
 *
 * <p>A new reference counts at once, and a lost one is noted and counts at the next {@link #update}. That lets a result
 * outlive the frame that made it, and objects still end in the order in which their last references went.
 *
 * <p>In doubt, an object is left to the JVM's collector for good: once Java has it, or another realm touches it.
 */
public final class Counts implements Lifetimes {
    private final Census census = new Census(this);

    /** One entry for each reference that has gone since the last update, oldest first. */
    private final ObjectStack lost = new ObjectStack();

    private final ObjectStack gained = new ObjectStack();
    private final ObjectStack changedClasses = new ObjectStack();
    private List<ScriptObject> ended = List.of();
    private boolean hasWork;
    private int pauses;

    /** Whether the JVM ran out of stack or memory in the middle of counting. Nothing can be known to end after that. */
    private boolean isSpoiled;

    public static Counts of(Frame frame) {
        return (Counts) Objects.requireNonNull(frame.run.realm.lifetimes);
    }

    @Inline
    public static void retain(Frame frame, @Nullable Object value) {
        if (value instanceof ScriptObject object) {
            of(frame).retainObject(object);
        }
    }

    @Inline
    public static void release(Frame frame, @Nullable Object value) {
        if (value instanceof ScriptObject object) {
            of(frame).releaseObject(object);
        }
    }

    @Override
    public void retain(Object value) {
        if (value instanceof ScriptObject object) {
            retainObject(object);
        }
    }

    @Override
    public void release(Object value) {
        if (value instanceof ScriptObject object) {
            releaseObject(object);
        }
    }

    public void retainObject(ScriptObject object) {
        Tally tally = Tally.of(object);
        if (tally != null && tally.owner == this) {
            tally.count++;
        } else if (tally == null ? References.isCountable(object) : tally.owner != null || tally.hasEnded) {
            retainStranger(object);
        }
    }

    public void releaseObject(ScriptObject object) {
        Tally tally = Tally.ownedBy(this, object);
        if (tally == null) {
            return;
        }
        if (tally.count > 1 && !hasWork) {
            tally.count--;
        } else {
            hasWork = true;
            lost.push(object);
        }
    }

    private void retainStranger(ScriptObject object) {
        gained.push(object);
        countGained();
    }

    /** Counts a reference to each gained object, and the references that those have which were unknown so far. */
    private void countGained() {
        boolean wasSpoiled = isSpoiled;
        isSpoiled = true;
        while (!gained.isEmpty()) {
            ScriptObject object = gained.pop();
            Tally tally = Tally.of(object);
            if (tally == null) {
                adopt(object);
            } else if (tally.owner == this) {
                tally.count++;
            } else if (tally.owner != null || tally.hasEnded) {
                leaveToCollector(object);
            }
        }
        isSpoiled = wasSpoiled;
    }

    private void adopt(ScriptObject object) {
        if (!References.isCountable(object)) {
            return;
        }
        Tally tally = Tally.attach(object, this);
        tally.count = 1;
        census.add(object, tally);
        hasWork |= census.isSearchDue();
        if (object instanceof ClassObject) {
            tally.shadow = referencesOf(object);
        }
        References.listCounted(object, tally, gained);
    }

    /**
     * Touches nothing of the realm's, so any thread may call it. What a counted object holds stays in the counts for as
     * long as it holds it. What any other holds is in no count, and is left to the collector too.
     */
    @Override
    public void leaveToCollector(Object value) {
        ObjectStack pending = new ObjectStack();
        pending.accept(value);
        while (!pending.isEmpty()) {
            ScriptObject object = pending.pop();
            Tally tally = Tally.of(object);
            if (tally == null ? References.isCountable(object) : tally.hasEnded) {
                Tally.attach(object, null);
                References.list(object, pending);
            } else if (tally != null) {
                tally.owner = null;
            }
        }
    }

    /** A class can change in too many ways to follow each, so it is compared with what was counted. */
    void noteChange(ClassObject type) {
        boolean isNoted = !changedClasses.isEmpty() && changedClasses.get(changedClasses.size() - 1) == type;
        if (!isNoted && Tally.of(type) != null) {
            changedClasses.push(type);
            hasWork = true;
        }
    }

    private void recount(ScriptObject type) {
        Tally tally = Objects.requireNonNull(Tally.of(type));
        ScriptObject[] before = tally.shadow;
        tally.shadow = referencesOf(type);
        References.listCounted(type, tally, gained);
        countGained();
        for (int i = 0; before != null && i < before.length; i++) {
            releaseObject(before[i]);
        }
    }

    private static ScriptObject[] referencesOf(ScriptObject object) {
        ObjectStack references = new ObjectStack();
        References.list(object, references);
        return references.toArray();
    }

    /** Updates, and runs the release hooks that are due. */
    public void settle(Frame frame) {
        if (hasWork) {
            update();
            if (hasWork) {
                Endings.settle(frame);
            }
        }
    }

    @Override
    public void update() {
        if (hasWork && pauses == 0) {
            catchUp(census.isSearchDue());
        }
    }

    /** Updates, and ends the objects that only cycles keep alive. */
    void endCycles() {
        if (pauses == 0) {
            catchUp(true);
        }
    }

    private void catchUp(boolean endsCycles) {
        if (isSpoiled) {
            forgetAll();
            return;
        }
        isSpoiled = true;
        while (!changedClasses.isEmpty()) {
            recount(changedClasses.pop());
        }
        lost.reverseFrom(0);
        countLost();
        if (endsCycles) {
            ObjectStack garbage = census.findGarbage();
            while (!garbage.isEmpty()) {
                ScriptObject object = garbage.pop();
                Tally tally = Tally.ownedBy(this, object);
                if (tally != null) {
                    end(object, tally);
                }
            }
            countLost();
        }
        hasWork = !ended.isEmpty();
        isSpoiled = false;
    }

    /** What an ending object held is let go before the next lost reference is looked at, as a recursion would. */
    private void countLost() {
        while (!lost.isEmpty()) {
            ScriptObject object = lost.pop();
            Tally tally = Tally.ownedBy(this, object);
            if (tally != null && --tally.count == 0) {
                end(object, tally);
            }
        }
    }

    private void end(ScriptObject object, Tally tally) {
        tally.owner = null;
        tally.hasEnded = true;
        census.remove(tally);
        if (object.weakReference() instanceof WeakRef reference) {
            reference.clear();
        }
        if (object instanceof Instance instance && instance.payload instanceof Peers) {
            if (ended.isEmpty()) {
                ended = new ArrayList<>();
            }
            ended.add(object);
        }
        int first = lost.size();
        References.listCounted(object, tally, lost);
        lost.reverseFrom(first);
    }

    private void forgetAll() {
        for (ObjectStack stack : List.of(lost, changedClasses)) {
            while (!stack.isEmpty()) {
                stack.pop();
            }
        }
        census.forgetAll();
        hasWork = !ended.isEmpty();
    }

    @Override
    public List<ScriptObject> takeEnded() {
        update();
        List<ScriptObject> taken = ended;
        if (!taken.isEmpty()) {
            ended = List.of();
            hasWork = pauses > 0;
        }
        return taken;
    }

    @Override
    public void pause() {
        pauses++;
    }

    @Override
    public void resume() {
        pauses--;
    }

    @Override
    public void collect() {
        endCycles();
        census.rest();
        System.gc();
        census.wake();
    }

    @Override
    public void rest() {
        census.rest();
        lost.trim();
        gained.trim();
    }
}
