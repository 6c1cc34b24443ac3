package io.donguri.tjs2.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Declaration.Kind;
import io.donguri.parsing.names.NameTable;
import io.donguri.parsing.names.Scope;
import io.donguri.parsing.names.Use.Access;
import io.donguri.tjs2.syntax.Tjs2Parser.BlockContext;
import io.donguri.tjs2.syntax.Tjs2Parser.CaseLabelContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ChainContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ClassDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ForStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.InterpolationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ParameterContext;
import io.donguri.tjs2.syntax.Tjs2Parser.PropertyDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SetterContext;
import io.donguri.tjs2.syntax.Tjs2Parser.StatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SwitchStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.TryStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.VariableContext;
import io.donguri.tjs2.syntax.Tjs2Parser.WithStatementContext;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;

/**
 * TJS2's scoping rules, all of them.
 *
 * <p>There are no closures: a function or class sees no variable around it. In a block, {@code var} makes a local, from
 * the end of its declaration to the end of the block or to a {@code delete} of it. Directly in a script or a class it
 * makes a member, which is found when the script runs, as any free name is.
 *
 * <p>The parser calls {@code enter} and {@code exit} as it reads the rules that matter here. A walk of the finished
 * tree would cost more, and in a long text would parse everything once more. So when a method is called, the rules
 * around its own have only the children read so far. The names of an expression wait in {@link Mentions} for its end.
 */
final class Resolver {
    final Mentions mentions = new Mentions();

    private final NameTable table;

    Resolver(NameTable table) {
        this.table = table;
    }

    void enter(StatementContext statement) {
        int start = statement.start.getStartIndex();
        int first = statement.start.getType();
        if (statement.parent instanceof WithStatementContext) {
            table.open(Scope.Kind.WITH, start);
        } else if (statement.parent instanceof TryStatementContext attempt && attempt.NAME() != null) {
            Token name = attempt.NAME().getSymbol();
            table.open(Scope.Kind.CATCH, name.getStartIndex());
            table.declare(name, Kind.CATCH_VARIABLE, Ranges.end(name));
        } else if ((first == Tjs2Lexer.CASE || first == Tjs2Lexer.DEFAULT) && isInSwitch(statement)) {
            table.close(start);
        }
        if (first == Tjs2Lexer.FOR) {
            table.open(Scope.Kind.LOOP, start);
        }
    }

    void exit(StatementContext statement) {
        int start = statement.start.getStartIndex();
        int end = Ranges.end(statement.stop);
        if (statement instanceof ForStatementContext) {
            resolveFrom(start);
        } else if (statement instanceof FunctionDeclarationContext function) {
            Token name = function.NAME().getSymbol();
            if (isInNamedFunction(statement)) {
                declare(name, Kind.FUNCTION, statement, end);
            } else {
                table.use(name, null, Access.DEFINE);
            }
        } else if (statement instanceof ClassDeclarationContext type) {
            table.use(type.NAME().getSymbol(), null, Access.DEFINE);
        } else if (statement instanceof PropertyDeclarationContext property) {
            table.use(property.NAME().getSymbol(), null, Access.DEFINE);
        }
        table.closeFrom(start, end);
        if (statement instanceof CaseLabelContext && isInSwitch(statement)) {
            table.open(Scope.Kind.CASE, statement.stop.getStartIndex());
        }
    }

    /** Each label of a switch ends a block and starts one. */
    private static boolean isInSwitch(StatementContext label) {
        return label.parent instanceof BlockContext block && block.parent instanceof SwitchStatementContext;
    }

    /** Only there is a function declaration also a local. */
    private static boolean isInNamedFunction(StatementContext statement) {
        for (RuleContext rule = statement.parent; rule != null; rule = rule.parent) {
            if (rule instanceof FunctionContext) {
                return rule.parent instanceof FunctionDeclarationContext;
            }
            if (rule instanceof ClassDeclarationContext || rule instanceof PropertyDeclarationContext) {
                return false;
            }
        }
        return false;
    }

