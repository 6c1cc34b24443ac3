package io.donguri.squirrel.syntax;

import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.syntax.SquirrelParser.EnvironmentContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionContext;
import io.donguri.squirrel.syntax.SquirrelParser.LambdaContext;
import io.donguri.squirrel.syntax.SquirrelParser.NameContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParametersContext;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.syntax.SquirrelParser.VariableContext;
import io.donguri.squirrel.tree.BinaryOperation;
import io.donguri.squirrel.tree.LineEvent;
import io.donguri.squirrel.tree.LiteralNodes.FunctionLiteral;
import io.donguri.squirrel.tree.OperatorNodes.Binary;
import io.donguri.squirrel.tree.ResumableForm;
import io.donguri.squirrel.tree.VariableNodes.NewCell;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Return;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * Lowers one function from its parse tree to nodes. It holds what the parts of the lowering share, and they call each
 * other through it: statements, then expressions, operators, suffixes and primaries.
 */
final class FunctionLowering {
    private static final String VARARGS = "vargv";

    final Compilation compilation;
    final Scope scope;
    final StatementLowering statements;
    final ExpressionLowering expressions;
    final PostfixLowering postfix;
    final PrimaryLowering primaries;

    boolean isGenerator;

    private final @Nullable FunctionLowering enclosing;
    private final Scope.Mark outermost;
    private final List<String> parameters = new ArrayList<>();
    private final List<Statement> prologue = new ArrayList<>();
    private Scope.@Nullable Binding varargs;
    private Scope.@Nullable Binding assignedThis;
    private int position = -1;

    FunctionLowering(Compilation compilation, @Nullable FunctionLowering enclosing) {
        this.compilation = compilation;
        this.enclosing = enclosing;
        this.scope = new Scope(compilation, enclosing == null ? null : enclosing.scope);
        this.outermost = scope.mark();
        this.statements = new StatementLowering(this);
        this.expressions = new ExpressionLowering(this);
        this.postfix = new PostfixLowering(this);
        this.primaries = new PrimaryLowering(this);
    }

    /**
     * Lowers a function or lambda within this one, and gives the expression that makes its closure. Whether a variable
     * needs a cell is known only after its last use, so that can take a second pass.
     */
    Expression nested(@Nullable String name, ParserRuleContext definition) {
        int constantsBefore = compilation.constants.definitions();
        FunctionLowering first = new FunctionLowering(compilation, this);
        Expression closure = first.lower(name, definition);
        if (!first.scope.isOutdated) {
            return closure;
        }
        if (compilation.constants.definitions() != constantsBefore) {
            // A second pass would know these constants too early, unless it starts the whole script afresh.
            scope.isOutdated = true;
            return closure;
        }
        return new FunctionLowering(compilation, this).lower(name, definition);
    }

    private Expression lower(@Nullable String name, ParserRuleContext definition) {
        return definition instanceof LambdaContext lambda
                ? lambda(lambda)
                : function(name, (FunctionContext) definition);
    }

    /** As in the reference, a script's own frame is never replaced by a tail call. */
    boolean allowsTailCalls() {
        return enclosing != null;
    }

    /** The operand {@code this}. It is a variable in the rare function that assigns it. */
    Operand self() {
        return assignedThis != null ? new Places.Named(assignedThis) : new Places.This(this);
    }

    void noteThisAssigned() {
        scope.isOutdated |= compilation.findings.assignsThis().add(position);
    }

    /** To be called after the parameters, which have the first slots. */
    private void declareThis() {
        if (compilation.findings.assignsThis().contains(position)) {
            assignedThis = scope.declare("this", Integer.MIN_VALUE, 0);
            prologue.add(Statements.store(assignedThis.slot(), Expressions.SELF));
        }
    }

    Expression varargs() {
        return varargs == null ? Expressions.NULL : varargs.read();
    }

    FunctionCode script(ScriptContext script, boolean givesLastValue) {
        if (!compilation.isV2) {
            varargs = declareParameter(VARARGS, -1);
        }
        declareThis();
        Statement body = statements.list(script.statement(), givesLastValue);
        return finish("main", body, 0, compilation.source.text().length());
    }

    private Expression function(@Nullable String name, FunctionContext function) {
        Header header = header(function.environment(), function.parameters());
        if (function.freeVariables() != null) {
            for (NameContext listed : function.freeVariables().name()) {
                listFreeVariable(listed.getText(), Compilation.at(listed));
            }
        }
        return closure(name, header, statements.functionBody(function.statement()), function);
    }

    private Expression lambda(LambdaContext lambda) {
        Header header = header(lambda.environment(), lambda.parameters());
        return closure(
                null,
                header,
                new Return(expressions.operand(lambda.expression()).returned()),
                lambda);
    }

    /** What the enclosing function evaluates before it makes the closure. */
    private record Header(@Nullable Expression environment, List<Expression> defaults) {}

    private Header header(@Nullable EnvironmentContext environment, ParametersContext list) {
        ExpressionLowering outside = outside().expressions;
        Expression bound = environment == null ? null : outside.value(environment.expression());
        List<Expression> defaults = new ArrayList<>();
        for (VariableContext parameter : list.variable()) {
            String name = parameter.start.getText();
            parameters.add(name);
            declareParameter(name, Compilation.at(parameter));
            if (parameter.expression() != null) {
                defaults.add(outside.value(parameter.expression()));
            }
        }
        if (list.varargs != null) {
            varargs = declareParameter(VARARGS, Compilation.at(list.varargs));
        }
        position = Compilation.at(list);
        declareThis();
        return new Header(bound, defaults);
    }

    private Scope.Binding declareParameter(String name, int position) {
        Scope.Binding binding = scope.declare(name, position, 0);
        if (binding.variable().shared) {
            prologue.add(Statements.store(binding.slot(), new NewCell(binding.holder())));
        }
        return binding;
    }

    private void listFreeVariable(String name, int position) {
        Scope.Binding outer = outside().scope.resolve(name);
        Expression source = outer != null
                ? outer.read()
                : outside().primaries.member(outside().self(), name, position).value();
        scope.list(name, position, source);
    }

    private Expression closure(@Nullable String name, Header header, Statement body, ParserRuleContext whole) {
        int start = Compilation.at(whole);
        FunctionCode code = finish(name, body, start, whole.stop.getStopIndex());
        Expression closure = new FunctionLiteral(
                code, Expressions.array(header.defaults()), Expressions.array(scope.captureSources));
        Expression environment = header.environment();
        return environment == null ? closure : new Binary(BinaryOperation.BIND, environment, closure, start);
    }

    private FunctionCode finish(@Nullable String name, Statement body, int from, int to) {
        scope.close(outermost, to);
        prologue.add(body);
        if (compilation.options.lineEvents()) {
            statements.begin(to);
            prologue.add(new LineEvent(to));
        }
        FunctionBody tree =
                new FunctionBody(Statements.sequence(prologue), parameters.size(), scope.slotCount(), Nil.NULL);
        FunctionCode.Outline outline = new FunctionCode.Outline(
                List.copyOf(parameters),
                varargs != null,
                isGenerator,
                List.copyOf(scope.capturedNames),
                List.copyOf(scope.locals));
        return new FunctionCode(
                name,
                compilation.source,
                from,
                outline,
                statements.starts(),
                tree,
                compilation.mode,
                new ResumableForm.Maker(compilation.options.exactLifetimes()));
    }

    private FunctionLowering outside() {
        return Objects.requireNonNull(enclosing);
    }
}
