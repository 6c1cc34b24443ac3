package io.donguri.squirrel.syntax;

import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.syntax.SquirrelParser.AttributesContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassBodyContext;
import io.donguri.squirrel.syntax.SquirrelParser.ComputedSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstructorSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionContext;
import io.donguri.squirrel.syntax.SquirrelParser.MethodSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.NamedSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.QuotedSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.SlotContext;
import io.donguri.squirrel.tree.LiteralNodes.ClassHeader;
import io.donguri.squirrel.tree.LiteralNodes.ClassMember;
import io.donguri.squirrel.tree.LiteralNodes.ComputedTable;
import io.donguri.squirrel.tree.LiteralNodes.HashedTableLiteral;
import io.donguri.squirrel.tree.LiteralNodes.TableLiteral;
import io.donguri.squirrel.value.Build;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.Constant;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers tables and classes, which are both lists of slots. */
final class ContainerLowering {
    private record Slot(Expression key, Expression value) {}

    private final FunctionLowering function;

    ContainerLowering(FunctionLowering function) {
        this.function = function;
    }

    Expression table(List<SlotContext> contexts, int position) {
        List<Slot> slots = function.slots.each(contexts, this::slot);
        List<Expression> values = new ArrayList<>(slots.size());
        SlotMap keys = new SlotMap();
        for (Slot slot : slots) {
            values.add(slot.value());
            if (slot.key() instanceof Constant key && key.value() != Nil.NULL) {
                keys.putSlot(key.value(), Nil.NULL);
            }
        }
        if (keys.slotCount() == slots.size()) {
            Shape shape =
                    slots.isEmpty() ? Shape.EMPTY : Shape.of(keys.slotKeys().toArray());
            Build build = function.compilation.build;
            return build.profile().hashedTables()
                    ? new HashedTableLiteral(build, shape, Expressions.array(values))
                    : new TableLiteral(shape, Expressions.array(values));
        }
        List<Expression> pairs = new ArrayList<>();
        for (Slot slot : slots) {
            pairs.add(slot.key());
            pairs.add(slot.value());
        }
        return new ComputedTable(Expressions.array(pairs), position);
    }

    Expression classOf(ClassBodyContext body) {
        boolean hasBase = body.expression() != null;
        Expression base = hasBase ? function.expressions.value(body.expression()) : Expressions.NULL;
        Expression header = new ClassHeader(hasBase, base, attributes(body.attributes()), Compilation.at(body));
        int type = function.slots.temporary();
        List<Statement> steps = new ArrayList<>();
        steps.add(Statements.store(type, header));
        steps.addAll(function.slots.each(body.member(), member -> {
            Expression attributes = attributes(member.attributes());
            Slot slot = slot(member.slot());
            return new ClassMember(
                    type, attributes, slot.key(), slot.value(), member.isStatic != null, Compilation.at(member));
        }));
        return LateOperand.after(steps, new ReadLocal(type));
    }

    private Expression attributes(@Nullable AttributesContext attributes) {
        return attributes == null ? Expressions.NULL : table(attributes.slot(), Compilation.at(attributes));
    }

    private Slot slot(SlotContext slot) {
        ExpressionLowering expressions = function.expressions;
        if (slot instanceof NamedSlotContext named) {
            return new Slot(new Constant(named.start.getText()), expressions.value(named.expression()));
        } else if (slot instanceof QuotedSlotContext quoted) {
            String key = Literals.string(quoted.start, function.compilation.build);
            return new Slot(new Constant(key), expressions.value(quoted.expression()));
        } else if (slot instanceof MethodSlotContext method) {
            return method(method.name().getText(), method.function());
        } else if (slot instanceof ConstructorSlotContext constructor) {
            return method(constructor.start.getText(), constructor.function());
        }
        ComputedSlotContext computed = (ComputedSlotContext) slot;
        return new Slot(expressions.operand(computed.sequence()).value(), expressions.value(computed.expression()));
    }

    private Slot method(String name, FunctionContext definition) {
        return new Slot(new Constant(name), function.nested(name, definition));
    }
}
