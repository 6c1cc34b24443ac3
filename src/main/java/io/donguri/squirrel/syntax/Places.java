package io.donguri.squirrel.syntax;

import io.donguri.runtime.value.SlotCache;
import io.donguri.squirrel.tree.BinaryOperation;
import io.donguri.squirrel.tree.MemberNodes.CreateField;
import io.donguri.squirrel.tree.MemberNodes.CreateIndex;
import io.donguri.squirrel.tree.MemberNodes.GetField;
import io.donguri.squirrel.tree.MemberNodes.GetIndex;
import io.donguri.squirrel.tree.MemberNodes.GetMethod;
import io.donguri.squirrel.tree.MemberNodes.SetField;
import io.donguri.squirrel.tree.MemberNodes.SetIndex;
import io.donguri.squirrel.tree.OperatorNodes.Arithmetic;
import io.donguri.squirrel.tree.OperatorNodes.Binary;
import io.donguri.squirrel.tree.VariableNodes.ReadRoot;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.Assignments.Write;
import io.donguri.squirrel.value.Lookups.Use;
import io.donguri.squirrel.value.MemberSite;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Expressions.WriteLocal;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements.Discard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operands that can be assigned: variables, members and elements. */
final class Places {
    private Places() {}

    interface Place extends Operand {
        Expression assign(Expression value);

        /** The write of an operator that has just read the place. */
        default Expression writeBack(Expression value) {
            return assign(value);
        }

        /** The same place, made safe to read and then write by statements added to {@code before}. */
        Place pinned(List<Statement> before);
    }

    record Named(Variable variable) implements Place {
        @Override
        public Expression value() {
            return variable.read();
        }

        /** On a listed free variable, {@code +=} and {@code ++} compile but store nothing. */
        @Override
        public Expression assign(Expression value) {
            return variable.listed ? value : variable.write(value);
        }

        @Override
        public Place pinned(List<Statement> before) {
            return this;
        }
    }

    /** In 2.2, {@code ++} on a constant, and {@code ++} before any value, compile and store nothing. */
    record Copy(Expression value) implements Place {
        @Override
        public Expression assign(Expression changed) {
            return changed;
        }

        @Override
        public Place pinned(List<Statement> before) {
            return this;
        }
    }

    /** {@code target[key]}; also {@code target.name} and a bare name, whose key is a constant. */
    record Member(FunctionLowering function, LateOperand target, LateOperand key, int position) implements Place {
        @Override
        public Expression value() {
            List<Statement> before = new ArrayList<>();
            Member ordered = ordered(before);
            return LateOperand.after(before, ordered.read(ordered.target.value(), false));
        }

        @Override
        public Expression assign(Expression value) {
            return write(value, onThis() ? Write.ON_THIS : Write.PLAIN);
        }

        @Override
        public Expression writeBack(Expression value) {
            return function.compilation.isV2 ? write(value, Write.BACK) : assign(value);
        }

        /** The {@code <-} operator. */
        Expression create(Expression value) {
            return write(value, null);
        }

        Expression delete() {
            List<Statement> before = new ArrayList<>();
            Member ordered = ordered(before);
            return LateOperand.after(
                    before, new Binary(BinaryOperation.DELETE, ordered.target.value(), ordered.key.value(), position));
        }

        /** The lookup and the {@code this} of a call. */
        Operand.Call withoutArguments() {
            List<Statement> before = new ArrayList<>();
            boolean simple = name() != null || !(function.compilation.isV2 || target.isChangedBy(key.value()));
            Member member = simple ? this : pinned(before);
            Expression receiver = member.target.value();
            Expression self = receiver;
            if (!(receiver instanceof ReadRoot)
                    && !(LateOperand.isInert(receiver) && LateOperand.isInert(member.key.value()))) {
                int slot = function.slots.temporary();
                receiver = new WriteLocal(slot, receiver);
                self = new ReadLocal(slot);
            }
            if (function.compilation.isV2) {
                self = new Binary(BinaryOperation.RECEIVER, self, member.key.value(), position);
            }
            return new Operand.Call(LateOperand.after(before, member.read(receiver, true)), self, List.of(), position);
        }

