package io.donguri.tree.freeze;

import io.donguri.runtime.Site;
import io.donguri.tree.Condition;
import io.donguri.tree.Heat;
import io.donguri.tree.Node;
import io.donguri.tree.Statement;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** One call in a {@link Template}: it is answered now, replaced by a copy of the callee, or written as a call. */
final class CallCopier {
    private static final Set<String> SITE_METHODS = Set.of("mayMeet", "meet", "meetOther");

    private final ControlFlow control;
    private final FrozenMethod method;
    private final Code code;
    private final MethodInsnNode insn;
    private final Reference callee;

    /** With the receiver first, if there is one. */
    private final Value[] arguments;

    /** The receiver, if it is a constant. */
    private final @Nullable Object known;

    CallCopier(ControlFlow control, FrozenMethod method, MethodInsnNode insn, Reference callee, Value[] arguments) {
        this.control = control;
        this.method = method;
        this.code = method.code;
        this.insn = insn;
        this.callee = callee;
        this.arguments = arguments;
        this.known = insn.getOpcode() != Opcodes.INVOKESTATIC && arguments[0] instanceof Constant constant
                ? constant.value
                : null;
    }

    /** For a callee that gives a boolean. */
    void test(Join yes, Join no) {
        if (known instanceof Condition condition && callee.name.equals("test")) {
            control.test(condition, yes, no);
            return;
        }
        Template template = template();
        if (template != null) {
            new Inliner(control, method, template, yes, no).copy(arguments);
            return;
        }
        Value answer = value();
        if (answer != null) {
            Operations.choose(method, answer, yes, no);
        }
    }

    /** Gives the result, or null if the call never returns. */
    @Nullable
    Value value() {
        if (known instanceof Statement statement && callee.name.equals("execute")) {
            return control.completionOf(statement);
        }
        if (known instanceof Record && callee.owner.isInstance(known) && isAccessor()) {
            return Objects.requireNonNull(callee.component().valueIn(known));
        }
        Template template = template();
        if (template != null) {
            boolean runsNode = known instanceof Node && (callee.name.equals("eval") || callee.name.equals("fill"));
            Progress progress = runsNode ? method.beginNode((Node) Objects.requireNonNull(known)) : null;
            Join exit = new Join(method);
            new Inliner(control, method, template, exit, null).copy(arguments);
            Value result = exit.place() ? exit.values[0] : null;
            if (progress != null) {
                method.endNode(progress, result);
                if (result != null) {
                    method.leaveNode(progress);
                }
            }
            return result;
        }
        if (known instanceof Site site && SITE_METHODS.contains(callee.name)) {
            return onSite(site);
        }
        if (arguments.length > 0 && arguments[0] == Value.FRAME && callee.name.equals("beginCall")) {
            return method.frame.beginCall(Integer.valueOf(1).equals(((Constant) arguments[1]).value));
        }
        Value folded = Number.class.isAssignableFrom(callee.owner) ? onNumber() : null;
        return folded != null ? folded : write();
    }

    private @Nullable Template template() {
        Class<?> implementer;
        if (known instanceof Node || (known != null && callee.isInline)) {
            implementer = known.getClass();
        } else if (callee.isInline
                && (insn.getOpcode() == Opcodes.INVOKESTATIC || Modifier.isFinal(callee.owner.getModifiers()))) {
            implementer = callee.owner;
        } else if (Node.class.isAssignableFrom(callee.owner) && insn.getOpcode() != Opcodes.INVOKESTATIC) {
            throw new IllegalStateException("a node runs one that is not its child");
        } else {
            return null;
        }
        return Templates.implementation(implementer, callee.signature);
    }

    private boolean isAccessor() {
        return arguments.length == 1
                && Templates.isOurs(callee.owner)
                && Templates.of(callee.owner).hasField(callee.name);
    }

    private @Nullable Value onSite(Site site) {
        Plan plan = method.plan;
        if (callee.name.equals("meet")) {
            return Value.NULL;
        }
        if (callee.name.equals("mayMeet")) {
            int kind = (Integer) Objects.requireNonNull(((Constant) arguments[1]).value);
            return Value.of(plan.takesAllCases || site.hasMet(kind) ? 1 : 0);
        }
        if (!plan.speculates || site.hasMet(Site.OTHER)) {
            return Value.NULL;
        }
        if (method.giveUp()) {
            return null;
        }
        // It is too late to run the step again. The node goes on to its last resort, and the miss still counts.
        code.load(new Constant(plan.heat, Heat.class), Heat.class);
        code.callVirtual(Heat.class, "noteMiss", "()V");
        return Value.NULL;
    }

    /** Boxing, and opening a box whose class is known. */
    private @Nullable Value onNumber() {
        if (callee.name.equals("valueOf") && arguments[0].isWide()) {
            return Code.box(arguments[0]);
        }
        Kind kind = Kind.of(
                callee.owner != Number.class ? callee.owner : method.flow().classOf(arguments[0]));
        if (kind == Kind.OBJECT || arguments.length != 1 || !callee.name.endsWith("Value")) {
            return null;
        }
        return Operations.convert(method, code.unbox(arguments[0], kind), callee.type);
    }

    private Value write() {
        boolean constructs = callee.name.equals("<init>");
        if (!callee.isPure || List.of(arguments).contains(Value.FRAME)) {
            method.frame.storePosition();
        }
        if (constructs) {
            code.add(new TypeInsnNode(Opcodes.NEW, insn.owner));
            code.add(Opcodes.DUP);
        }
        int first = arguments.length - callee.parameters.length;
        if (first == 1 && !constructs) {
            method.load(arguments[0], callee.owner);
        }
        for (int i = first; i < arguments.length; i++) {
            method.load(arguments[i], callee.parameters[i - first]);
        }
        code.add(new MethodInsnNode(insn.getOpcode(), insn.owner, insn.name, insn.desc, insn.itf));
        Flow flow = method.flow();
        if (!callee.isPure) {
            flow.noteEffect();
        }
        if (constructs) {
            Variable made = code.keep(callee.owner);
            flow.learn(made, callee.owner);
            return made;
        }
        return callee.type == void.class ? Value.NULL : code.keep(callee.type);
    }
}
