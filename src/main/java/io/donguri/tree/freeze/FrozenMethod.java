package io.donguri.tree.freeze;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.tree.Body;
import io.donguri.tree.Node;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Stretch;
import io.donguri.tree.freeze.Value.Box;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The one method that a tree is frozen into, while it is written: its parts, the current point, and its ways in and out. */
final class FrozenMethod {
    private static final String FRAME = Type.getDescriptor(Frame.class);
    private static final String OBJECT = Type.getDescriptor(Object.class);
    private static final String LIST = Type.getDescriptor(List.class);
    private static final String ERROR = Type.getDescriptor(ScriptError.class);
    static final String CALL_PARTS = FRAME + "I" + Type.getDescriptor(Callee.class) + OBJECT;

    /** The JVM allows 255, of which a number takes two. */
    private static final int MOST_PASSED = 240;

    final Plan plan;
    final Code code;
    final Locals locals;
    final FrameAccess frame;
    final Fallback fallback;

    /** How many passes a frozen loop may still make before it returns. */
    final Variable passesLeft = new Variable(int.class, Variable.LASTING);

    private final MethodNode method;
    private final List<Variable> parameters = new ArrayList<>();
    /** Not in the checkpoints, which live as long as the script and would keep all the instructions alive. */
    private final Map<Checkpoint, LabelNode> exits = new HashMap<>();

    private int parameterSize = 1;
    private @Nullable Flow flow;
    private @Nullable Checkpoint checkpoint;
    private @Nullable Progress progress;

    /** The last checkpoint in the middle of a step, and where that was. */
    private @Nullable Checkpoint halfway;

    private @Nullable Progress halfwayIn;
    private int halfwayStage;

    FrozenMethod(Plan plan) {
        this.plan = plan;
        this.code = new Code(new FrozenClass(plan.isBody ? Body.class : Stretch.class));
        this.locals = new Locals(this, plan.liveness, plan.routine.tree.slotCount());
        this.fallback = new Fallback(plan.heat, plan.routine, plan.slicedLoop());
        this.flow = new Flow(locals.initialKinds());
        Variable given = parameter(new Variable(Frame.class, Variable.LASTING));
        if (plan.isBody) {
            method = new MethodNode(
                    Opcodes.ACC_PUBLIC, "call", "(" + CALL_PARTS + OBJECT.repeat(4) + ")" + OBJECT, null, null);
            frame = new FrameAccess(
                    this,
                    given,
                    parameter(new Variable(int.class, Variable.LASTING)),
                    parameter(new Variable(Callee.class, Variable.LASTING)),
                    parameter(new Variable(Object.class, Variable.LASTING)),
                    plan.calleeNumber());
            for (int slot = 0; slot < plan.routine.tree.parameterCount(); slot++) {
                parameter(locals.register(slot, Kind.OBJECT));
            }
        } else {
            method = new MethodNode(Opcodes.ACC_PUBLIC, "run", "(" + FRAME + "I)" + OBJECT, null, null);
            frame = new FrameAccess(this, given);
            parameter(passesLeft);
        }
    }

    private Variable parameter(Variable variable) {
        variable.index = parameterSize++;
        parameters.add(variable);
        return variable;
    }

    boolean isReachable() {
        return flow != null;
    }

    Flow flow() {
        return Objects.requireNonNull(flow);
    }

    /** After a jump or a return. */
    void end() {
        flow = null;
    }

    void resume(Flow known) {
        flow = known;
    }

    void load(Value value, Class<?> wanted) {
        if (value == Value.FRAME) {
            frame.load();
        } else {
            code.load(value == Value.SLOTS && locals.areInFrame() ? frame.slots() : value, wanted);
        }
    }

    void exit(Value result) {
        code.load(result);
        code.add(Opcodes.ARETURN);
        end();
    }

    void addHandler(LabelNode start, LabelNode end, LabelNode handler, @Nullable Class<?> type) {
        method.tryCatchBlocks.add(
                new TryCatchBlockNode(start, end, handler, type == null ? null : Type.getInternalName(type)));
    }

    /** Begins something that the plain tree can run again from its start, as long as it has had no effects. */
    Checkpoint beginStep(Statement next, Node operands, Checkpoint.@Nullable Context context) {
        Flow known = flow();
        code.step++;
        known.hasEffects = false;
        known.nodeHasEffects = false;
        known.forget(null);
        locals.beginStep(operands);
        checkpoint = new Checkpoint(next, context, known.kinds);
        return checkpoint;
    }

    /** Begins a node of the current step. Pair it with {@link #endNode}. */
    Progress beginNode(Node node) {
        Flow known = flow();
        Progress begun = new Progress(node, progress, known.nodeHasEffects);
        progress = begun;
        known.nodeHasEffects = false;
        return begun;
    }

