package io.donguri.tree;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
import io.donguri.tree.freeze.Freezer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function's tree, and its fastest forms so far. Each language's description of a function extends it.
 *
 * <p>Each of the two ways in is frozen when it gets hot. Until then the routine is that way in itself, and counts the
 * calls that it passes on to the tree. A separate counter would cost a large program one more cache miss on every call.
 */
public class Routine implements Body, FrameBody {
    private static final int CALLS_PER_REPORT = 100;

    /** From this depth on, a function that recurses is frozen at once. */
    private static final int DEEP = 48;

    /** A local variable, and the part of the source in which it is in scope, both ends included. */
    public record Local(String name, int slot, int from, int to) {}

    public final FunctionBody tree;
    public final FreezeMode mode;

    /** Each variable comes before those that it hides. */
    public final List<Local> locals;

    /** Where the function's own statements begin, in order. Never changed. */
    public final int[] statementStarts;

    /** What to call. A thread that sees an old value of either loses nothing but time. */
    public Body body;

    public FrameBody frameBody;

    private final @Nullable Heat heat;
    private int untilReport;
    private boolean showsLocals;

    @SuppressWarnings("this-escape") // Nothing calls the bodies before construction ends.
    public Routine(FunctionBody tree, FreezeMode mode, List<Local> locals, int[] statementStarts) {
        this.locals = locals;
        this.statementStarts = statementStarts;
        this.tree = tree;
        this.mode = mode;
        this.heat = Heat.of(mode);
        this.body = heat == null ? tree : this;
        this.frameBody = heat == null ? tree : this;
        this.untilReport = callsPerReport();
    }

    /** The start of the last statement that begins at or before the position, or else of the first. */
    public final int statementAt(int position) {
        int found = Arrays.binarySearch(statementStarts, position);
        return statementStarts.length == 0 ? position : statementStarts[Math.max(0, found >= 0 ? found : -found - 2)];
    }

    /** Turns what a {@link Body} gave back into a value or a throw. */
    @Inline
    public static Object result(Object outcome) {
        if (outcome instanceof ScriptError error) {
            throw error;
        }
        return outcome;
    }

    /** What a {@link Body} gives back for an error that leaves its frame. */
    @Inline
    @SuppressWarnings("BadInstanceof")
    public static Object endedBy(ScriptError error, Frame frame) {
        // Not "== null": HotSpot leaves out the null case of an instanceof until it has happened. Were this store
        // compiled, the frame would escape, and every call would have to allocate it.
        if (!(error.origin instanceof Frame)) {
            error.origin = frame;
        }
        return error;
    }

    @Override
    public final Object call(Frame caller, Callee function, Object self, Object a, Object b, Object c, Object d) {
        return --untilReport >= 0 && caller.depth < DEEP
                ? tree.call(caller, function, self, a, b, c, d)
                : reviewBody(caller, function).call(caller, function, self, a, b, c, d);
    }

    @Override
    public final Object run(Frame frame) {
        return --untilReport >= 0 && frame.depth < DEEP
                ? tree.run(frame)
                : reviewFrameBody(frame).run(frame);
    }

    /** Gives up a body whose locals are in registers, for a realm in which scripts look at each other's locals. */
    public final Body withLocalsInFrame() {
        showsLocals = true;
        body = this;
        return this;
    }

    private Body reviewBody(Frame caller, Callee function) {
        if (!isDue(caller, function)) {
            return tree;
        }
        Body frozen = showsLocals || caller.realm().showsLocals
                ? Freezer.freeze(tree, Body.class, mode)
                : Freezer.freezeWithRegisters(this);
        body = frozen;
        return frozen;
    }

    private FrameBody reviewFrameBody(Frame frame) {
        if (!isDue(frame.caller, frame.function)) {
            return tree;
        }
        FrameBody frozen = Freezer.freeze(tree, FrameBody.class, mode);
        frameBody = frozen;
        return frozen;
    }

    private boolean isDue(@Nullable Frame caller, Callee function) {
        if (untilReport < 0 && heat != null) {
            untilReport = callsPerReport();
            if (heat.warm(tree, CALLS_PER_REPORT)) {
                return true;
            }
        }
        return caller != null && isRecursingOnStack(caller, function);
    }

    private int callsPerReport() {
        return mode == FreezeMode.ALWAYS ? 0 : CALLS_PER_REPORT;
    }

    /** A plain tree takes a JVM frame for each node that waits for a call, so deep recursion cannot wait for heat. */
    private static boolean isRecursingOnStack(Frame caller, Callee function) {
        if (caller.depth < DEEP || !caller.realm().language.recursesOnThreadStack()) {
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
