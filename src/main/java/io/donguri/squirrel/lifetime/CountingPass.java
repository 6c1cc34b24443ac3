package io.donguri.squirrel.lifetime;

import io.donguri.squirrel.lifetime.FrameNodes.Activation;
import io.donguri.squirrel.lifetime.FrameNodes.CursorKey;
import io.donguri.squirrel.lifetime.FrameNodes.Hold;
import io.donguri.squirrel.lifetime.FrameNodes.Receive;
import io.donguri.squirrel.lifetime.FrameNodes.Replacing;
import io.donguri.squirrel.lifetime.FrameNodes.Scoped;
import io.donguri.squirrel.lifetime.FrameNodes.ScopedTest;
import io.donguri.squirrel.lifetime.FrameNodes.ScopedValue;
import io.donguri.squirrel.lifetime.FrameNodes.Settle;
import io.donguri.squirrel.lifetime.FrameNodes.Unwind;
import io.donguri.squirrel.lifetime.StoreNodes.ChangedClass;
import io.donguri.squirrel.tree.BinaryOperation;
import io.donguri.squirrel.tree.ForeachNodes;
import io.donguri.squirrel.tree.ForeachNodes.Advance;
import io.donguri.squirrel.tree.LiteralNodes.ClassHeader;
import io.donguri.squirrel.tree.LiteralNodes.ClassMember;
import io.donguri.squirrel.tree.MemberNodes;
import io.donguri.squirrel.tree.OperatorNodes.Binary;
import io.donguri.squirrel.tree.VariableNodes;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import io.donguri.tree.Statements.Try;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * Rewrites a function's tree so that it counts references. The result is an ordinary tree, which freezes and has a
 * resumable form like any other.
 *
 * <p>Its frame has the variables, then the {@linkplain Frames#INBOXES inboxes}, then a stack of temporaries: those of
 * lowering, and one for each operand that must be held. A temporary is emptied as soon as its node is done.
 */
public final class CountingPass {
    /** Lowering numbers its temporaries from here, and uses no number twice. This pass gives them their slots. */
    public static final int FIRST_TEMPORARY = 1 << 30;

    /** More operands than this share one temporary, so that a long literal does not make a large frame. */
    private static final int MOST_HELD_APART = 6;

    private final Temporaries temporaries;
    private final Operands operands;
    private final Map<Integer, Integer> slotsOfTemporaries = new HashMap<>();
    private final int variables;
    private int top;
    private int slotCount;

    private CountingPass(FunctionBody function) {
        temporaries = new Temporaries(function.statement());
        operands = new Operands(temporaries);
        variables = function.slotCount();
        top = variables + Frames.INBOXES;
        slotCount = top;
    }

    public static FunctionBody apply(FunctionBody function, FunctionCode.Outline outline) {
        return new CountingPass(function).rewrite(function, outline);
    }

    /** For lowering: the variables in the slots from {@code first} up to {@code end} last as long as the statement. */
    public static Statement scoped(Statement statement, int first, int end) {
        return new Scoped(statement, first, end);
    }

    private FunctionBody rewrite(FunctionBody function, FunctionCode.Outline outline) {
        List<Statement> steps = new ArrayList<>();
        // A built-in may use an argument again after the call, whatever became of the parameter.
        for (int slot = 0; slot < function.parameterCount() && !outline.generator(); slot++) {
            if (temporaries.isOverwritten(slot)) {
                steps.add(new Discard(new Hold(new ReadLocal(slot), takeSlot(), false)));
            }
        }
        steps.add((Statement) rewrite(function.statement()));
        int arguments = function.parameterCount() + (outline.varargs() ? 1 : 0);
        Statement body =
                new Activation(Statements.sequence(steps), arguments, variables, slotCount, outline.generator());
        return new FunctionBody(body, function.parameterCount(), slotCount, function.nothing());
    }

    private int takeSlot() {
        slotCount = Math.max(slotCount, top + 1);
        return top++;
    }

    private int slotOf(int slot) {
        return Temporaries.isTemporary(slot) ? Objects.requireNonNull(slotsOfTemporaries.get(slot)) : slot;
    }

    private Node rewrite(Node node) {
        int first = top;
        for (int temporary : temporaries.endingWith(node)) {
            slotsOfTemporaries.put(temporary, takeSlot());
        }
        Node counting;
        if (node instanceof Loop loop) {
            counting = loop(loop);
        } else if (node instanceof Try attempt) {
            counting = attempt(attempt);
        } else {
            counting = counting(Operands.replace(node, new Holder(operands.toHold(node))));
        }
        Node scoped = top == first ? counting : emptying(counting, first, top);
        top = first;
        return scoped;
    }

    /** Rewrites one node's operands in order. Their slots are taken first, so that their own temporaries lie above. */
    private final class Holder implements UnaryOperator<Node> {
        private final BitSet held;
        private final boolean areMany;
        private int slot = top;
        private int number;

        Holder(BitSet held) {
            this.held = held;
            this.areMany = held.cardinality() > MOST_HELD_APART;
            for (int i = areMany ? 1 : held.cardinality(); i > 0; i--) {
                takeSlot();
            }
        }

        @Override
        public Node apply(Node operand) {
            Node rewritten = rewrite(operand);
            return held.get(number++) ? new Hold((Expression) rewritten, areMany ? slot : slot++, areMany) : rewritten;
        }
    }

    private static Node emptying(Node node, int first, int end) {
        if (node instanceof Statement statement) {
            return new Scoped(statement, first, end);
        }
        Node emptying = node;
        for (int slot = end - 1; slot >= first; slot--) {
            emptying = emptying instanceof Condition condition
                    ? new ScopedTest(condition, slot)
                    : new ScopedValue((Expression) emptying, slot);
        }
        return emptying;
    }

    private Statement loop(Loop loop) {
        List<Statement> pass = new ArrayList<>();
        if (loop.condition() instanceof Advance advance) {
            pass.add(new Discard(new Hold(new CursorKey(advance.cursorSlot()), takeSlot(), false)));
            if (advance.keySlot() != ForeachNodes.NO_SLOT) {
                pass.add(new Receive(variables, advance.keySlot()));
            }
            pass.add(new Receive(variables + 1, advance.valueSlot()));
        }
        Condition condition = (Condition) rewrite(loop.condition());
        pass.add(new Settle());
        pass.add((Statement) rewrite(loop.body()));
        Statement step = (Statement) rewrite(loop.step());
        return new Loop(condition, Statements.sequence(pass), step, loop.position(), loop.heat());
    }

    /** The variables of the body had the slots from that of the caught value on. */
    private Statement attempt(Try attempt) {
        Statement body = (Statement) rewrite(attempt.body());
        Statement handler = Statements.sequence(
                new Unwind(attempt.slot(), variables, top), new Receive(variables, attempt.slot()), (Statement)
                        rewrite(attempt.handler()));
        return new Try(body, variables, handler);
    }

    /** The node that does the same and counts. Its operands have been rewritten. */
    private Node counting(Node node) {
        if (node instanceof ReadLocal read) {
            return new ReadLocal(slotOf(read.slot()));
        } else if (node instanceof WriteLocal write) {
            int slot = slotOf(write.slot());
            return new WriteLocal(slot, new Replacing(write.value(), slot));
        } else if (node instanceof Advance advance) {
            int keyInbox = advance.keySlot() == ForeachNodes.NO_SLOT ? ForeachNodes.NO_SLOT : variables;
            return new Advance(advance.container(), advance.cursorSlot(), keyInbox, variables + 1, advance.position());
        } else if (node instanceof ClassHeader header) {
            return new ChangedClass(header);
        } else if (node instanceof ClassMember member) {
            int slot = slotOf(member.slot());
            return Statements.sequence(
                    new ClassMember(
                            slot,
                            member.attributes(),
                            member.key(),
                            member.value(),
                            member.isStatic(),
                            member.position()),
                    new Discard(new ChangedClass(new ReadLocal(slot))));
        }
        return countingStore(node);
    }

    private static Node countingStore(Node node) {
        if (node instanceof MemberNodes.SetField set) {
            return new StoreNodes.CountedSetField(set.target(), set.member(), set.value(), set.write(), set.position());
        } else if (node instanceof MemberNodes.SetIndex set) {
            return new StoreNodes.CountedSetIndex(set.target(), set.key(), set.value(), set.write(), set.position());
        } else if (node instanceof MemberNodes.CreateField set) {
            return new StoreNodes.CountedCreateField(set.target(), set.member(), set.value(), set.position());
        } else if (node instanceof MemberNodes.CreateIndex set) {
            return new StoreNodes.CountedCreateIndex(set.target(), set.key(), set.value(), set.position());
        } else if (node instanceof VariableNodes.NewCell cell) {
            return new StoreNodes.NewCountedCell(cell.value());
        } else if (node instanceof VariableNodes.ReadCell read) {
            return new StoreNodes.ReadCountedCell(read.cell());
        } else if (node instanceof VariableNodes.WriteCell write) {
            return new StoreNodes.WriteCountedCell(write.value(), write.cell());
        } else if (node instanceof Binary binary) {
            boolean deletes = binary.operation() == BinaryOperation.DELETE;
            if (deletes || binary.operation() == BinaryOperation.DELEGATE) {
                return new StoreNodes.CountedBinary(deletes, binary.left(), binary.right(), binary.position());
            }
        }
        return node;
    }
}
