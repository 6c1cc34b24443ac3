package io.donguri.tree.freeze;

import io.donguri.tree.Condition;
import io.donguri.tree.Node;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes one copy of a {@link Template}, by running it on {@link Value}s. What is known now is computed now: a node's
 * components, the branches that they decide, the cases that it has not met, and boxes that are only opened again. Code
 * is written for the rest. A call on a child, or of an {@link Inline} method, is a copy in turn.
 */
final class Inliner {
    private final ControlFlow control;
    private final FrozenMethod method;
    private final Code code;
    private final Template template;

    /** The template's variables, and then its operand stack. */
    private @Nullable Value[] values;

    private int top;

    /** By the index of the instruction that they lead to. */
    private final @Nullable Join[] joins;

    /** Where it returns to: with its result, or if there is a {@link #no}, when that is true. */
    private final Join exit;

    private final @Nullable Join no;

    Inliner(ControlFlow control, FrozenMethod method, Template template, Join exit, @Nullable Join no) {
        if (!template.canBeCopied) {
            throw new IllegalStateException("a method with a loop, a switch or a handler cannot be copied");
        }
        this.control = control;
        this.method = method;
        this.code = method.code;
        this.template = template;
        this.top = template.variableCount;
        this.values = new Value[top + 12];
        this.joins = new Join[template.instructions.length];
        this.exit = exit;
        this.no = no;
    }

    /** Copies a node's method. Gives its result, or null if it never returns. */
    static @Nullable Value run(ControlFlow control, FrozenMethod method, Node node, String name) {
        Join exit = new Join(method);
        new Inliner(control, method, Templates.of(node.getClass()).runner(name), exit, null).copy(argumentsFor(node));
        return exit.place() ? exit.values[0] : null;
    }

    static void test(ControlFlow control, FrozenMethod method, Condition node, Join yes, Join no) {
        new Inliner(control, method, Templates.of(node.getClass()).runner("test"), yes, no).copy(argumentsFor(node));
    }

    private static Value[] argumentsFor(Node node) {
        return new Value[] {new Constant(node, Node.class), Value.FRAME};
    }

    void copy(Value[] arguments) {
        int variable = 0;
        for (Value argument : arguments) {
            values[variable] = argument;
            variable += argument.isWide() ? 2 : 1;
        }
        for (int at = 0; at < joins.length; at++) {
            Join join = joins[at];
            if (join != null) {
                if (method.isReachable()) {
                    join.jump(inHandAt(at));
                }
                if (join.place()) {
                    top = join.values.length;
                    values = Arrays.copyOf(join.values, top + 12);
                }
            }
            if (method.isReachable() && template.instructions[at].getOpcode() >= 0) {
                at += instruction(at);
            }
        }
    }

    /** Gives how many of the following instructions it has dealt with too. */
    private int instruction(int at) {
        AbstractInsnNode insn = template.instructions[at];
        int opcode = insn.getOpcode();
        if (insn instanceof VarInsnNode access) {
            if (opcode < Opcodes.ISTORE) {
                push(Objects.requireNonNull(values[access.var]));
            } else {
                Value stored = pop();
                values[access.var] = stored;
            }
        } else if (insn instanceof MethodInsnNode call) {
            return call(at, call);
        } else if (insn instanceof FieldInsnNode access) {
            if (template.resolved[at] == null) {
                template.resolved[at] = new Reference(access);
            }
            field(access, (Reference) template.resolved[at]);
        } else if (insn instanceof JumpInsnNode) {
            jump(opcode, template.destinations[at]);
        } else if (insn instanceof TypeInsnNode use) {
            if (template.resolved[at] == null) {
                template.resolved[at] = Reference.classOf(Type.getObjectType(use.desc));
            }
            typed(use, (Class<?>) template.resolved[at]);
        } else if (Template.isReturn(opcode)) {
            leave(opcode);
        } else {
            simple(insn);
        }
        return 0;
    }

    private void push(Value value) {
        if (top == values.length) {
            values = Arrays.copyOf(values, top * 2);
        }
        values[top++] = value;
    }

    private Value pop() {
        return Objects.requireNonNull(values[--top]);
    }

    private Value[] pop(int count) {
        Value[] popped = new Value[count];
        for (int i = count - 1; i >= 0; i--) {
            popped[i] = pop();
        }
        return popped;
    }

    private void simple(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        Constant constant = Operations.constant(insn);
        if (constant != null) {
            push(constant);
        } else if (opcode == Opcodes.POP || opcode == Opcodes.POP2) {
            pop();
        } else if (opcode == Opcodes.DUP || opcode == Opcodes.DUP2) {
            Value value = pop();
            if (opcode == Opcodes.DUP2 && !value.isWide()) {
                throw new IllegalStateException("an element is updated in place, which freezing does not copy");
            }
            push(value);
            push(value);
        } else if (opcode == Opcodes.DUP_X1) {
            Value[] two = pop(2);
            push(two[1]);
            push(two[0]);
            push(two[1]);
        } else if (insn instanceof IincInsnNode increment) {
            Value[] operands = {Objects.requireNonNull(values[increment.var]), Value.of(increment.incr)};
            values[increment.var] = Operations.apply(method, Opcodes.IADD, operands);
        } else {
            Value result = Operations.apply(method, opcode, pop(Operations.operandCount(opcode)));
            if (result != null) {
                push(result);
            }
        }
    }

