package io.donguri.tree.freeze;

import io.donguri.runtime.CallLog;
import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The frame, as nodes see it in a frozen method. A {@link Stretch} is given a real one. A {@link Body} has none: its
 * parts are the method's parameters, and a frame is made of them wherever a node passes one on.
 */
final class FrameAccess {
    private static final String MAKE = "(" + FrozenMethod.CALL_PARTS + "I)" + Type.getDescriptor(Frame.class);
    private static final String MAKE_HOLDING = "(" + FrozenMethod.CALL_PARTS + "I" + Type.getDescriptor(Object.class)
            + ")" + Type.getDescriptor(Frame.class);

    /** Runs before all else, and gets the loads of what turns out to be needed. */
    final InsnList prologue = new InsnList();

    /** The function's own frame, or else the nearest real one below it. */
    final Variable real;

    private final FrozenMethod method;
    private final Code code;
    private final Map<String, Variable> parts = new HashMap<>();

    /** Null if the frame is real. */
    private final @Nullable Variable position;

    private final int calleeNumber;

    FrameAccess(FrozenMethod method, Variable real) {
        this.method = method;
        this.code = method.code;
        this.real = real;
        this.position = null;
        this.calleeNumber = 0;
    }

    /** @param calleeNumber by which {@link CallLog} knows the function */
    FrameAccess(
            FrozenMethod method, Variable below, Variable depth, Variable function, Variable self, int calleeNumber) {
        this.method = method;
        this.code = method.code;
        this.real = below;
        this.position = new Variable(int.class, Variable.LASTING);
        this.calleeNumber = calleeNumber;
        parts.put("depth", depth);
        parts.put("function", function);
        parts.put("self", self);
        InsnList main = code.instructions;
        code.instructions = prologue;
        code.pushNumber(0);
        code.store(position);
        code.instructions = main;
    }

    /** One of the fields that stay as they are while a function runs; null for any other. */
    @Nullable
    Value field(String name, Class<?> type) {
        return switch (name) {
            case "slots" -> Value.SLOTS;
            case "run", "self", "function", "depth" -> part(name, type);
            default -> null;
        };
    }

    Variable slots() {
        if (position != null) {
            throw new IllegalStateException("a frozen function has no slots");
        }
        return part("slots", Object[].class);
    }

    Variable run() {
        return part("run", Run.class);
    }

    private Variable part(String name, Class<?> type) {
        Variable part = parts.get(name);
        if (part == null) {
            part = new Variable(type, Variable.LASTING);
            parts.put(name, part);
            InsnList main = code.instructions;
            code.instructions = prologue;
            code.load(real, Frame.class);
            code.field(Opcodes.GETFIELD, Frame.class, name, type);
            code.store(part);
            code.instructions = main;
        }
        return part;
    }

    void setPosition(Value value) {
        Flow flow = method.flow();
        if (!(value instanceof Constant constant && constant.value instanceof Integer at)) {
            throw new IllegalStateException("a node sets a position that is not a constant");
        }
        flow.isPositionStored &= flow.position == at;
        flow.position = at;
        // A debug hook may ask at any time.
        if (method.locals.areInFrame()) {
            storePosition();
        }
    }

    /** To be called before anything that can fail, or look at the frame. */
    void storePosition() {
        Flow flow = method.flow();
        if (flow.position == Flow.NO_POSITION || flow.isPositionStored) {
            return;
        }
        flow.isPositionStored = true;
        if (position != null) {
            code.pushNumber(flow.position);
            code.store(position);
        } else {
            code.load(real, Frame.class);
            code.pushNumber(flow.position);
            code.field(Opcodes.PUTFIELD, Frame.class, "position", int.class);
        }
    }

    /** Pushes a frame. */
    void load() {
        if (position == null) {
            code.load(real, Frame.class);
        } else if (method.plan.weighsLocals) {
            loadParts();
            makeHolding(method.locals.objects());
        } else {
            loadParts();
            code.callStatic(Frame.class, "standingIn", MAKE);
        }
    }

    /** Turns the parts on the stack into a frame that holds these registers' values. */
    private void makeHolding(List<Variable> objects) {
        if (objects.isEmpty()) {
            code.callStatic(Frame.class, "standingIn", MAKE);
            return;
        }
        if (objects.size() == 1) {
            code.load(objects.get(0));
        } else {
            code.pushNumber(objects.size());
            code.add(new TypeInsnNode(Opcodes.ANEWARRAY, Type.getInternalName(Object.class)));
            for (int i = 0; i < objects.size(); i++) {
                code.add(Opcodes.DUP);
                code.pushNumber(i);
                code.load(objects.get(i));
                code.add(Opcodes.AASTORE);
            }
        }
        code.callStatic(Frame.class, "holding", MAKE_HOLDING);
    }

    /** Pushes what {@link Frame#standingIn} takes. */
    void loadParts() {
        loadParts(Objects.requireNonNull(position));
    }

    private void loadParts(Value at) {
        code.load(real, Frame.class);
        code.load(part("depth", int.class));
        code.load(part("function", Callee.class), Callee.class);
        code.load(part("self", Object.class));
        code.load(at);
    }

    /** As {@link Frame#beginCall}. A function without a frame notes its call in the run, for stack traces. */
    Value beginCall(boolean isTail) {
        storePosition();
        code.load(run(), Run.class);
        if (position == null) {
            code.callVirtual(Run.class, "step", "()V");
            if (isTail) {
                setPosition(Value.of(Frame.REPLACED));
                storePosition();
            }
        } else {
            if (method.flow().position == Flow.NO_POSITION) {
                throw new IllegalStateException("a node calls without having set its position");
            }
            code.load(part("depth", int.class));
            code.pushNumber(CallLog.entry(calleeNumber, isTail ? Frame.REPLACED : method.flow().position));
            code.callVirtual(Run.class, "stepFrom", "(IJ)V");
        }
        method.flow().noteEffect();
        return position != null && method.plan.weighsLocals
                ? frameForCallee(isTail ? Value.of(Frame.REPLACED) : position)
                : real;
    }

    /** A callee finds what its callers keep alive only by way of frames. */
    private Value frameForCallee(Value at) {
        List<Variable> objects = method.locals.objects();
        loadParts(at);
        if (objects.isEmpty()) {
            code.callStatic(Frame.class, "holdingSelf", MAKE);
        } else {
            makeHolding(objects);
        }
        return code.keep(Frame.class);
    }
}