        @Override
        public Member pinned(List<Statement> before) {
            LateOperand pinnedTarget = new LateOperand(new Plain(target.pinned(function.slots, before)));
            return new Member(
                    function, pinnedTarget, new LateOperand(new Plain(key.pinned(function.slots, before))), position);
        }

        /** The same member, pinned if evaluating the key may change the target. */
        private Member ordered(List<Statement> before) {
            return target.isChangedBy(key.value()) ? pinned(before) : this;
        }

        private Expression read(Expression receiver, boolean forCall) {
            Use use = Use.of(forCall, onThis());
            String name = name();
            if (name == null) {
                return new GetIndex(
                        receiver,
                        key.value(),
                        use,
                        function.compilation.build.profile().byteStrings(),
                        position);
            }
            return forCall
                    ? new GetMethod(receiver, new MemberSite(name), use, function.compilation.library, position)
                    : new GetField(receiver, new MemberSite(name), use, position);
        }

        /** Without a kind of write, it creates the slot. */
        private Expression write(Expression value, @Nullable Write kind) {
            if (target.isChangedBy(key.value()) || isMovedBy(value)) {
                List<Statement> before = new ArrayList<>();
                Member pinned = pinned(before);
                return LateOperand.after(before, pinned.write(LateOperand.save(value, function.slots, before), kind));
            }
            String name = name();
            if (name == null) {
                return kind == null
                        ? new CreateIndex(target.value(), key.value(), value, position)
                        : new SetIndex(target.value(), key.value(), value, kind, position);
            }
            return kind == null
                    ? new CreateField(target.value(), new SlotCache(name), value, position)
                    : new SetField(
                            target.value(), new SlotCache(name), value, value instanceof Arithmetic, kind, position);
        }

        /** Whether evaluating the value may change which member this is. */
        boolean isMovedBy(Expression value) {
            return target.isChangedBy(value) || key.isChangedBy(value);
        }

        private boolean onThis() {
            return target.value() == function.self().value();
        }

        private @Nullable String name() {
            return key.value() instanceof Constant constant && constant.value() instanceof String text ? text : null;
        }
    }

    /** {@code place op= value}, and prefix {@code ++} and {@code --}. The place is read after the value has run. */
    static Expression update(
            Place place, ArithmeticOperator operator, Expression value, FunctionLowering function, int position) {
        List<Statement> before = new ArrayList<>();
        Place pinned = place.pinned(before);
        Expression operand = place instanceof Member member && member.isMovedBy(value)
                ? LateOperand.save(value, function.slots, before)
                : value;
        return LateOperand.after(
                before,
                pinned.writeBack(
                        function.compilation.numbers.arithmetic(operator, operand, pinned.value(), true, position)));
    }

    /** Postfix {@code ++} and {@code --}. */
    record Stepped(Place place, long amount, FunctionLowering function, int position) implements Operand {
        @Override
        public Statement effect() {
            return new Discard(update(place, ArithmeticOperator.ADD, new Constant(amount), function, position));
        }

        @Override
        public Expression value() {
            // A copy has one slot for its old value and its new one.
            if (place instanceof Copy
                    || (place instanceof Named named && named.variable().listed && function.compilation.isV2)) {
                return update(place, ArithmeticOperator.ADD, new Constant(amount), function, position);
            }
            List<Statement> before = new ArrayList<>();
            Place pinned = place.pinned(before);
            Expression old = LateOperand.save(pinned.value(), function.slots, before);
            before.add(new Discard(pinned.writeBack(function.compilation.numbers.arithmetic(
                    ArithmeticOperator.ADD, old, new Constant(amount), false, position))));
            return LateOperand.after(before, old);
        }
    }
}
