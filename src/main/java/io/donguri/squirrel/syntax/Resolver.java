package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Declaration.Kind;
import io.donguri.parsing.names.NameTable;
import io.donguri.parsing.names.Scope;
import io.donguri.parsing.names.Use.Access;
import io.donguri.squirrel.syntax.SquirrelParser.BranchContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstContext;
import io.donguri.squirrel.syntax.SquirrelParser.DeclarationContext;
import io.donguri.squirrel.syntax.SquirrelParser.DoWhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnumContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForeachContext;
import io.donguri.squirrel.syntax.SquirrelParser.FreeVariablesContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.IfContext;
import io.donguri.squirrel.syntax.SquirrelParser.LambdaContext;
import io.donguri.squirrel.syntax.SquirrelParser.LocalContext;
import io.donguri.squirrel.syntax.SquirrelParser.NameContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParametersContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrefixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrimaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.StatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.TryContext;
import io.donguri.squirrel.syntax.SquirrelParser.VariableContext;
import io.donguri.squirrel.syntax.SquirrelParser.WhileContext;
import io.donguri.squirrel.value.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Squirrel's scoping rules, all of them.
 *
 * <p>A name is a variable if one is in scope, else a constant or enum declared earlier in the text, else free. A
 * variable is in scope from the end of its declaration, so not in its own initializer, to the end of its block. In 3.2
 * a function sees the variables around it. In 2.2 it sees none, and lists those of which it wants a copy.
 *
 * <p>The parser calls {@code enter} and {@code exit} as it reads the rules that matter here. A walk of the finished
 * tree would cost more, and in a long text would parse everything once more. So when a method is called, the rules
 * around its own have only the children read so far.
 */
final class Resolver {
    static final String VARARGS = "vargv";
    private static final String THIS = "this";

    final NameTable table;

    private final Version version;
    private final boolean isV2;
    private final Map<String, Declaration> constants = new HashMap<>();

    /** By the position of their parameters. */
    private final Map<Integer, Scope> functions = new HashMap<>();

    /** @param given the variables that a debugger's text finds in place; null for a script */
    Resolver(Version version, NameTable table, @Nullable List<String> given) {
        this.table = table;
        this.version = version;
        this.isV2 = version == Version.V2_2;
        if (given != null) {
            for (String name : given) {
                table.declareImplicit(name, Kind.GIVEN);
            }
        } else if (!isV2) {
            table.declareImplicit(VARARGS, Kind.REST_PARAMETER);
        }
    }

    /** The scope of the function that has these parameters. */
    Scope functionOf(ParametersContext parameters) {
        return Objects.requireNonNull(functions.get(Compilation.at(parameters)));
    }

    void enter(StatementContext statement) {
        RuleContext owner = statement.parent;
        int start = Compilation.at(statement);
        int first = statement.start.getType();
        if (owner instanceof FunctionContext function) {
            openFunction(function.parameters(), function.freeVariables(), start);
        } else if (owner instanceof ForeachContext loop) {
            // One variable serves all passes.
            for (NameContext name : loop.name()) {
                table.noteAssigned(table.declare(name.start, Kind.LOOP_VARIABLE, start));
            }
        } else if (owner instanceof TryContext attempt && attempt.name() != null) {
            Scope handler = table.open(Scope.Kind.CATCH, Compilation.at(attempt.name()));
            table.declare(attempt.name().start, Kind.CATCH_VARIABLE, handler.start());
        }
        if (first == SquirrelLexer.FOR || first == SquirrelLexer.FOREACH) {
            table.open(Scope.Kind.LOOP, start);
        } else if (first == SquirrelLexer.OPEN_BRACE || (hasBody(owner) && !leaksLocals(owner))) {
            table.open(Scope.Kind.BLOCK, start);
        }
    }

    void exit(StatementContext statement) {
        int end = Ranges.end(statement.stop);
        if (statement instanceof FunctionStatementContext function) {
            // The first name of "function a::b()" is looked for in this, whatever variables there are.
            table.use(function.name(0).start, null, function.name(1) == null ? Access.DEFINE : Access.READ);
        } else if (statement instanceof ConstContext constant) {
            declareConstant(constant.name(), Kind.CONSTANT, end);
        } else if (statement instanceof EnumContext enumeration) {
            declareConstant(enumeration.name(), Kind.ENUM, end);
        }
        table.closeFrom(Compilation.at(statement), end);
    }

    private static boolean hasBody(RuleContext owner) {
        return owner instanceof WhileContext
                || owner instanceof DoWhileContext
                || owner instanceof ForContext
                || owner instanceof ForeachContext
                || owner instanceof BranchContext
                || owner instanceof IfContext
                || owner instanceof TryContext;
    }

    /** Whether a {@code local} that is the whole body of this statement stays in scope after it. */
    private boolean leaksLocals(RuleContext owner) {
        return isV2
                ? owner instanceof TryContext attempt && attempt.name() == null
                : version.isAtLeast(Version.V3_1) && (owner instanceof BranchContext || owner instanceof IfContext);
    }

