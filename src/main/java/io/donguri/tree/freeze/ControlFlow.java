package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions.And;
import io.donguri.tree.Conditions.Not;
import io.donguri.tree.Conditions.Or;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Jump;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Absorb;
import io.donguri.tree.Statements.Discard;
import io.donguri.tree.Statements.If;
import io.donguri.tree.Statements.Sequence;
import io.donguri.tree.Statements.Try;
import io.donguri.tree.freeze.Checkpoint.Context;
import io.donguri.tree.freeze.Checkpoint.Role;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;

/**
 * Writes a tree's statements. The five that only direct others, which are the same in both languages, become jumps
 * here. All other nodes are copied by the {@link Inliner}, and each such statement, and each test, is a <em>step</em>:
 * something that begins at a {@link Checkpoint}.
 */
final class ControlFlow {
    private final FrozenMethod method;
    private final Code code;
    private final Plan plan;

    /** Where each kind of jump leads now. */
    private Map<Object, Join> targets = new HashMap<>();

    /** Takes the completions that have no target: the end of the method, or a node that runs a statement of its own. */
    private Join outside;

    private @Nullable Context context;

    /** Whether the statements being written are part of a step, as those in an expression are. */
    private boolean inStep;

    ControlFlow(FrozenMethod method) {
        this.method = method;
        this.code = method.code;
        this.plan = method.plan;
        this.outside = new Join(method);
    }

    /** False for a tree with a statement that must stay plain. */
    static boolean canWrite(Statement root) {
        for (Node child : NodeType.children(root)) {
            if (child instanceof Statement statement && !canWrite(statement)) {
                return false;
            }
        }
        return isDirected(root) || Templates.of(root.getClass()).runner("execute").canBeCopied;
    }

    private static boolean isDirected(Statement statement) {
        return statement instanceof Sequence
                || statement instanceof If
                || statement instanceof Absorb
                || statement instanceof Loop
                || statement instanceof Try;
    }

    /** Gives the tree's completion, or null if it only ever ends by returning a value. */
    @Nullable
    Value writeAll() {
        if (plan.weighsLocals && plan.slicedLoop() == null) {
            offerOnEntry();
        }
        statement(plan.tree);
        outside.jump(Value.NULL);
        return outside.place() ? outside.values[0] : null;
    }

    /** For a node that runs a child statement. Null if that never ends. */
    @Nullable
    Value completionOf(Statement child) {
        Map<Object, Join> outerTargets = targets;
        Join outer = outside;
        Join own = new Join(method);
        targets = Map.of();
        outside = own;
        statement(child);
        own.jump(Value.NULL);
        targets = outerTargets;
        outside = outer;
        return own.place() ? own.values[0] : null;
    }

    private void statement(Statement statement) {
        if (!method.isReachable()) {
            return;
        }
        Liveness liveness = inStep ? null : plan.liveness;
        if (liveness != null) {
            method.locals.keepOnly(liveness.before(statement));
        }
        Progress progress = inStep && isDirected(statement) ? method.beginNode(statement) : null;
        if (statement instanceof Sequence sequence) {
            within(sequence, Role.FIRST_OF_SEQUENCE, sequence.first());
            statement(sequence.second());
        } else if (statement instanceof Statements.Complete complete) {
            complete(new Constant(complete.completion(), Object.class));
        } else if (statement instanceof If branch) {
            branch(branch);
        } else if (statement instanceof Absorb absorb) {
            Join end = new Join(method);
            Map<Object, Join> outer = addTarget(absorb.jump(), end);
            within(absorb, Role.BODY_OF_ABSORB, absorb.body());
            targets = outer;
            end.placeAfter();
        } else if (statement instanceof Loop loop) {
            loop(loop);
        } else if (statement instanceof Try attempt) {
            attempt(attempt);
        } else {
            step(statement);
        }
        if (progress != null) {
            method.endNode(progress, null);
        }
        if (liveness != null && method.isReachable()) {
            method.locals.keepOnly(liveness.after(statement));
        }
    }

    private void within(Statement parent, Role part, Statement child) {
        Context outer = context;
        context = new Context(parent, part, outer);
        statement(child);
        context = outer;
    }

    private Map<Object, Join> addTarget(Jump jump, Join target) {
        Map<Object, Join> outer = targets;
        targets = new HashMap<>(outer);
        targets.put(jump, target);
        return outer;
    }

