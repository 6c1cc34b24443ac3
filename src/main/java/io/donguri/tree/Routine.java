package io.donguri.tree;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.tree.freeze.Freezer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function's tree, and its fastest forms so far. Each language's description of a function extends it.
 *
 * <p>Each of the two ways in, {@link #body} and {@link #run}, is frozen when it gets hot. Until then the routine is its
 * own body, and counts the calls that it passes on to the tree. A separate counter would cost a large program one more
 * cache miss on every call.
 */
public class Routine extends Body {
    private static final int CALLS_PER_REPORT = 100;

    private static final int MANY_CALLS = 10;
    private static final int CALLS_TO_LEARN = 30;

    /** From this depth on, a function that recurses is frozen at once. */
    public static final int DEEP = 48;

    /** A local variable, and the part of the source in which it is in scope, both ends included. */
    public record Local(String name, int slot, int from, int to) {}

    public final FunctionBody tree;
    public final FreezeMode mode;

    /** Each variable comes before those that it hides. */
    public final List<Local> locals;

    /** Where the function's own statements begin, in order. Never changed. */
    public final int[] statementStarts;

    /** What tools call the function. Null unless it was compiled for one. */
    public @Nullable String title;

    /** What to call. A thread that sees an old value loses nothing but time. */
    public Body body;

    /** Whether others may look at its locals, which then stay in its frames. */
    public boolean showsLocals;

    /** Whether its frozen forms show the objects in their locals to {@code limit.memory}. */
    public boolean weighsLocals;

    /** What freezing has found out, once it has begun. */
    public volatile @Nullable Object findings;

    private final @Nullable Heat heat;
    private int untilReport;
    private boolean hasReported;
    private boolean needsFrame;

    @SuppressWarnings("this-escape") // Nothing calls the body before construction ends.
    public Routine(FunctionBody tree, FreezeMode mode, List<Local> locals, int[] statementStarts) {
        this.locals = locals;
        this.statementStarts = statementStarts;
        this.tree = tree;
        this.mode = mode;
        this.heat = Heat.of(mode);
        this.body = this;
        this.untilReport = callsPerReport();
        ColdStart.OF_THIS_JVM.countFunction();
    }

    /** The start of the last statement that begins at or before the position, or else of the first. */
    public final int statementAt(int position) {
        int found = Arrays.binarySearch(statementStarts, position);
        return statementStarts.length == 0 ? position : statementStarts[Math.max(0, found >= 0 ? found : -found - 2)];
    }

    /** The locals that a frame of this function has in scope and that no other hides, the latest first. */
    public final List<Local> localsIn(Frame frame) {
        List<Local> visible = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Local local : locals) {
            boolean isSet = local.slot < frame.slots.length && frame.slots[local.slot] != null;
            if (isSet && local.from <= frame.position && frame.position <= local.to && seen.add(local.name)) {
                visible.add(local);
            }
        }
        return visible;
    }

    /** Turns what a {@link Body} gave back into a value or a throw. */
    @Inline
    public static Object result(Object outcome) {
        if (outcome instanceof ScriptError error) {
            throw error;
        }
        return outcome;
    }

    /** What a frozen body gives back for an error that leaves it. */
    public static Object endedBy(
            ScriptError error, Frame below, int depth, Callee function, Object self, int position) {
        return error.origin != null ? error : error.from(Frame.standingIn(below, depth, function, self, position));
    }

    @Override
    public final Object call(
            Frame below, int depth, Callee function, Object self, Object a, Object b, Object c, Object d) {
        if (below.depth != depth - 1 || (below.held != null && below.function instanceof ScriptCallee)) {
            followFrozenCaller();
        }
        if (!needsFrame && (--untilReport < 0 || depth >= DEEP) && freezesBody(below, function)) {
            return body.call(below, depth, function, self, a, b, c, d);
        }
        Frame frame = new Frame(below, depth, function, self, tree.newSlots(a, b, c, d));
        return needsFrame ? run(frame) : runPlain(frame);
    }

    /** The way in for a caller that has made the frame. Gives what a body does. */
    public final Object run(Frame frame) {
        Stretch frozen = frozenFor(frame);
        return frozen == null ? runPlain(frame) : outcomeOf(frame, frozen.run(frame, 0));
    }

    /** Counts a call for {@link #run}, whose parts are for a caller that cannot spare the stack for it. */
    public final @Nullable Stretch frozenFor(Frame frame) {
        Stretch frozen = heat == null ? null : heat.frozen();
        if (frozen == null
                && (--untilReport < 0 || frame.depth >= DEEP)
                && heat != null
                && isDue(frame.caller, frame.function)) {
            return heat.freeze(tree.statement(), this, frame);
        }
        return frozen;
    }

    public final Object outcomeOf(Frame frame, @Nullable Object completion) {
        if (completion instanceof ScriptError error) {
            return error.from(frame);
        }
        return completion == null ? tree.nothing() : completion;
    }

    public final Object runPlain(Frame frame) {
        try {
            if (frame.run.wantsLocalsAt(frame.depth)) {
                weighOnEntry(frame);
            }
            Object completion = tree.statement().execute(frame);
            return completion == null ? tree.nothing() : completion;
        } catch (ScriptError error) {
            return error.from(frame);
        }
    }

    /** A recursion, or a function that a built-in keeps calling, can hoard without a loop. */
    public static void weighOnEntry(Frame frame) {
        if (frame.position == 0 && frame.function instanceof ScriptCallee callee) {
            frame.position = callee.routine().statementAt(0);
        }
        Run.weighLocals(frame, null);
    }

    /** Has the function frozen at its next call, and tells whether that is likely to come soon. */
    final boolean freezesWhole() {
        if (heat == null || (!hasReported && untilReport > CALLS_PER_REPORT - MANY_CALLS)) {
            return false;
        }
        heat.heatUp();
        untilReport = 0;
        return true;
    }

    /**
     * HotSpot compiles a frozen caller for the callee's body as it is then, and must compile it again if that changes.
     * So what frozen code calls is frozen as soon as it has shown its cases.
     */
    private void followFrozenCaller() {
        if (heat != null && heat.isCold() && (hasReported || untilReport < CALLS_PER_REPORT - CALLS_TO_LEARN)) {
            heat.heatUp();
            untilReport = 0;
        }
    }

    final void noteNeedsOf(Realm realm) {
        weighsLocals |= realm.codeOptions().weighsLocals();
        showsLocals |= realm.showsLocals || realm.codeOptions().exactLifetimes();
    }

    private boolean freezesBody(Frame below, Callee function) {
        if (!isDue(below, function) || heat == null) {
            return false;
        }
        noteNeedsOf(below.realm());
        Body frozen = showsLocals ? null : Freezer.body(heat, this);
        if (frozen == null) {
            needsFrame = true;
            untilReport = 0;
            return false;
        }
        heat.owner = this;
        body = frozen;
        return true;
    }

    private boolean isDue(@Nullable Frame caller, Callee function) {
        if (untilReport < 0) {
            untilReport = callsPerReport();
            hasReported = true;
            if (heat != null && heat.isDue(tree.statement(), untilReport + 1)) {
                return true;
            }
        }
        return heat != null && caller != null && isRecursingOnStack(caller, function);
    }

    private int callsPerReport() {
        return mode == FreezeMode.NEVER ? Integer.MAX_VALUE : mode == FreezeMode.HOT ? CALLS_PER_REPORT : 0;
    }

    /** A plain tree takes a JVM frame for each node that waits for a call, so deep recursion cannot wait for heat. */
    private static boolean isRecursingOnStack(Frame caller, Callee function) {
        if (caller.depth < DEEP - 1 || !caller.realm().language.recursesOnThreadStack()) {
            return false;
        }
        for (Frame frame = caller; frame != null && frame.depth > caller.depth - DEEP; frame = frame.caller) {
            if (frame.function == function) {
                return true;
            }
        }
        return false;
    }
}
