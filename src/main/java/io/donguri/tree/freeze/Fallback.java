package io.donguri.tree.freeze;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.tree.Heat;
import io.donguri.tree.Loop;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs in the plain tree what one frozen method has given up on. Frozen code calls this. */
final class Fallback {
    private final Heat heat;

    private final Routine routine;
    private final @Nullable Loop root;
    final List<Checkpoint> checkpoints = new ArrayList<>();

    /** For each value that is passed, the register that it comes from. */
    int[] registers = {};

    Fallback(Heat heat, Routine routine, @Nullable Loop root) {
        this.heat = heat;
        this.routine = routine;
        this.root = root;
    }

    /** Adds to the values of a half-done step, which start as null. */
    static List<Object> pass(@Nullable List<Object> earlier, Object value) {
        List<Object> values = earlier == null ? new ArrayList<>() : earlier;
        values.add(value);
        return values;
    }

    /** For a {@link Body}. Gives what that does. */
    Object resume(
            int number,
            @Nullable List<Object> passed,
            Object[] values,
            Frame below,
            int depth,
            Callee function,
            Object self) {
        Frame frame = new Frame(below, depth, function, self, new Object[routine.tree.slotCount()]);
        try {
            Object completion = rest(number, passed, values, frame).execute(frame);
            return completion == null ? routine.tree.nothing() : completion;
        } catch (ScriptError error) {
            return error.from(frame);
        }
    }

    /** For a {@link Stretch}. Gives what that does. */
    @Nullable
    Object resume(int number, @Nullable List<Object> passed, Object[] values, Frame frame) {
        try {
            return rest(number, passed, values, frame).execute(frame);
        } catch (ScriptError error) {
            return error;
        }
    }

    private Statement rest(int number, @Nullable List<Object> passed, Object[] values, Frame frame) {
        Checkpoint checkpoint = checkpoints.get(number);

        for (int i = 0; i < values.length; i++) {
            int slot = registers[i] / 3;
            if (registers[i] == Locals.indexOf(slot, checkpoint.kinds[slot])) {
                frame.slots[slot] = values[i];
            }
        }
        if (checkpoint.guardedLoop != null) {
            Findings.of(routine).noteMixed(checkpoint.guardedLoop, checkpoint.guardedSlot);
        }
        if (frame.realm().showsLocals && !routine.showsLocals) {
            routine.showsLocals = true;
        }
        if (routine.showsLocals && values.length > 0) {
            heat.thaw();
        } else if (frame.depth >= Routine.DEEP && frame.realm().language.recursesOnThreadStack()) {
            heat.noteDeepMiss();
        } else {
            heat.noteMiss();
        }
        return checkpoint.rest(root, passed == null ? List.of() : passed);
    }
}
