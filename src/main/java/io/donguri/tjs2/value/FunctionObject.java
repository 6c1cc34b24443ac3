package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.tree.Body;
import io.donguri.tree.Routine;
import io.donguri.tree.ScriptCallee;
import io.donguri.tree.Stretch;

/** A function of a script. It keeps the globals that it was defined under. */
public final class FunctionObject extends PlainObject implements ScriptCallee {
    public final FunctionCode code;
    public final Unit unit;
    public final Global global;

    /** Whether a call site may enter through {@link Body#call}, without an array. */
    public boolean isDirect;

    FunctionObject(FunctionCode code, Unit unit) {
        super(false);
        this.code = code;
        this.unit = unit;
        this.global = unit.global;
        this.isDirect = code.facts.argumentsSlot() < 0 && code.tree.parameterCount() <= Body.DIRECT_ARGUMENTS;
    }

    @Override
    public Routine routine() {
        return code;
    }

    @Override
    public String name() {
        return code.name;
    }

    @Override
    public Source source() {
        return code.source;
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    /**
     * A recursion pays for this method's JVM frame at each level. So all that ends before the callee begins is in
     * other methods, and {@link Routine#run} is spelt out.
     */
    @Override
    public Object call(Frame caller, TjsObject self, Object[] arguments) {
        if (isDirect) {
            return callBody(caller, self, arguments);
        }
        Frame frame = newFrame(caller, self, arguments);
        Stretch frozen = code.frozenFor(frame);
        return Routine.result(frozen == null ? code.runPlain(frame) : code.outcomeOf(frame, frozen.run(frame, 0)));
    }

    private Object callBody(Frame caller, TjsObject self, Object[] arguments) {
        CallDepth.enter(caller);
        return Routine.result(code.body.call(
                caller,
                caller.depth + 1,
                this,
                self,
                at(arguments, 0),
                at(arguments, 1),
                at(arguments, 2),
                at(arguments, 3)));
    }

    /** Counts a call, and makes its frame. */
    public Frame newFrame(Frame caller, TjsObject self, Object[] arguments) {
        requireValid();
        CallDepth.enter(caller);
        Object[] slots = new Object[code.tree.slotCount()];
        int parameters = code.tree.parameterCount();
        for (int i = 0; i < parameters; i++) {
            slots[i] = at(arguments, i);
        }
        if (code.facts.argumentsSlot() >= 0) {
            slots[code.facts.argumentsSlot()] = arguments;
        }
        return new Frame(caller, this, self, slots);
    }

    private static Object at(Object[] arguments, int index) {
        return index < arguments.length ? arguments[index] : Nil.VOID;
    }

    @Override
    boolean isInstance(String className) {
        return className.equals("Function") || super.isInstance(className);
    }

    @Override
    void dispose(Frame frame) {
        isDirect = false;
        clear();
    }
}
