package io.donguri.tree.freeze;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tree.Body;
import io.donguri.tree.Expression;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Node;
import io.donguri.tree.Numeric;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import java.util.BitSet;

/** The nodes that {@link Promotion} makes. They run only frozen. */
public final class RegisterNodes {
    private RegisterNodes() {}

    /**
     * Takes the place of a {@link FunctionBody}. The arguments arrive in the first registers.
     *
     * @param prologue moves them on, where they belong elsewhere
     * @param slotCount enough for the locals that stay in the frame
     */
    public record Entry(
            Statement prologue,
            Statement statement,
            int parameterCount,
            int slotCount,
            BitSet registers,
            BitSet numbers,
            Nil nothing,
            Routine routine)
            implements Body, Node {
        @Override
        public Object call(Frame caller, Callee function, Object self, Object a, Object b, Object c, Object d) {
            if (caller.run.realm.showsLocals) {
                return routine.withLocalsInFrame().call(caller, function, self, a, b, c, d);
            }
            Registers.reserve(registers, numbers);
            if (parameterCount > 0) {
                Registers.set(a, 0);
            }
            if (parameterCount > 1) {
                Registers.set(b, 1);
            }
            if (parameterCount > 2) {
                Registers.set(c, 2);
            }
            if (parameterCount > 3) {
                Registers.set(d, 3);
            }
            Frame frame = new Frame(caller, function, self, slotCount == 0 ? Frame.NO_SLOTS : new Object[slotCount]);
            prologue.execute(frame);
            try {
                Object completion = statement.execute(frame);
                return completion == null ? nothing : completion;
            } catch (ScriptError error) {
                // A local in scope must hold its object against weak references. Every call can lead here.
                Registers.keepAlive();
                return Routine.endedBy(error, frame);
            }
        }
    }

    public record Read(int slot) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return Registers.get(slot);
        }
    }

    public record Write(int slot, Expression value) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Registers.set(result, slot);
            return result;
        }
    }

    public record ReadNumber(int slot) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object held = Registers.get(slot);
            if (held == Registers.INTEGER) {
                return Registers.getBits(slot);
            }
            return held == Registers.REAL ? (Object) Double.longBitsToDouble(Registers.getBits(slot)) : held;
        }
    }

    public record WriteNumber(int slot, Expression value) implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            if (result instanceof Long whole) {
                Registers.setBits(whole, slot);
                Registers.set(Registers.INTEGER, slot);
            } else if (result instanceof Double fraction) {
                Registers.setBits(Double.doubleToRawLongBits(fraction), slot);
                Registers.set(Registers.REAL, slot);
            } else {
                Registers.set(result, slot);
            }
            return result;
        }
    }
}
