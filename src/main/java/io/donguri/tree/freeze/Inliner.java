package io.donguri.tree.freeze;

import io.donguri.tree.Body;
import io.donguri.tree.Expressions;
import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import io.donguri.tree.Statement;
import io.donguri.tree.freeze.MethodOutput.Known;
import io.donguri.tree.freeze.MethodOutput.Operand;
import io.donguri.tree.freeze.MethodOutput.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * One copy of a {@link Template} in a frozen method. It takes its arguments from the stack and leaves its result there.
 * In it a read of a component is a constant, a call on a child is a copy of the child's method, and code that a constant
 * rules out is left out.
 *
 * <p>Nodes themselves never reach the operand stack. Where the original would push {@code this} or a child, the copy
 * notes it, and the next call on a node type takes the note.
 */
final class Inliner {
    private static final String STATEMENT = Type.getInternalName(Statement.class);
    private static final String BOXES = Type.getInternalName(Boxes.class);
    private static final String REGISTERS = Type.getInternalName(Registers.class);

    private final MethodOutput out;
    private final Template template;

    /** Null for a static method. */
    private final @Nullable Node node;

    /** Whether nothing lies below this copy on the operand stack, as a handler needs. */
    private final boolean onEmptyStack;

    /** Whether a number that this copy gives is only unboxed again. */
    private final boolean resultIsShortLived;

    private final Deque<Node> receivers = new ArrayDeque<>(4);

    /** What stands in for a variable of the template that is assigned only once. */
    private final @Nullable Operand[] aliases;

    /** Where each other variable lives, plus one. There are two entries for each: javac may use it for both sizes. */
    private final int[] variables;

    private final Map<LabelNode, Label> labels = new HashMap<>();
    private final Label end = new Label();

    /** The labels that a written jump leads to. */
    private final Set<Label> joins = new HashSet<>();

    private boolean reachable = true;

    /** A jump not yet written, since it is needless if only dead code lies between it and its target. */
    private @Nullable Label pendingJump;

    Inliner(
            MethodOutput out,
            Template template,
            @Nullable Node node,
            boolean onEmptyStack,
            boolean resultIsShortLived) {
        this.out = out;
        this.template = template;
        this.node = node;
        this.onEmptyStack = onEmptyStack;
        this.resultIsShortLived = resultIsShortLived;
        this.aliases = new Operand[template.stores.length];
        this.variables = new int[template.stores.length * 2];
    }

    void write() {
        int firstVariable = out.variableCount();
        takeArguments();
        for (TryCatchBlockNode block : template.handlers) {
            joins.addAll(List.of(label(block.start), label(block.end), label(block.handler)));
        }
        for (int i = 0; i < template.instructions.length; i++) {
            if (reachable || template.actions[i] == Action.LABEL) {
                template.actions[i].apply(this, template.instructions[i]);
            }
        }
        arriveAt(end);
        // After the handlers of the copies within, which must be tried first.
        for (TryCatchBlockNode block : template.handlers) {
            out.code().visitTryCatchBlock(label(block.start), label(block.end), label(block.handler), block.type);
        }
        out.releaseVariables(firstVariable);
    }

    private void takeArguments() {
        int original = template.afterParameters;
        for (int i = template.parameters.length - 1; i >= 0; i--) {
            Type type = template.parameters[i];
            original -= type.getSize();
            if (out.peek(0) != null && template.stores[original] == 0) {
                aliases[original] = out.peek(0);
                out.drop(1);
            } else {
                out.code().visitVarInsn(type.getOpcode(Opcodes.ISTORE), variable(original, type.getSize()));
            }
        }
        out.flush();
    }

    void load(VarInsnNode load) {
        Operand alias = aliases[load.var];
        if (load.var == 0 && node != null) {
            receivers.push(node);
        } else {
            out.push(alias != null ? alias : new Variable(load.getOpcode(), variable(load.var, size(load))));
        }
    }

    void store(VarInsnNode store) {
        boolean isOnlyAssignment = template.stores[store.var] == 1 && store.var >= template.afterParameters;
        if (isOnlyAssignment && out.peek(0) instanceof Known known) {
            aliases[store.var] = known;
            out.drop(1);
        } else {
            out.code().visitVarInsn(store.getOpcode(), variable(store.var, size(store)));
        }
    }

    private static int size(VarInsnNode access) {
        return switch (access.getOpcode()) {
            case Opcodes.LLOAD, Opcodes.DLOAD, Opcodes.LSTORE, Opcodes.DSTORE -> 2;
            default -> 1;
        };
    }

    private int variable(int original, int size) {
        int key = original * 2 + size - 1;
        if (variables[key] == 0) {
            variables[key] = out.newVariable(size) + 1;
        }
        return variables[key] - 1;
    }

