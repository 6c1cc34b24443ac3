package io.donguri.tree.freeze;

import io.donguri.tree.freeze.Value.Box;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;

/**
 * A place further on that code jumps to, with some values in hand. Where only one way arrives, all that is known
 * carries over. Where several do, each first moves its values and its locals into the form that suits them all.
 */
final class Join {
    private static final @Nullable Value[] NO_VALUES = {};

    private static final class Edge {
        final JumpInsnNode jump;
        final Flow flow;
        final @Nullable Value[] values;

        Edge(JumpInsnNode jump, Flow flow, @Nullable Value[] values) {
            this.jump = jump;
            this.flow = flow;
            this.values = values;
        }
    }

    private final FrozenMethod method;
    private final LabelNode label = new LabelNode();
    private final List<Edge> edges = new ArrayList<>(2);

    /** What all ways brought, once it is placed. */
    @Nullable
    Value[] values = NO_VALUES;

    Join(FrozenMethod method) {
        this.method = method;
    }

    /** Jumps here, if the current point can be reached. */
    void jump() {
        jump(NO_VALUES);
    }

    void jump(Value value) {
        jump(new Value[] {value});
    }

    void jump(@Nullable Value[] inHand) {
        if (method.isReachable()) {
            branch(Opcodes.GOTO, inHand);
            method.end();
        }
    }

    /** Writes a conditional jump here, whose operands have been pushed. Gives what is known if it is taken. */
    Flow branch(int opcode) {
        return branch(opcode, NO_VALUES);
    }

    Flow branch(int opcode, @Nullable Value[] inHand) {
        Edge edge = new Edge(new JumpInsnNode(opcode, label), method.flow().copy(), inHand);
        method.code.add(edge.jump);
        edges.add(edge);
        return edge.flow;
    }

    /** Goes on from here, where the current point must not be reachable. False if nothing leads here. */
    boolean place() {
        if (edges.isEmpty()) {
            return false;
        }
        Edge first = edges.get(0);
        Flow flow = first.flow;
        values = first.values;
        if (edges.size() > 1) {
            flow = merge();
        }
        InsnList instructions = method.code.instructions;
        boolean fallsThrough = instructions.getLast() == edges.get(edges.size() - 1).jump
                && instructions.getLast().getOpcode() == Opcodes.GOTO;
        if (fallsThrough) {
            instructions.remove(instructions.getLast());
        }
        if (!fallsThrough || edges.size() > 1) {
            instructions.add(label);
        }
        method.resume(flow);
        return true;
    }

    int wayCount() {
        return edges.size();
    }

    /** As {@link FrozenMethod#leaveNode}, for the ways from this number on. */
    void leaveNode(Progress left, int firstWay) {
        for (Edge edge : edges.subList(firstWay, edges.size())) {
            edge.flow.nodeHasEffects = !left.canResume;
        }
    }

    /** Goes on from here, together with the current point. */
    boolean placeAfter() {
        jump();
        return place();
    }

    private Flow merge() {
        Flow merged = edges.get(0).flow.copy();
        for (Edge edge : edges) {
            merged.meet(edge.flow);
            for (int slot = 0; merged.kinds != edge.flow.kinds && slot < merged.kinds.length; slot++) {
                if (merged.kinds[slot] != edge.flow.kinds[slot]) {
                    merged.setKind(slot, commonKind(slot));
                }
            }
        }
        values = new Value[values.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = common(i);
        }
        for (Edge edge : edges) {
            reconcile(edge, merged);
        }
        return merged;
    }

    private Kind commonKind(int slot) {
        Kind kind = method.locals.numericKind(edges.get(0).flow, slot);
        for (Edge edge : edges) {
            kind = method.locals.numericKind(edge.flow, slot) == kind ? kind : Kind.OBJECT;
        }
        return kind;
    }

    private @Nullable Value common(int index) {
        Value first = edges.get(0).values[index];
        if (first == null) {
            return null;
        }
        boolean same = true;
        Kind kind = boxKind(first);
        Class<?> type = first.type;
        for (Edge edge : edges) {
            Value value = edge.values[index];
            if (value == null) {
                return null;
            }
            same &= value == first
                    || (value instanceof Constant one && first instanceof Constant other && one.value == other.value);
            kind = boxKind(value) == kind ? kind : Kind.OBJECT;
            type = value.type == type || type.isPrimitive() ? type : Object.class;
        }
        if (same) {
            return first;
        }
        // Where references meet, the verifier is told only that they are objects.
        return kind == Kind.OBJECT
                ? new Variable(type.isPrimitive() ? type : Object.class, method.code.step)
                : new Box(new Variable(kind.type, method.code.step));
    }

    private static Kind boxKind(Value value) {
        if (value instanceof Constant constant && !constant.type.isPrimitive() && constant.value != null) {
            return Kind.of(constant.value.getClass());
        }
        return value instanceof Box ? Kind.of(value.type) : Kind.OBJECT;
    }

    private void reconcile(Edge edge, Flow merged) {
        Code code = method.code;
        InsnList main = code.instructions;
        InsnList moves = new InsnList();
        code.instructions = moves;
        method.resume(edge.flow);
        for (int i = 0; i < values.length; i++) {
            Value own = edge.values[i];
            Value shared = values[i];
            if (own != null && shared != own && shared instanceof Box box) {
                code.load(code.unbox(own, Kind.of(box.type)));
                code.store((Variable) box.number);
            } else if (own != null && shared != own && shared instanceof Variable variable) {
                method.load(own, variable.type);
                code.store(variable);
            }
        }
        method.locals.convertTo(merged.kinds);
        code.instructions = main;
        if (moves.size() == 0) {
            return;
        }
        if (edge.jump.getOpcode() == Opcodes.GOTO) {
            main.insertBefore(edge.jump, moves);
            return;
        }
        LabelNode onward = new LabelNode();
        moves.add(new JumpInsnNode(Opcodes.GOTO, label));
        moves.add(onward);
        edge.jump.setOpcode(opposite(edge.jump.getOpcode()));
        edge.jump.label = onward;
        main.insert(edge.jump, moves);
    }

    /** The JVM's conditional jumps come in pairs. */
    static int opposite(int opcode) {
        return opcode >= Opcodes.IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
    }
}