    /** For a {@code case} or {@code default} with its statements. */
    void enterClause(ParserRuleContext clause) {
        table.open(Scope.Kind.CASE, Compilation.at(clause));
    }

    void exitClause(ParserRuleContext clause) {
        table.close(Ranges.end(clause.stop));
    }

    void exit(VariableContext variable) {
        if (variable.parent instanceof DeclarationContext declaration) {
            declareLocal(declaration, variable.start, Kind.VARIABLE, Ranges.end(variable.stop));
        }
    }

    void exit(DeclarationContext declaration) {
        if (declaration.function() != null) {
            declareLocal(declaration, declaration.name().start, Kind.FUNCTION, Ranges.end(declaration.stop));
        }
    }

    private void declareLocal(DeclarationContext declaration, Token name, Kind kind, int from) {
        if (declaration.parent instanceof LocalContext statement && leaksLocals(statement.parent)) {
            table.declareConditional(name, kind, from);
        } else {
            table.declare(name, kind, from);
        }
    }

    private void declareConstant(NameContext name, Kind kind, int from) {
        Declaration constant = table.declareConstant(name.start, kind, from);
        constants.put(constant.name(), constant);
    }

    void exit(ParametersContext parameters, Token next) {
        if (parameters.parent instanceof LambdaContext) {
            openFunction(parameters, null, next.getStartIndex());
        }
    }

    /** Only now, at the body: default values and the originals of free variables belong to the scope outside. */
    private void openFunction(ParametersContext parameters, @Nullable FreeVariablesContext free, int start) {
        List<NameContext> listed = free == null ? List.of() : free.name();
        List<@Nullable Declaration> originals = new ArrayList<>(listed.size());
        for (NameContext name : listed) {
            Declaration original = table.find(name.start);
            table.use(name.start, original, Access.READ);
            originals.add(original);
        }
        functions.put(
                Compilation.at(parameters),
                isV2 ? table.openSealed(Scope.Kind.FUNCTION, start) : table.open(Scope.Kind.FUNCTION, start));
        // Parameters come second, because they hide free variables.
        for (int i = 0; i < listed.size(); i++) {
            table.declareCopy(listed.get(i).start, originals.get(i));
        }
        for (VariableContext parameter : parameters.variable()) {
            table.declare(parameter.start, Kind.PARAMETER, start);
        }
        if (parameters.varargs != null) {
            table.declareImplicit(VARARGS, Kind.REST_PARAMETER);
        }
    }

    /** @param nextOnSameLine whether no line break comes before {@code next} */
    void exit(PrimaryContext primary, Token next, boolean nextOnSameLine) {
        Token first = primary.start;
        if (primary instanceof SquirrelParser.IdentifierContext) {
            Declaration variable = table.find(first);
            table.use(
                    first,
                    variable != null || constants.isEmpty() ? variable : constants.get(first.getText()),
                    access(primary, next, nextOnSameLine));
        } else if (first.getType() == SquirrelLexer.THIS) {
            if (access(primary, next, nextOnSameLine) != Access.READ) {
                assignThis();
            }
        } else if (first.getType() == SquirrelLexer.AT) {
            table.close(Ranges.end(primary.stop));
        }
    }

    /** Each function has its own {@code this}, so an outer one's declaration does not count. */
    private void assignThis() {
        Declaration known = table.find(THIS);
        if (known == null || known.scope() != table.current().function()) {
            table.noteAssigned(table.declareImplicit(THIS, Kind.THIS));
        }
    }

    /** What is done to a name, told from the operators on both sides of it. */
    private static Access access(PrimaryContext name, Token next, boolean nextOnSameLine) {
        int after = next.getType();
        if (after == SquirrelLexer.DOT || after == SquirrelLexer.OPEN_BRACKET || after == SquirrelLexer.OPEN_PAREN) {
            return Access.READ;
        }
        if (isStep(after) && nextOnSameLine) {
            return Access.UPDATE;
        }
        RuleContext around = name.parent.parent;
        if (around instanceof PrefixContext prefix) {
            int before = prefix.op.getType();
            return isStep(before) ? Access.UPDATE : before == SquirrelLexer.DELETE ? Access.DELETE : Access.READ;
        }
        if (around instanceof ClassStatementContext) {
            return Access.DEFINE;
        }
        boolean isWholeLeftSide = around.getChildCount() == 1;
        return switch (isWholeLeftSide ? after : Token.INVALID_TYPE) {
            case SquirrelLexer.ASSIGN -> Access.WRITE;
            case SquirrelLexer.NEW_SLOT -> Access.DEFINE;
            case SquirrelLexer.PLUS_ASSIGN,
                    SquirrelLexer.MINUS_ASSIGN,
                    SquirrelLexer.STAR_ASSIGN,
                    SquirrelLexer.SLASH_ASSIGN,
                    SquirrelLexer.PERCENT_ASSIGN -> Access.UPDATE;
            default -> Access.READ;
        };
    }

    private static boolean isStep(int token) {
        return token == SquirrelLexer.INCREMENT || token == SquirrelLexer.DECREMENT;
    }
}
