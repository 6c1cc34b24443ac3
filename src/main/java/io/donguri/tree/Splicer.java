package io.donguri.tree;

import io.donguri.tree.DeferredStack.Known;
import io.donguri.tree.DeferredStack.Operand;
import io.donguri.tree.DeferredStack.Variable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Writes one method of a {@link FrozenClass}: a copy of a node's method in which a read of a component is a constant,
 * and a call on a child is a copy of the child's method.
 *
 * <p>Nodes themselves never reach the operand stack. Where the original would push {@code this} or a child, the copy
 * notes it, and the next call on a node type takes the note. Code that a constant rules out is left out.
 */
final class Splicer {
    /** Instructions in a method, beyond which subtrees become methods of their own. HotSpot compiles 8,000 bytes. */
    private static final int METHOD_BUDGET = 1_500;

    /** A subtree this light costs no more to copy than to call. */
    private static final int TRIVIAL_WEIGHT = 24;

    private static final String STATEMENT = Type.getInternalName(Statement.class);
    private static final String BOXES = Type.getInternalName(Boxes.class);
    private static final Known NULL = new Known(null, Type.getType(Object.class));

    private final FrozenClass target;
    private final MethodVisitor code;
    private final DeferredStack stack;
    private int nextVariable;
    private int written;

    Splicer(FrozenClass target, MethodVisitor code) {
        this.target = target;
        this.code = code;
        this.stack = new DeferredStack(target, code);
    }

    /** Writes a whole method that does what the call on this node does. */
    void writeMethod(Node original, MethodInsnNode call, int firstParameter) {
        Node node = original.frozenForm();
        Template template = Template.of(node, call.name, call.desc);

        nextVariable = firstParameter;
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            stack.push(new Variable(parameter.getOpcode(Opcodes.ILOAD), nextVariable));
            nextVariable += parameter.getSize();
        }
        new Copy(template, node, true, false).write();
        stack.flush();
        code.visitInsn(Type.getReturnType(call.desc).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
    }

    /** An integer that is stored is better taken from the JDK's cache, if it is small. */
    private static boolean needsNewBox(MethodInsnNode call, boolean shortLived) {
        return call.name.equals("valueOf")
                && ((shortLived && call.desc.equals("(J)Ljava/lang/Long;"))
                        || call.desc.equals("(D)Ljava/lang/Double;"));
    }

    /** One copy of a template, which takes its arguments from the stack and leaves its result there. */
    private final class Copy {
        private final Template template;
        private final @Nullable Node node;

        /** Whether nothing lies below this copy on the operand stack, as a handler needs. */
        private final boolean onEmptyStack;

        /** Whether a number that this copy gives is only unboxed again. */
        private final boolean resultIsShortLived;

        private final Deque<Node> receivers = new ArrayDeque<>();
        private final @Nullable Operand[] aliases;
        private final int[] variables;
        private final Map<LabelNode, Label> labels = new HashMap<>();
        private final int firstVariable = nextVariable;

        /** The labels that a written jump leads to. */
        private final Set<Label> joins = new HashSet<>();

        private final Label end = new Label();
        private boolean reachable = true;

        /** A jump not yet written, since it is needless if only dead code lies between it and its target. */
        private @Nullable Label pendingJump;

        Copy(Template template, @Nullable Node node, boolean onEmptyStack, boolean resultIsShortLived) {
            this.resultIsShortLived = resultIsShortLived;
            this.template = template;
            this.node = node;
            this.onEmptyStack = onEmptyStack;
            this.aliases = new Operand[template.method.maxLocals];
            this.variables = new int[template.method.maxLocals * 2];
            Arrays.fill(variables, -1);
        }

        void write() {
            takeArguments();
            for (TryCatchBlockNode block : template.method.tryCatchBlocks) {
                label(block.start);
                label(block.end);
                label(block.handler);
            }
            for (AbstractInsnNode insn = template.method.instructions.getFirst(); insn != null; insn = insn.getNext()) {
                if (insn instanceof LabelNode label) {
                    place(label);
                } else if (reachable) {
                    copy(insn);
                }
            }
            finish();
            // After the handlers of the copies within, which must be tried first.
            for (TryCatchBlockNode block : template.method.tryCatchBlocks) {
                code.visitTryCatchBlock(label(block.start), label(block.end), label(block.handler), block.type);
            }
            nextVariable = firstVariable;
        }

        private void takeArguments() {
            int original = (Type.getArgumentsAndReturnSizes(template.method.desc) >> 2) - (template.isStatic() ? 1 : 0);
            for (int i = template.parameters.length - 1; i >= 0; i--) {
                Type type = template.parameters[i];
                original -= type.getSize();
                Operand argument = stack.peek(0);
                if (argument != null && template.stores[original] == 0) {
                    aliases[original] = argument;
                    stack.drop(1);
                } else {
                    stack.flush();
                    code.visitVarInsn(type.getOpcode(Opcodes.ISTORE), variable(original, type.getSize()));
                }
            }
            stack.flush();
        }

        private void copy(AbstractInsnNode insn) {
            int opcode = insn.getOpcode();
            if (insn instanceof VarInsnNode access) {
                copyVariable(access);
            } else if (opcode == Opcodes.ACONST_NULL) {
                stack.push(NULL);
            } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
                stack.push(DeferredStack.integer(opcode - Opcodes.ICONST_0));
            } else if (opcode == Opcodes.POP && stack.peek(0) != null) {
                stack.drop(1);
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                jump(end);
            } else if (insn instanceof JumpInsnNode branch) {
                copyBranch(branch);
            } else if (insn instanceof FieldInsnNode field && opcode == Opcodes.GETFIELD && isOwn(field.owner)) {
                copyComponent(field);
            } else if (!(insn instanceof MethodInsnNode call && copiesCallee(call))) {
                copyAsItIs(insn);
            }
        }