    private boolean beginStep(Statement next, Node operands) {
        boolean wasInStep = inStep;
        if (!wasInStep) {
            method.beginStep(next, operands, context);
        }
        inStep = true;
        return wasInStep;
    }

    private void step(Statement statement) {
        boolean storesLast = statement instanceof Discard discard && discard.expression() instanceof WriteLocal;
        boolean wasInStep = beginStep(
                statement, storesLast ? ((WriteLocal) ((Discard) statement).expression()).value() : statement);
        Progress progress = method.beginNode(statement);
        Value completion = Inliner.run(this, method, statement, "execute");
        method.endNode(progress, null);
        if (completion != null) {
            method.leaveNode(progress);
        }
        inStep = wasInStep;
        if (completion == null) {
            return;
        }
        if (statement instanceof Statements.Return) {
            if (plan.weighsLocals && completion instanceof Variable && !inStep) {
                offerResult(completion);
            }
            leave(completion);
        } else if (completion instanceof Constant constant) {
            complete(constant);
        } else {
            dispatch(completion);
        }
    }

    private void complete(Constant completion) {
        if (completion.value instanceof Jump) {
            Join target = targets.get(completion.value);
            if (target != null) {
                target.jump();
            } else {
                outside.jump(completion);
            }
        } else if (completion.value != null) {
            leave(completion);
        }
    }

    private void leave(Value result) {
        if (inStep) {
            outside.jump(result);
        } else {
            method.exit(result);
        }
    }

    /** For a completion that only the run will know. */
    private void dispatch(Value completion) {
        Join next = new Join(method);
        code.load(completion);
        next.branch(Opcodes.IFNULL);
        for (Map.Entry<Object, Join> target : targets.entrySet()) {
            code.load(completion);
            code.load(new Constant(target.getKey(), Object.class));
            target.getValue().branch(Opcodes.IF_ACMPEQ);
        }
        if (plan.isBody) {
            leave(completion);
        } else {
            outside.jump(completion);
        }
        next.place();
    }

    private void branch(If branch) {
        Join then = new Join(method);
        Join otherwise = new Join(method);
        Join end = new Join(method);
        boolean wasInStep = beginStep(branch, branch.condition());
        test(branch.condition(), then, otherwise);
        inStep = wasInStep;
        if (then.place()) {
            statement(branch.then());
            end.jump();
        }
        if (otherwise.place()) {
            statement(branch.otherwise());
        }
        end.placeAfter();
    }

    /** Jumps to one of the two. */
    void test(Condition condition, Join yes, Join no) {
        Progress progress = method.beginNode(condition);
        int yesBefore = yes.wayCount();
        int noBefore = no.wayCount();
        testParts(condition, yes, no);
        method.endNode(progress, null);
        yes.leaveNode(progress, yesBefore);
        no.leaveNode(progress, noBefore);
    }

    private void testParts(Condition condition, Join yes, Join no) {
        if (condition instanceof Not not) {
            test(not.condition(), no, yes);
        } else if (condition instanceof And and) {
            Join second = new Join(method);
            test(and.left(), second, no);
            if (second.place()) {
                test(and.right(), yes, no);
            }
        } else if (condition instanceof Or or) {
            Join second = new Join(method);
            test(or.left(), yes, second);
            if (second.place()) {
                test(or.right(), yes, no);
            }
        } else {
            Inliner.test(this, method, condition, yes, no);
        }
    }

    private void loop(Loop loop) {
        LoopKinds kinds = new LoopKinds(method, loop, context, !inStep);
        Join body = new Join(method);
        Join next = new Join(method);
        Join end = new Join(method);
        code.hasLoopInStep |= inStep;
        method.locals.beginLoop(loop);
        kinds.enter();
        method.flow().noteEffect();
        LabelNode head = code.mark();
        boolean wasInStep = beginStep(loop, loop.condition());
        test(loop.condition(), body, end);
        inStep = wasInStep;
        Map<Object, Join> outer = addTarget(Jump.BREAK, end);
        if (body.place()) {
            Map<Object, Join> inStepPart = addTarget(Jump.CONTINUE, next);
            within(loop, Role.BODY_OF_LOOP, loop.body());
            targets = inStepPart;
        }
        if (next.placeAfter()) {
            within(loop, Role.STEP_OF_LOOP, loop.step());
        }
        targets = outer;
        if (method.isReachable()) {
            Inliner.run(this, method, new Loop.EndOfPass(loop.position()), "execute");
            if (plan.weighsLocals) {
                offerLocals(loop);
            }
            kinds.repeat();
            repeat(loop, head);
        }
        end.place();
    }

