package io.donguri.tree;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;

/** The root of a function's tree. It makes the frame, so that the frozen form allocates one of a constant size. */
public record FunctionBody(Statement statement, int parameterCount, int slotCount, Nil nothing)
        implements Body, FrameBody, Node {
    @Override
    public Object call(Frame caller, Callee function, Object self, Object a, Object b, Object c, Object d) {
        Object[] slots = new Object[slotCount];
        if (parameterCount > 0) {
            slots[0] = a;
        }
        if (parameterCount > 1) {
            slots[1] = b;
        }
        if (parameterCount > 2) {
            slots[2] = c;
        }
        if (parameterCount > 3) {
            slots[3] = d;
        }
        return run(new Frame(caller, function, self, slots));
    }

    @Override
    public Object run(Frame frame) {
        try {
            Object completion = statement.execute(frame);
            return completion == null ? nothing : completion;
        } catch (ScriptError error) {
            return Routine.endedBy(error, frame);
        }
    }
}
