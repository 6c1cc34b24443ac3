package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.ClassStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstContext;
import io.donguri.squirrel.syntax.SquirrelParser.DeclarationContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnumContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnumMemberContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.NameContext;
import io.donguri.squirrel.syntax.SquirrelParser.VariableContext;
import io.donguri.squirrel.value.Table;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import java.util.ArrayList;
import java.util.List;

/** Lowers the statements that introduce a name: {@code local}, {@code function}, {@code class}, constants and enums. */
final class DeclarationLowering {
    private final FunctionLowering function;
    private final Compilation compilation;

    DeclarationLowering(FunctionLowering function) {
        this.function = function;
        this.compilation = function.compilation;
    }

    Statement locals(DeclarationContext declaration) {
        if (declaration.function() != null) {
            Expression closure = function.nested(declaration.name().getText(), declaration.function());
            return local(declaration.name(), closure);
        }
        List<Statement> stores = new ArrayList<>();
        for (VariableContext variable : declaration.variable()) {
            ExpressionContext value = variable.expression();
            stores.add(local(variable.name(), value == null ? Expressions.NULL : function.expressions.value(value)));
        }
        return Statements.sequence(stores);
    }

    private Statement local(NameContext name, Expression value) {
        return function.allocate(name.start).initialize(value);
    }

    Statement function(FunctionStatementContext statement) {
        List<NameContext> path = statement.name();
        Chain chain = new Chain(function.slots);
        Operand holder = function.self();
        for (NameContext step : path.subList(0, path.size() - 1)) {
            holder = function.primaries.member(chain.extend(holder), step.getText(), Compilation.at(step));
        }
        NameContext last = path.get(path.size() - 1);
        Places.Member slot = function.primaries.member(chain.finish(holder), last.getText(), Compilation.at(last));
        return new Discard(slot.create(function.nested(last.getText(), statement.function())));
    }

    Statement classOf(ClassStatementContext statement) {
        if (!(function.postfix.unary(statement.unary()) instanceof Places.Member slot)) {
            throw new SyntaxError(
                    "a class statement names a slot; for a local variable write 'local name = class {...}'",
                    Ranges.of(statement.unary()));
        }
        return new Discard(slot.create(new ContainerLowering(function).classOf(statement.classBody())));
    }

    Statement constant(ConstContext statement) {
        compilation.constants.define(
                statement.name().getText(), Literals.scalar(statement.scalar(), compilation.build));
        return Statements.NOTHING;
    }

    Statement enumOf(EnumContext statement) {
        Table members = new Table();
        long next = 0;
        for (EnumMemberContext member : statement.enumMember()) {
            Object value =
                    member.scalar() == null ? (Object) next++ : Literals.scalar(member.scalar(), compilation.build);
            members.put(member.name().getText(), value);
        }
        // Runs on many threads copy it, and must not be the first to share its shape.
        members.sharedShape();
        compilation.constants.define(statement.name().getText(), members);
        return Statements.NOTHING;
    }
}