    /** The body of a function is a block within that of its parameters, so its variables can hide them. */
    void enter(BlockContext block) {
        int start = block.start.getStartIndex();
        if (block.parent instanceof ClassDeclarationContext) {
            table.openSealed(Scope.Kind.CLASS, start);
            return;
        }
        if (block.parent instanceof SetterContext setter) {
            table.declare(setter.NAME().getSymbol(), Kind.PARAMETER, start);
        }
        table.open(block.parent instanceof SwitchStatementContext ? Scope.Kind.CASE : Scope.Kind.BLOCK, start);
    }

    /** For a function, a getter or a setter. */
    void enterFunction(ParserRuleContext function) {
        table.openSealed(Scope.Kind.FUNCTION, function.start.getStartIndex());
    }

    /** For a block, or what {@link #enterFunction} began. */
    void exitScope(ParserRuleContext rule) {
        table.close(Ranges.end(rule.stop));
    }

    /** A parameter is in scope in its own default value. Of two with one name, the first counts. */
    void exit(ParameterContext parameter) {
        Token name = parameter.start;
        if (name.getType() == Tjs2Lexer.NAME) {
            boolean isRest = parameter.stop.getType() == Tjs2Lexer.SPREAD;
            if (!isDeclaredAgain(name)) {
                table.declare(name, isRest ? Kind.REST_PARAMETER : Kind.PARAMETER, Ranges.end(name));
            }
            resolveFrom(name.getStartIndex());
        }
    }

    void exit(VariableContext variable) {
        resolveFrom(variable.start.getStartIndex());
        Scope.Kind around = table.current().kind();
        if (around == Scope.Kind.SCRIPT || around == Scope.Kind.CLASS) {
            table.use(variable.start, null, Access.DEFINE);
        } else {
            declare(variable.start, Kind.VARIABLE, variable.parent.parent, Ranges.end(variable.stop));
        }
    }

    /** A declaration that is the whole body of an {@code if} or a loop belongs to the block around that. */
    private void declare(Token name, Kind kind, RuleContext statement, int from) {
        if (isDeclaredAgain(name)) {
            return;
        }
        if (statement instanceof ForStatementContext || statement.parent instanceof BlockContext) {
            table.declare(name, kind, from);
        } else {
            table.declareConditional(name, kind, from);
        }
    }

    /** A second declaration in one block only assigns the first. */
    private boolean isDeclaredAgain(Token name) {
        Declaration earlier = table.find(name);
        boolean again = earlier != null && earlier.scope() == table.current();
        if (again) {
            table.use(name, earlier, Access.WRITE);
        }
        return again;
    }

    /** Each base of a class is a function of its own. */
    void enter(OperationContext operation) {
        if (operation.parent instanceof ClassDeclarationContext) {
            table.openSealed(Scope.Kind.CLASS, operation.start.getStartIndex());
        }
    }

    void exit(OperationContext operation) {
        mentions.exit(operation);
        if (operation.parent instanceof ClassDeclarationContext) {
            resolveFrom(operation.start.getStartIndex());
            exitScope(operation);
        }
    }

    /** The step of a {@code for} comes after its body, so it waits for the end of the statement. */
    void exit(ExpressionContext expression, Token next) {
        mentions.exit(expression);
        RuleContext owner = expression.parent;
        boolean isStep = owner instanceof ForStatementContext && next.getType() == Tjs2Lexer.RPAREN;
        if (!isStep && !(owner instanceof ChainContext || owner instanceof InterpolationContext)) {
            resolveFrom(expression.start.getStartIndex());
        }
    }

    /** Resolves the waiting names that stand at or after the position. */
    private void resolveFrom(int position) {
        int first = mentions.firstFrom(position);
        for (int i = first; i < mentions.count(); i++) {
            Token name = mentions.get(i).name;
            Access access = mentions.get(i).access;
            Declaration variable = table.find(name);
            table.use(name, variable, access);
            if (variable != null && access == Access.DELETE) {
                table.forget(variable, Ranges.end(name));
            }
        }
        mentions.dropFrom(first);
    }
}