        private boolean isOwn(String owner) {
            return node != null && owner.equals(template.owner);
        }

        private void copyVariable(VarInsnNode access) {
            int opcode = access.getOpcode();
            int size = opcode == Opcodes.LLOAD
                            || opcode == Opcodes.DLOAD
                            || opcode == Opcodes.LSTORE
                            || opcode == Opcodes.DSTORE
                    ? 2
                    : 1;
            if (opcode < Opcodes.ISTORE) {
                Operand alias = aliases[access.var];
                if (access.var == 0 && node != null) {
                    receivers.push(node);
                } else {
                    stack.push(alias != null ? alias : new Variable(opcode, variable(access.var, size)));
                }
            } else if (stack.peek(0) instanceof Known known
                    && template.stores[access.var] == 1
                    && variables[access.var * 2 + size - 1] < 0) {
                aliases[access.var] = known;
                stack.drop(1);
            } else {
                emit();
                code.visitVarInsn(opcode, variable(access.var, size));
            }
        }

        /** Where a variable of the template lives in the copy. javac may use one number for two sizes. */
        private int variable(int original, int size) {
            int key = original * 2 + size - 1;
            if (variables[key] < 0) {
                variables[key] = nextVariable;
                nextVariable += size;
            }
            return variables[key];
        }

        private void copyComponent(FieldInsnNode field) {
            Object component = NodeType.component(receivers.pop(), field.name);
            if (component instanceof Node child) {
                receivers.push(child);
            } else {
                stack.push(DeferredStack.component(component, Type.getType(field.desc)));
            }
        }

        private boolean copiesCallee(MethodInsnNode call) {
            if (call.getOpcode() == Opcodes.INVOKESTATIC) {
                Template callee = template.staticCallee(call);
                if (callee != null) {
                    new Copy(callee, null, false, resultIsShortLived).write();
                }
                return callee != null;
            }
            if (!Template.isNodeType(call.owner)) {
                return false;
            }
            Node receiver = receivers.pop();
            boolean own = receiver == node;
            Node form = own ? receiver : receiver.frozenForm();
            Template callee = Template.of(form, call.name, call.desc);
            boolean emptyStack = onEmptyStack && (own ? node instanceof Body : call.owner.equals(STATEMENT));
            if ((emptyStack || callee.method.tryCatchBlocks.isEmpty()) && (own || fits(receiver))) {
                boolean passesOn = own || node instanceof Expressions.Choose || node instanceof Expressions.After;
                boolean shortLived = passesOn ? resultIsShortLived : node != null && node.onlyUnboxes(receiver);
                new Copy(callee, form, emptyStack, shortLived).write();
            } else {
                emit();
                target.callPart(code, receiver, call);
            }
            return true;
        }

        /** A subtree too heavy for any one method starts in this one while there is room, and splits further down. */
        private boolean fits(Node child) {
            int weight = target.weight(child);
            return weight <= TRIVIAL_WEIGHT
                    || written + weight <= METHOD_BUDGET
                    || (weight > METHOD_BUDGET && written < METHOD_BUDGET);
        }

        private void copyBranch(JumpInsnNode branch) {
            Boolean taken = branch.getOpcode() == Opcodes.GOTO ? Boolean.TRUE : stack.decide(branch.getOpcode());
            if (taken == null) {
                emit();
                code.visitJumpInsn(branch.getOpcode(), label(branch.label));
                joins.add(label(branch.label));
            } else if (taken) {
                jump(label(branch.label));
            }
        }

        private void jump(Label destination) {
            pendingJump = destination;
            reachable = false;
        }

        /** Places a label of the template, unless nothing leads there. */
        private void place(LabelNode original) {
            Label label = template.loopHeads.contains(original) && reachable ? label(original) : labels.get(original);
            if (label != null) {
                arriveAt(label, template.loopHeads.contains(original) || !template.method.tryCatchBlocks.isEmpty());
            }
        }

        /** Where only one path arrives, the deferred operands carry over and no label is needed. */
        private void arriveAt(Label label, boolean isJoin) {
            if (pendingJump != null && pendingJump != label) {
                emit();
                code.visitJumpInsn(Opcodes.GOTO, pendingJump);
                joins.add(pendingJump);
            }
            pendingJump = null;
            reachable = true;
            if (isJoin || joins.contains(label)) {
                stack.flush();
                code.visitLabel(label);
            }
            if (!template.method.tryCatchBlocks.isEmpty()) {
                // The range of a handler must not be empty.
                code.visitInsn(Opcodes.NOP);
            }
        }

        private void finish() {
            arriveAt(end, false);
            // The next copy will reuse this one's variables.
            if (stack.peek(0) instanceof Variable result && result.index() >= firstVariable) {
                stack.flush();
            }
        }

        private void copyAsItIs(AbstractInsnNode insn) {
            emit();
            if (insn instanceof IincInsnNode increment) {
                code.visitIincInsn(variable(increment.var, 1), increment.incr);
            } else if (insn instanceof MethodInsnNode call && needsNewBox(call, resultIsShortLived)) {
                code.visitMethodInsn(Opcodes.INVOKESTATIC, BOXES, call.name, call.desc, false);
            } else if (insn instanceof TableSwitchInsnNode || insn instanceof LookupSwitchInsnNode) {
                throw new IllegalStateException(template.owner + " has a switch, which freezing does not copy");
            } else {
                insn.accept(code);
                reachable = insn.getOpcode() != Opcodes.ATHROW;
            }
        }

        /** To be called before writing an instruction. */
        private void emit() {
            stack.flush();
            written += 2;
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
}
