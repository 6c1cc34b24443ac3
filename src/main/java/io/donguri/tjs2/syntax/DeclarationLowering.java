package io.donguri.tjs2.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.Location;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.syntax.Tjs2Parser.BlockContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ClassDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.GetterContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ParameterContext;
import io.donguri.tjs2.syntax.Tjs2Parser.PropertyDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SetterContext;
import io.donguri.tjs2.tree.CallNodes;
import io.donguri.tjs2.tree.LiteralNodes;
import io.donguri.tjs2.tree.NameNodes;
import io.donguri.tjs2.tree.OperatorNodes;
import io.donguri.tjs2.value.ClassCode;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tjs2.value.PropertyCode;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Lowers functions, properties and classes to their blueprints. */
final class DeclarationLowering {
    private DeclarationLowering() {}

    static FunctionCode function(Slots slots, String name, FunctionContext function) {
        StatementLowering statements = new StatementLowering(slots);
        List<ParameterContext> parameters = function.parameter();
        boolean collects =
                !parameters.isEmpty() && parameters.get(parameters.size() - 1).SPREAD() != null;
        int count = parameters.size() - (collects ? 1 : 0);
        boolean namesRest = collects && parameters.get(count).NAME() != null;
        slots.firstUnnamedArgument = collects && !namesRest ? count : 0;
        for (int i = 0; i < count; i++) {
            slots.temporary();
        }
        List<Statement> body = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            body.add(parameter(parameters.get(i), i, statements.expressions));
        }
        if (namesRest) {
            body.add(rest(slots, parameters.get(count), count));
        }
        body.add(statements.block(function.block(), false));
        return slots.finish(name, count, Statements.sequence(body));
    }

    private static Statement parameter(ParameterContext parameter, int slot, ExpressionLowering expressions) {
        if (parameter.SPREAD() != null) {
            throw new SyntaxError("only the last parameter can have a '*'", Ranges.of(parameter.stop));
        }
        expressions.slots.placeParameter(parameter.start, slot);
        if (parameter.operation() == null) {
            return Statements.NOTHING;
        }
        return new Statements.If(
                new OperatorNodes.Is(new Expressions.ReadLocal(slot), Nil.VOID),
                Statements.store(slot, expressions.value(expressions.reader.read(parameter.operation()))),
                Statements.NOTHING);
    }

    private static Statement rest(Slots slots, ParameterContext parameter, int first) {
        Expression array = new LiteralNodes.RestArray(new CallNodes.OwnArguments(slots.argumentsSlot(), first));
        return Statements.store(slots.allocate(parameter.start), array);
    }

    static PropertyCode property(Slots outer, PropertyDeclarationContext property) {
        String name = property.NAME().getText();
        GetterContext getter = property.getter();
        SetterContext setter = property.setter();
        return new PropertyCode(
                outer.compilation.nextBlueprint(),
                name,
                getter == null ? null : accessor(outer, name, null, getter, getter.block()),
                setter == null ? null : accessor(outer, name, setter.NAME(), setter, setter.block()));
    }

    private static FunctionCode accessor(
            Slots outer, String name, @Nullable TerminalNode parameter, ParserRuleContext whole, BlockContext block) {
        Slots slots = outer.inner(Slots.Kind.ACCESSOR, name, whole);
        if (parameter != null) {
            slots.allocate(parameter.getSymbol());
        }
        return slots.finish(name, parameter == null ? 0 : 1, new StatementLowering(slots).block(block, false));
    }

    static ClassCode type(Slots outer, ClassDeclarationContext type) {
        String name = ExpressionReader.name(type.NAME().getSymbol());
        List<FunctionCode> bases = new ArrayList<>();
        for (OperationContext base : type.operation()) {
            ExpressionLowering expressions = new ExpressionLowering(outer.ofBase());
            Expression value = expressions.value(expressions.reader.read(base));
            bases.add(expressions.slots.finish(name, 0, new Statements.Return(value)));
        }
        Slots slots = outer.inner(Slots.Kind.CLASS, name, type);
        slots.soleBase = bases.size() == 1 ? type.operation(0) : null;
        List<Statement> steps = new ArrayList<>();
        new StatementLowering(slots).addAll(type.block().statement(), steps, false);
        Map<String, Object> fields = new LinkedHashMap<>();
        int first = 0;
        while (first < steps.size() && takeField(steps.get(first), fields)) {
            first++;
        }
        return new ClassCode(
                outer.compilation.nextBlueprint(),
                new Location(name, outer.compilation.source, type.start.getStartIndex()),
                bases,
                slots.members,
                fields,
                first == steps.size()
                        ? null
                        : slots.finish(name, 0, Statements.sequence(steps.subList(first, steps.size()))));
    }

    /** Whether the step only gives a member a constant value. */
    static boolean isConstantField(Statement step) {
        return takeField(step, new HashMap<>());
    }

    private static boolean takeField(Statement step, Map<String, Object> fields) {
        if (step instanceof Statements.Discard discard
                && discard.expression() instanceof NameNodes.DefineName definition
                && definition.value() instanceof Expressions.Constant constant) {
            fields.put(definition.name().name, constant.value());
            return true;
        }
        return false;
    }
}