    /** @param result null if it has none */
    void endNode(Progress ended, @Nullable Value result) {
        ended.end(result);
        progress = ended.parent;
    }

    /** On each way out of a node: its effects are now behind its result, unless its parent had some before. */
    void leaveNode(Progress left) {
        flow().nodeHasEffects = !left.canResume;
    }

    /** Leaves for the plain tree, and tells whether it could. */
    boolean giveUp() {
        Checkpoint at = flow().hasEffects ? halfway() : checkpoint;
        if (at == null || !plan.speculates) {
            return false;
        }
        giveUpIf(Opcodes.GOTO, at);
        end();
        return true;
    }

    private @Nullable Checkpoint halfway() {
        if (checkpoint == null
                || progress == null
                || !progress.canResume
                || !progress.isRebuildable()
                || flow().nodeHasEffects) {
            return null;
        }
        if (halfway == null
                || halfwayIn != progress
                || halfwayStage != progress.stage()
                || halfway.kinds != flow().kinds) {
            halfway = checkpoint.halfway(progress.rest(), flow().kinds);
            halfwayIn = progress;
            halfwayStage = progress.stage();
        }
        return halfway;
    }

    void giveUpIf(int opcode, Checkpoint at) {
        if (!exits.containsKey(at)) {
            exits.put(at, new LabelNode());
            fallback.checkpoints.add(at);
        }
        code.add(new JumpInsnNode(opcode, exits.get(at)));
    }

    /** Writes the whole method. False if it is too large for HotSpot to compile, or must be written again. */
    boolean write() {
        LabelNode start = code.mark();
        if (!locals.areInFrame()) {
            code.load(frame.run(), Run.class);
            code.field(Opcodes.GETFIELD, Run.class, "realm", Realm.class);
            code.field(Opcodes.GETFIELD, Realm.class, "showsLocals", boolean.class);
            giveUpIf(Opcodes.IFNE, new Checkpoint(plan.tree, null, flow().kinds));
        } else {
            // The range of a handler must not be empty.
            code.add(Opcodes.NOP);
        }
        Value completion = new ControlFlow(this).writeAll();
        if (plan.mustWriteAgain) {
            return false;
        }
        if (completion != null) {
            storeLocals();
            exit(plan.isBody ? new Constant(plan.routine.tree.nothing(), Object.class) : completion);
        }
        LabelNode end = code.mark();
        writeHandlers(start, end);
        if (!writeFallback()) {
            return false;
        }
        writePrologue();
        method.instructions = code.instructions;
        code.target.add(method);
        int firstFree = plan.isBody ? 5 + Body.DIRECT_ARGUMENTS : parameterSize;
        return Peephole.apply(method, firstFree, !code.hasLoopInStep) <= Plan.MOST_BYTES;
    }

    /** A stretch hands the locals that it has changed back to the frame. */
    private void storeLocals() {
        for (int slot = plan.changedSlots.nextSetBit(0); slot >= 0; slot = plan.changedSlots.nextSetBit(slot + 1)) {
            Kind kind = flow().kinds[slot];
            code.load(frame.slots(), Object[].class);
            code.pushNumber(slot);
            code.load(kind == Kind.OBJECT ? locals.register(slot, kind) : new Box(locals.register(slot, kind)));
            code.add(Opcodes.AASTORE);
        }
    }

    /** An error leaves as the result. Every call can lead here, so the locals that are read here stay alive in calls. */
    private void writeHandlers(LabelNode start, LabelNode end) {
        resume(new Flow(locals.initialKinds()));
        if (plan.isBody) {
            addHandler(start, end, code.mark(), ScriptError.class);
            for (Variable register : locals.registers()) {
                if (register != null && !register.type.isPrimitive()) {
                    // A local in scope must hold its object against weak references.
                    code.load(register);
                    code.add(Opcodes.POP);
                }
            }
            frame.loadParts();
            code.callStatic(Routine.class, "endedBy", "(" + ERROR + CALL_PARTS + "I)" + OBJECT);
        } else {
            LabelNode handler = code.mark();
            addHandler(start, end, handler, ScriptError.class);
            if (!plan.changedSlots.isEmpty()) {
                addHandler(start, end, handler, StackOverflowError.class);
            }
            storeLocals();
            code.callStatic(Stretch.class, "failedWith", "(" + OBJECT + ")" + OBJECT);
        }
        code.add(Opcodes.ARETURN);
    }

