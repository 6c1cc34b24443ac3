package io.donguri.tjs2.syntax;

import io.donguri.runtime.value.Shape;
import io.donguri.tjs2.syntax.Tjs2Parser.ConstantContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ConstantEntryContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ConstantValueContext;
import io.donguri.tjs2.tree.ConstantCode;
import io.donguri.tjs2.tree.LiteralNodes;
import io.donguri.tjs2.tree.RareOperation;
import io.donguri.tree.Body;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Lowers the expressions that make an object. */
final class LiteralLowering {
    private final ExpressionLowering expressions;
    private final Slots slots;

    LiteralLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
        this.slots = expressions.slots;
    }

    Expression lower(Expr literal) {
        if (literal instanceof Expr.ArrayLiteral array) {
            return new LiteralNodes.NewArray(values(array.elements()));
        }
        if (literal instanceof Expr.DictionaryLiteral dictionary) {
            return dictionary(dictionary.entries(), dictionary.position());
        }
        if (literal instanceof Expr.Function function) {
            return new LiteralNodes.Declared(DeclarationLowering.function(
                    slots.inner(Slots.Kind.ANONYMOUS, null, function.source()), "(anonymous)", function.source()));
        }
        if (literal instanceof Expr.Regex regex) {
            Expression text = new Expressions.Constant("//" + regex.flags() + "/" + regex.pattern());
            return ExpressionLowering.primitive(RareOperation.REGEX, regex.position(), text);
        }
        ConstantContext container = ((Expr.ConstantContainer) literal).source();
        return new LiteralNodes.Declared(constant(container, slots.compilation.nextBlueprint()));
    }

    private Expression values(List<Expr> elements) {
        List<Expression> nodes = new ArrayList<>(elements.size());
        List<Object> constants = new ArrayList<>(elements.size());
        for (Expr element : elements) {
            Expression node = expressions.value(element);
            nodes.add(node);
            if (node instanceof Expressions.Constant constant) {
                constants.add(constant.value());
            }
        }
        return constants.size() == nodes.size() && nodes.size() > Body.DIRECT_ARGUMENTS
                ? new LiteralNodes.Constants(constants.toArray())
                : Expressions.array(nodes);
    }

    private Expression dictionary(List<Expr> entries, int position) {
        Set<String> keys = new LinkedHashSet<>();
        List<Expr> values = new ArrayList<>(entries.size() / 2);
        for (int i = 0; i < entries.size(); i += 2) {
            if (!(entries.get(i) instanceof Expr.Literal key
                    && key.value() instanceof String name
                    && !name.isEmpty()
                    && keys.add(name.intern()))) {
                return computedDictionary(entries, position);
            }
            values.add(entries.get(i + 1));
        }
        return new LiteralNodes.NewRecord(
                keys.isEmpty() ? Shape.EMPTY : Shape.of(keys.toArray()), values(values), position);
    }

    private Expression computedDictionary(List<Expr> entries, int position) {
        List<Expression> nodes = new ArrayList<>(entries.size());
        for (int i = 0; i < entries.size(); i += 2) {
            Operands operands = new Operands(expressions).value(entries.get(i)).value(entries.get(i + 1));
            Expression[] entry = operands.nodes();
            nodes.add(operands.finish(entry[0]));
            nodes.add(entry[1]);
        }
        return new LiteralNodes.NewDictionary(Expressions.array(nodes), position);
    }

    private ConstantCode constant(ConstantContext container, int index) {
        List<Object> values = new ArrayList<>();
        if (container.PERCENT() == null) {
            for (ConstantValueContext value : container.constantValue()) {
                values.add(constantValue(value));
            }
            return new ConstantCode(index, null, values);
        }
        List<String> keys = new ArrayList<>();
        for (ConstantEntryContext entry : container.constantEntry()) {
            Expr key = convert(Tjs2Lexer.STRING, entry.literal().start);
            String name = ((Expr.Literal) key).value().toString();
            if (!name.isEmpty()) {
                keys.add(name);
                values.add(constantValue(entry.constantValue()));
            }
        }
        return new ConstantCode(index, keys, values);
    }

    private Object constantValue(ConstantValueContext value) {
        if (value.getChild(0) instanceof ConstantContext nested) {
            return constant(nested, -1);
        }
        return value.getChildCount() == 1
                ? new Folding(slots.compilation).literal(value.stop)
                : ((Expr.Literal) convert(value.start.getType(), value.stop)).value();
    }

    private Expr convert(int operator, Token literal) {
        int position = literal.getStartIndex();
        return new Folding(slots.compilation)
                .prefix(operator, new Expr.Literal(Literals.value(literal), position), position);
    }
}