    void push(int opcode) {
        out.push(opcode == Opcodes.ACONST_NULL ? MethodOutput.NULL : MethodOutput.integer(opcode - Opcodes.ICONST_0));
    }

    void pop(AbstractInsnNode pop) {
        if (out.peek(0) != null) {
            out.drop(1);
        } else {
            verbatim(pop);
        }
    }

    void component(FieldInsnNode field) {
        Object component = NodeType.component(receivers.pop(), field.name);
        if (component instanceof Node child) {
            receivers.push(child);
        } else {
            out.push(MethodOutput.component(component, Type.getType(field.desc)));
        }
    }

    void snapshot(MethodInsnNode call) {
        Object holder = out.peek(0) instanceof Known known ? known.value() : null;
        if (holder == null) {
            verbatim(call);
            return;
        }
        out.drop(1);
        try {
            Object value = Class.forName(call.owner.replace('/', '.'))
                    .getMethod(call.name)
                    .invoke(holder);
            out.push(MethodOutput.component(value, Type.getReturnType(call.desc)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot take a snapshot of " + call.name, e);
        }
    }

    void callNode(MethodInsnNode call) {
        Node receiver = receivers.pop();
        boolean own = receiver == node;
        Node form = own ? receiver : receiver.frozenForm();
        Template callee = Templates.method(form, call);
        boolean emptyStack = onEmptyStack && (own ? node instanceof Body : call.owner.equals(STATEMENT));
        if ((emptyStack || callee.handlers.isEmpty())
                && (own || node instanceof Body || (!(node instanceof Sliced) && out.hasRoomFor(receiver)))) {
            boolean passesOn = own || node instanceof Expressions.Choose || node instanceof Expressions.After;
            boolean shortLived = passesOn ? resultIsShortLived : node != null && node.onlyUnboxes(receiver);
            new Inliner(out, callee, form, emptyStack, shortLived).write();
        } else {
            out.callPart(receiver, call);
        }
    }

    void callStatic(MethodInsnNode call) {
        if (call.owner.equals(REGISTERS)) {
            out.registers.call(call.name);
            return;
        }
        Template callee = Templates.staticMethod(call);
        if (callee != null) {
            new Inliner(out, callee, null, false, resultIsShortLived).write();
        } else if (needsNewBox(call)) {
            out.code().visitMethodInsn(Opcodes.INVOKESTATIC, BOXES, call.name, call.desc, false);
        } else {
            verbatim(call);
        }
    }

    /** An integer that is stored is better taken from the JDK's cache, if it is small. */
    private boolean needsNewBox(MethodInsnNode call) {
        return call.name.equals("valueOf")
                && (call.desc.equals("(D)Ljava/lang/Double;")
                        || (resultIsShortLived && call.desc.equals("(J)Ljava/lang/Long;")));
    }

    void verbatim(AbstractInsnNode insn) {
        if (insn instanceof IincInsnNode increment) {
            out.code().visitIincInsn(variable(increment.var, 1), increment.incr);
        } else {
            insn.accept(out.code());
            reachable = insn.getOpcode() != Opcodes.ATHROW;
        }
    }

    void branch(JumpInsnNode branch) {
        Boolean taken = branch.getOpcode() == Opcodes.GOTO ? Boolean.TRUE : out.decide(branch.getOpcode());
        if (taken == null) {
            writeJump(branch.getOpcode(), label(branch.label));
        } else if (taken) {
            jump(label(branch.label));
        }
    }

    void exit() {
        jump(end);
    }

    private void jump(Label destination) {
        pendingJump = destination;
        reachable = false;
    }

    private void writeJump(int opcode, Label destination) {
        out.code().visitJumpInsn(opcode, destination);
        joins.add(destination);
    }

    /** Places a label of the template, unless nothing leads there. */
    void place(LabelNode original) {
        if (reachable && template.loopHeads.contains(original)) {
            joins.add(label(original));
        }
        Label label = labels.get(original);
        if (label != null) {
            arriveAt(label);
        }
    }

    /** Where only one path arrives, the operands held back carry over and no label is needed. */
    private void arriveAt(Label label) {
        if (pendingJump != null && pendingJump != label) {
            writeJump(Opcodes.GOTO, pendingJump);
        }
        pendingJump = null;
        reachable = true;
        if (joins.contains(label)) {
            out.code().visitLabel(label);
            if (!template.handlers.isEmpty()) {
                // The range of a handler must not be empty.
                out.code().visitInsn(Opcodes.NOP);
            }
        }
    }

    private Label label(LabelNode original) {
        Label label = labels.get(original);
        if (label == null) {
            label = new Label();
            labels.put(original, label);
        }
        return label;
    }
}