    /** All checkpoints share one call, of a method that boxes the registers, to keep this one small. */
    private boolean writeFallback() {
        if (fallback.checkpoints.isEmpty()) {
            return true;
        }
        LabelNode common = new LabelNode();
        LabelNode withNoValues = new LabelNode();
        for (int number = 0; number < fallback.checkpoints.size(); number++) {
            Checkpoint at = fallback.checkpoints.get(number);
            code.add(Objects.requireNonNull(exits.get(at)));
            code.pushNumber(number);
            if (!at.passed.isEmpty()) {
                code.add(Opcodes.ACONST_NULL);
            }
            for (Value value : at.passed) {
                code.load(value);
                code.callStatic(Fallback.class, "pass", "(" + LIST + OBJECT + ")" + LIST);
            }
            code.add(new JumpInsnNode(Opcodes.GOTO, at.passed.isEmpty() ? withNoValues : common));
        }
        code.add(withNoValues);
        code.add(Opcodes.ACONST_NULL);
        code.add(common);
        List<Variable> passed = new ArrayList<>(parameters.subList(0, plan.isBody ? 4 : 1));
        int parts = passed.size();
        @Nullable Variable[] registers = locals.registers();
        int[] indexes = new int[registers.length];
        int size = 0;
        for (int i = 0; i < registers.length; i++) {
            Variable register = registers[i];
            if (register != null) {
                indexes[passed.size() - parts] = i;
                passed.add(register);
                size += register.isWide() ? 2 : 1;
            }
        }
        fallback.registers = Arrays.copyOf(indexes, passed.size() - parts);
        for (Variable variable : passed) {
            code.load(variable, variable.type);
        }
        code.target.call(code, fallbackMethod(passed, parts));
        code.add(Opcodes.ARETURN);
        return size <= MOST_PASSED;
    }

    private MethodNode fallbackMethod(List<Variable> passed, int parts) {
        Code helper = new Code(code.target);
        StringBuilder descriptor = new StringBuilder("(I" + LIST);
        Variable halfDone = new Variable(List.class, Variable.LASTING);
        halfDone.index = 1;
        Variable number = new Variable(int.class, Variable.LASTING);
        number.index = 0;
        List<Variable> received = new ArrayList<>();
        int index = 2;
        for (Variable variable : passed) {
            Variable parameter = new Variable(variable.type, Variable.LASTING);
            parameter.index = index;
            index += parameter.isWide() ? 2 : 1;
            received.add(parameter);
            descriptor.append(Type.getDescriptor(variable.type));
        }
        helper.load(new Constant(fallback, Fallback.class), Fallback.class);
        helper.load(number);
        helper.load(halfDone);
        helper.pushNumber(received.size() - parts);
        helper.add(new TypeInsnNode(Opcodes.ANEWARRAY, Type.getInternalName(Object.class)));
        for (int i = parts; i < received.size(); i++) {
            Variable register = received.get(i);
            helper.add(Opcodes.DUP);
            helper.pushNumber(i - parts);
            helper.load(register.type.isPrimitive() ? new Box(register) : register);
            helper.add(Opcodes.AASTORE);
        }
        for (Variable part : received.subList(0, parts)) {
            helper.load(part, part.type);
        }
        helper.callVirtual(
                Fallback.class,
                "resume",
                "(I" + LIST + "[" + OBJECT + (plan.isBody ? CALL_PARTS : FRAME) + ")" + OBJECT);
        helper.add(Opcodes.ARETURN);
        MethodNode boxing = new MethodNode(Opcodes.ACC_STATIC, "giveUp", descriptor + ")" + OBJECT, null, null);
        boxing.instructions = helper.instructions;
        Peephole.apply(boxing, index, true);
        return boxing;
    }

    /**
     * Gives each register a value. A stretch empties the slots that it will change, so that nothing sees an old one, unless
     * it keeps them current.
     */
    private void writePrologue() {
        InsnList main = code.instructions;
        InsnList start = new InsnList();
        code.instructions = start;
        @Nullable Variable[] registers = locals.registers();
        for (int i = 0; i < registers.length; i++) {
            Variable register = registers[i];
            if (register == null || register.index >= 0) {
                continue;
            }
            if (register.type.isPrimitive() || plan.isBody) {
                code.add(
                        register.type == long.class
                                ? Opcodes.LCONST_0
                                : register.isWide() ? Opcodes.DCONST_0 : Opcodes.ACONST_NULL);
            } else {
                code.load(frame.slots(), Object[].class);
                code.pushNumber(i / 3);
                if (plan.changedSlots.get(i / 3) && !plan.weighsLocals) {
                    code.callStatic(Stretch.class, "take", "([" + OBJECT + "I)" + OBJECT);
                } else {
                    code.add(Opcodes.AALOAD);
                }
            }
            code.store(register);
        }
        code.instructions = main;
        main.insert(start);
        main.insert(frame.prologue);
    }
}