    /** A cast is left to the place that needs it. */
    private void typed(TypeInsnNode use, Class<?> type) {
        if (use.getOpcode() == Opcodes.INSTANCEOF) {
            push(Operations.instanceTest(method.flow(), pop(), type));
        } else if (use.getOpcode() == Opcodes.NEW) {
            push(new Value.Virtual(type));
        } else if (use.getOpcode() == Opcodes.ANEWARRAY) {
            code.load(pop());
            code.add(new TypeInsnNode(Opcodes.ANEWARRAY, use.desc));
            Variable array = code.keep(type.arrayType());
            array.isFresh = true;
            push(array);
        }
    }

    private void field(FieldInsnNode access, Reference field) {
        int opcode = access.getOpcode();
        Value stored = opcode == Opcodes.PUTFIELD ? pop() : null;
        Value holder = opcode == Opcodes.GETSTATIC ? null : pop();
        if (holder == Value.FRAME && stored != null && field.name.equals("position")) {
            method.frame.setPosition(stored);
            return;
        }
        Value known = stored == null ? knownValue(holder, field) : null;
        if (known != null) {
            push(known);
            return;
        }
        if (holder != null) {
            method.load(holder, field.owner);
        }
        if (stored != null) {
            method.load(stored, field.type);
            method.flow().noteEffect();
        }
        code.add(new FieldInsnNode(opcode, access.owner, access.name, access.desc));
        if (stored == null) {
            push(code.keep(field.type));
        }
    }

    /** @param holder null for a static field */
    private @Nullable Value knownValue(@Nullable Value holder, Reference field) {
        if (holder == null) {
            return field.valueIn(null);
        }
        if (holder == Value.FRAME) {
            return method.frame.field(field.name, field.type);
        }
        // Code that is frozen before it has run must still learn as it goes.
        boolean mayChange = field.isLearned && method.plan.takesAllCases;
        return holder instanceof Constant constant && constant.value != null && !mayChange
                ? field.valueIn(constant.value)
                : null;
    }

    private void jump(int opcode, int destination) {
        boolean comparesTwo = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE;
        Value[] operands = pop(opcode == Opcodes.GOTO ? 0 : comparesTwo ? 2 : 1);
        Boolean taken = Operations.decide(method.flow(), opcode, operands);
        if (taken == null) {
            Operations.branch(method, opcode, operands, joinAt(destination), inHandAt(destination));
        } else if (taken) {
            goTo(destination);
        }
    }

    private void goTo(int destination) {
        int opcode = template.opcodeFrom(destination);
        if (Template.isReturn(opcode)) {
            // Each way keeps its own result, which may be a constant.
            leave(opcode);
        } else {
            joinAt(destination).jump(inHandAt(destination));
        }
    }

    private Join joinAt(int index) {
        Join join = joins[index];
        if (join == null) {
            join = new Join(method);
            joins[index] = join;
        }
        return join;
    }

    private @Nullable Value[] inHandAt(int index) {
        @Nullable Value[] inHand = Arrays.copyOf(values, top);
        for (int variable = 0; variable < template.variableCount; variable++) {
            if ((template.live[index] & (1L << variable)) == 0) {
                inHand[variable] = null;
            }
        }
        return inHand;
    }

    private void leave(int opcode) {
        Value result = opcode == Opcodes.RETURN ? Value.NULL : pop();
        if (no == null) {
            exit.jump(result);
        } else {
            Operations.choose(method, result, exit, no);
        }
    }

    private int call(int at, MethodInsnNode insn) {
        if (template.resolved[at] == null) {
            template.resolved[at] = new Reference(insn);
        }
        Reference callee = (Reference) template.resolved[at];
        Value[] arguments = pop(callee.parameters.length + (insn.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1));
        CallCopier copier = new CallCopier(control, method, insn, callee, arguments);
        int next = template.instructions[at + 1].getOpcode();
        if (callee.type == boolean.class && next == Opcodes.IRETURN && no != null) {
            copier.test(exit, no);
            return 1;
        }
        if (callee.type == boolean.class && (next == Opcodes.IFEQ || next == Opcodes.IFNE)) {
            // The callee's answers become jumps, so that each way keeps what it has found out.
            Join onward = new Join(method);
            Join away = new Join(method);
            copier.test(next == Opcodes.IFEQ ? onward : away, next == Opcodes.IFEQ ? away : onward);
            if (away.place()) {
                int stack = top;
                goTo(template.destinations[at + 1]);
                top = stack;
            }
            onward.place();
            return 1;
        }
        Value result = copier.value();
        if (result != null && callee.name.equals("<init>")) {
            values[top - 1] = result;
        } else if (result != null && callee.type != void.class) {
            push(result);
        }
        return 0;
    }
}
