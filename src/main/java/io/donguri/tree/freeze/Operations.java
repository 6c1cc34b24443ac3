package io.donguri.tree.freeze;

import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.TypeTest;
import io.donguri.tree.freeze.Value.Variable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** The JVM's instructions on numbers and arrays, and its branches, applied to {@link Value}s. */
final class Operations {
    /** In the order in which the JVM has its instructions for them. */
    private static final Class<?>[] NUMBERS = {int.class, long.class, float.class, double.class};

    private Operations() {}

    /** Null if the instruction pushes no constant. */
    static @Nullable Constant constant(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        if (insn instanceof LdcInsnNode load) {
            Object value = load.cst;
            return value instanceof String text
                    ? new Constant(text.intern(), String.class)
                    : new Constant(
                            value,
                            NUMBERS[
                                    value instanceof Integer
                                            ? 0
                                            : value instanceof Long ? 1 : value instanceof Float ? 2 : 3]);
        } else if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
            return Value.of(((IntInsnNode) insn).operand);
        } else if (opcode == Opcodes.ACONST_NULL) {
            return Value.NULL;
        } else if (opcode <= Opcodes.ICONST_5) {
            return Value.of(opcode - Opcodes.ICONST_0);
        } else if (opcode <= Opcodes.LCONST_1) {
            return new Constant((long) opcode - Opcodes.LCONST_0, long.class);
        } else if (opcode <= Opcodes.FCONST_2) {
            return new Constant((float) (opcode - Opcodes.FCONST_0), float.class);
        }
        return opcode <= Opcodes.DCONST_1 ? new Constant((double) (opcode - Opcodes.DCONST_0), double.class) : null;
    }

    static int operandCount(int opcode) {
        boolean isUnary = (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG)
                || (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S)
                || opcode == Opcodes.ARRAYLENGTH
                || opcode == Opcodes.ATHROW;
        return isUnary ? 1 : opcode == Opcodes.AASTORE ? 3 : 2;
    }

    /** Gives the result, if there is one. */
    static @Nullable Value apply(FrozenMethod method, int opcode, Value[] operands) {
        Code code = method.code;
        if (opcode == Opcodes.AALOAD || opcode == Opcodes.AASTORE || opcode == Opcodes.ARRAYLENGTH) {
            return onArray(method, opcode, operands);
        }
        if (opcode == Opcodes.ATHROW) {
            method.frame.storePosition();
            code.load(operands[0], Throwable.class);
            code.add(opcode);
            method.end();
            return null;
        }
        Class<?> type = resultOf(opcode);
        Object folded = operands[0] instanceof Constant first && operands[operands.length - 1] instanceof Constant last
                ? fold(opcode, (Number) Objects.requireNonNull(first.value), (Number)
                        Objects.requireNonNull(last.value))
                : null;
        if (folded != null) {
            return new Constant(folded, type);
        }
        for (Value operand : operands) {
            code.load(operand);
        }
        code.add(opcode);
        return code.keep(type);
    }

    private static @Nullable Value onArray(FrozenMethod method, int opcode, Value[] operands) {
        Code code = method.code;
        if (operands[0] == Value.SLOTS && opcode != Opcodes.ARRAYLENGTH && operands[1] instanceof Constant index) {
            int slot = (Integer) Objects.requireNonNull(index.value);
            if (opcode == Opcodes.AALOAD) {
                return method.locals.read(slot);
            }
            method.locals.write(slot, operands[2]);
            return null;
        }
        method.load(operands[0], Object[].class);
        for (int i = 1; i < operands.length; i++) {
            code.load(operands[i]);
        }
        code.add(opcode);
        if (opcode == Opcodes.AASTORE) {
            if (!(operands[0] instanceof Variable array && array.isFresh)) {
                method.flow().noteEffect();
            }
            return null;
        }
        return code.keep(opcode == Opcodes.AALOAD ? Object.class : int.class);
    }

    private static Class<?> resultOf(int opcode) {
        if (opcode < Opcodes.IADD || opcode > Opcodes.DCMPG) {
            throw new IllegalStateException("freezing does not copy the instruction " + opcode);
        } else if (opcode <= Opcodes.DNEG) {
            return NUMBERS[(opcode - Opcodes.IADD) % 4];
        } else if (opcode <= Opcodes.LXOR) {
            return NUMBERS[(opcode - Opcodes.ISHL) % 2];
        } else if (opcode <= Opcodes.D2F) {
            int from = (opcode - Opcodes.I2L) / 3;
            int to = (opcode - Opcodes.I2L) % 3;
            return NUMBERS[to < from ? to : to + 1];
        }
        return int.class;
    }

    /** Only what nodes do with their components and with constant operands. HotSpot folds the rest. */
    private static @Nullable Object fold(int opcode, Number a, Number b) {
        return switch (opcode) {
            case Opcodes.IADD -> (Object) (a.intValue() + b.intValue());
            case Opcodes.ISUB -> (Object) (a.intValue() - b.intValue());
            case Opcodes.IAND -> (Object) (a.intValue() & b.intValue());
            case Opcodes.LCMP -> (Object) Long.compare(a.longValue(), b.longValue());
            case Opcodes.I2L -> (Object) a.longValue();
            case Opcodes.L2I -> (Object) a.intValue();
            case Opcodes.L2D, Opcodes.F2D -> (Object) a.doubleValue();
            case Opcodes.L2F, Opcodes.D2F -> (Object) a.floatValue();
            default -> null;
        };
    }

    /** Converts a {@code long} or a {@code double} as a cast does. */
    static Value convert(FrozenMethod method, Value number, Class<?> type) {
        int from = List.of(NUMBERS).indexOf(number.type);
        int to = List.of(NUMBERS).indexOf(type);
        int opcode = Opcodes.I2L + from * 3 + (to < from ? to : to - 1);
        return from == to ? number : Objects.requireNonNull(apply(method, opcode, new Value[] {number}));
    }

    static Value instanceTest(Flow flow, Value subject, Class<?> wanted) {
        Class<?> known = flow.classOf(subject);
        if (!(subject instanceof Variable variable)) {
            return Value.of(known != null && wanted.isAssignableFrom(known) ? 1 : 0);
        }
        if (known != null && wanted.isAssignableFrom(known)) {
            return Value.of(1);
        }
        Class<?> bound = known != null ? known : variable.type;
        boolean areUnrelated = !bound.isAssignableFrom(wanted)
                && !wanted.isAssignableFrom(bound)
                && !bound.isInterface()
                && !wanted.isInterface();
        return areUnrelated ? Value.of(0) : new TypeTest(variable, wanted);
    }

    /** Whether the jump is taken; null if that depends on the run. */
    static @Nullable Boolean decide(Flow flow, int opcode, Value[] operands) {
        if (opcode == Opcodes.GOTO) {
            return true;
        }
        boolean onReferences = opcode >= Opcodes.IF_ACMPEQ;
        Value other = operands.length == 2 ? operands[1] : onReferences ? Value.NULL : Value.of(0);
        if (onReferences) {
            Boolean same = areSame(flow, operands[0], other);
            return same == null ? null : (Boolean) (same == (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IFNULL));
        }
        if (!(operands[0] instanceof Constant left
                && left.value instanceof Integer a
                && other instanceof Constant right
                && right.value instanceof Integer b)) {
            return null;
        }
        return switch ((opcode - Opcodes.IFEQ) % 6) {
            case 0 -> a.equals(b);
            case 1 -> !a.equals(b);
            case 2 -> a < b;
            case 3 -> a >= b;
            case 4 -> a > b;
            default -> a <= b;
        };
    }

    private static @Nullable Boolean areSame(Flow flow, Value one, Value other) {
        if (!(other instanceof Constant constant)) {
            return one instanceof Constant ? areSame(flow, other, one) : null;
        }
        if (one instanceof Constant first) {
            return first.value == constant.value;
        }
        Class<?> known = flow.classOf(one);
        return (known != null && !known.isInstance(constant.value)) ? Boolean.FALSE : null;
    }

    /** Writes a jump that {@link #decide} could not. */
    static void branch(FrozenMethod method, int opcode, Value[] operands, Join target, @Nullable Value[] inHand) {
        for (Value operand : operands) {
            method.code.load(operand);
        }
        Flow taken = target.branch(opcode, inHand);
        if (operands[0] instanceof TypeTest test && opcode <= Opcodes.IFNE) {
            (opcode == Opcodes.IFNE ? taken : method.flow()).learn(test.subject, test.wanted);
        }
    }

    /** Jumps by a boolean. */
    static void choose(FrozenMethod method, Value answer, Join yes, Join no) {
        Value[] operands = {answer};
        Boolean isFalse = decide(method.flow(), Opcodes.IFEQ, operands);
        if (isFalse == null) {
            branch(method, Opcodes.IFEQ, operands, no, new Value[0]);
        }
        (Boolean.TRUE.equals(isFalse) ? no : yes).jump();
    }
}