    /** Jumps to the join that it gives, unless {@code limit.memory} wants a look at this depth. */
    private Join unlessWeighing() {
        Join unwanted = new Join(method);
        code.load(method.frame.run(), Run.class);
        code.load(Objects.requireNonNull(method.frame.field("depth", int.class)));
        code.callVirtual(Run.class, "wantsLocalsAt", "(I)Z");
        unwanted.branch(Opcodes.IFEQ);
        return unwanted;
    }

    /** What {@link Routine#runPlain} does first. */
    private void offerOnEntry() {
        Join unwanted = unlessWeighing();
        method.frame.load();
        code.callStatic(Routine.class, "weighOnEntry", "(" + Type.getDescriptor(Frame.class) + ")V");
        unwanted.placeAfter();
    }

    /** A recursion that builds a tree holds it only in operands, and shows it only as it returns. */
    private void offerResult(Value result) {
        Join unwanted = unlessWeighing();
        weighLocals(result);
        unwanted.placeAfter();
    }

    /** What {@link Loop#execute} does after a pass. */
    private void offerLocals(Loop loop) {
        Join unwanted = unlessWeighing();
        method.frame.setPosition(Value.of(loop.position()));
        weighLocals(Value.NULL);
        unwanted.placeAfter();
    }

    private void weighLocals(Value operand) {
        method.frame.storePosition();
        method.frame.load();
        code.load(operand);
        code.callStatic(
                Run.class,
                "weighLocals",
                "(" + Type.getDescriptor(Frame.class) + Type.getDescriptor(Object.class) + ")V");
    }

    @SuppressWarnings("ReferenceEquality") // Equal nodes are still different places in the tree.
    private void repeat(Loop loop, LabelNode head) {
        if (loop != plan.slicedLoop()) {
            code.add(new JumpInsnNode(Opcodes.GOTO, head));
            method.end();
            return;
        }
        code.load(method.passesLeft);
        code.pushNumber(1);
        code.add(Opcodes.ISUB);
        code.store(method.passesLeft);
        code.load(method.passesLeft);
        code.add(new JumpInsnNode(Opcodes.IFNE, head));
        outside.jump(new Constant(Jump.END_OF_SLICE, Object.class));
    }

    private void attempt(Try attempt) {
        Flow atHandler = beforeTry(attempt);
        Variable reentries = new Variable(int.class, Variable.LASTING);
        code.load(method.frame.run(), Run.class);
        code.callVirtual(Run.class, "reentries", "()I");
        code.store(reentries);
        Join end = new Join(method);
        LabelNode start = code.mark();
        // The range of a handler must not be empty.
        code.add(Opcodes.NOP);
        within(attempt, Role.BODY_OF_TRY, attempt.body());
        end.jump();
        LabelNode handler = code.mark();
        method.addHandler(start, handler, handler, ScriptError.class);
        method.addHandler(start, handler, handler, StackOverflowError.class);
        method.resume(atHandler);
        method.frame.load();
        code.load(reentries);
        String object = Type.getDescriptor(Object.class);
        code.callStatic(Try.class, "caught", "(" + object + Type.getDescriptor(Frame.class) + "I)" + object);
        method.locals.write(attempt.slot(), code.keep(Object.class));
        statement(attempt.handler());
        end.placeAfter();
    }

    /** Gives what is known wherever in the body an error may arise. */
    private Flow beforeTry(Try attempt) {
        Liveness liveness = plan.liveness;
        BitSet changed = liveness == null ? new BitSet() : liveness.writtenBy(attempt.body());
        for (int slot = changed.nextSetBit(0); liveness != null && slot >= 0; slot = changed.nextSetBit(slot + 1)) {
            if (liveness.isSeenByHandlers(slot)) {
                method.locals.convert(slot, Kind.OBJECT);
            }
        }
        Flow known = method.flow().copy();
        for (int slot = changed.nextSetBit(0); slot >= 0; slot = changed.nextSetBit(slot + 1)) {
            known.setKind(slot, Kind.OBJECT);
            known.forget(method.locals.register(slot, Kind.OBJECT));
        }
        known.noteEffect();
        known.position = Flow.NO_POSITION;
        return known;
    }
}
