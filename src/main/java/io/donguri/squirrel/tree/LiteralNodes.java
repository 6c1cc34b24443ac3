package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Shape;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.squirrel.value.HashedTable;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.UsesSlots;
import org.jspecify.annotations.Nullable;

/** Nodes that make arrays, tables, functions and classes. Their lists of values come from {@link Expressions#array}. */
public final class LiteralNodes {
    private LiteralNodes() {}

    public record ArrayLiteral(Expression elements) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] items = (Object[]) elements.eval(frame);
            return new ScriptArray(items);
        }
    }

    /** A table whose keys the source spells out. All tables made here share the shape. */
    public record TableLiteral(Shape shape, Expression values) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] slots = (Object[]) values.eval(frame);
            return new Table(shape, slots);
        }
    }

    /** The same with {@code tables=hashed}. */
    public record HashedTableLiteral(Build build, Shape shape, Expression values) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] slots = (Object[]) values.eval(frame);
            return new HashedTable(build, slots.length, shape, slots);
        }
    }

    public record ComputedTable(Expression keysAndValues, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] pairs = (Object[]) keysAndValues.eval(frame);
            frame.position = position;
            return Table.ofPairs(frame, pairs);
        }
    }

    public record FunctionLiteral(FunctionCode code, Expression defaults, Expression captured) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object[] defaultValues = (Object[]) defaults.eval(frame);
            Object[] capturedValues = (Object[]) captured.eval(frame);
            return new Closure(code, ((Closure) frame.function).home, capturedValues, defaultValues);
        }
    }

    /** A class without its members. */
    public record ClassHeader(boolean hasBase, Expression base, Expression attributes, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object baseClass = base.eval(frame);
            Object attributeTable = attributes.eval(frame);
            frame.position = position;
            return ClassObject.declare(frame, hasBase ? baseClass : null, attributeTable);
        }
    }

    /** Adds a member to the class in the slot. */
    public record ClassMember(
            int slot, Expression attributes, Expression key, Expression value, boolean isStatic, int position)
            implements Statement, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public @Nullable Object execute(Frame frame) {
            Object attributeTable = attributes.eval(frame);
            Object k = key.eval(frame);
            Object member = value.eval(frame);
            frame.position = position;
            ((ClassObject) frame.slots[slot]).declareMember(frame, k, member, attributeTable, isStatic);
            return null;
        }
    }
}
