package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Scope;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.lifetime.CountingPass;
import io.donguri.squirrel.syntax.SquirrelParser.EnvironmentContext;
import io.donguri.squirrel.syntax.SquirrelParser.FreeVariablesContext;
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
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Lowers one function from its parse tree to nodes. It holds what the parts of the lowering share, and they call each
 * other through it: statements, then expressions, operators, suffixes and primaries.
 */
final class FunctionLowering {

    final Compilation compilation;
    final Slots slots;
    final StatementLowering statements;
    final ExpressionLowering expressions;
    final PostfixLowering postfix;
    final PrimaryLowering primaries;
    final Probes probes;

    boolean isGenerator;

    private final @Nullable FunctionLowering enclosing;
    private final Scope scope;
    private final List<String> parameters = new ArrayList<>();
    private final List<Statement> prologue = new ArrayList<>();
    private @Nullable Variable varargs;
    private @Nullable Variable assignedThis;
    private @Nullable String title;

    FunctionLowering(Compilation compilation, @Nullable FunctionLowering enclosing, Scope scope, Probes probes) {
        this.compilation = compilation;
        this.probes = probes;
        this.enclosing = enclosing;
        this.scope = scope;
        this.slots = new Slots(scope, compilation.poll, compilation.options);
        this.statements = new StatementLowering(this);
        this.expressions = new ExpressionLowering(this);
        this.postfix = new PostfixLowering(this);
        this.primaries = new PrimaryLowering(this);
    }

    /** Lowers a function within this one, and gives the expression that makes its closure. */
    Expression nested(@Nullable String name, FunctionContext function) {
        return inner(function.parameters()).function(name, function);
    }

    Expression nested(LambdaContext lambda) {
        return inner(lambda.parameters()).lambda(lambda);
    }

    private FunctionLowering inner(ParametersContext parameters) {
        Scope innerScope = compilation.resolver.functionOf(parameters);
        if (probes == Probes.NONE) {
            return new FunctionLowering(compilation, this, innerScope, probes);
        }
        String innerTitle = FunctionTitle.of(compilation.source, parameters.getParent());
        FunctionLowering inner = new FunctionLowering(
                compilation, this, innerScope, probes.function(innerTitle, Ranges.of(parameters.getParent())));
        inner.title = innerTitle;
        return inner;
    }

    /** Gives a slot to the variable that this name declares. */
    Variable allocate(Token name) {
        return slots.allocate(compilation.names.declaredAt(name));
    }

    /** As in the reference, a script's own frame is never replaced by a tail call. */
    boolean allowsTailCalls() {
        return enclosing != null;
    }

    /** The operand {@code this}. It is a variable in the rare function that assigns it. */
    Operand self() {
        return assignedThis != null ? new Places.Named(assignedThis) : new Operand.Plain(Expressions.SELF);
    }

    /** The parameters have the first slots. An assigned {@code this} is always declared after them. */
    private void allocateParameters() {
        for (Declaration declaration : scope.declarations()) {
            if (declaration.kind() == Declaration.Kind.PARAMETER) {
                parameters.add(declaration.name());
                allocateParameter(declaration);
            } else if (declaration.kind() == Declaration.Kind.REST_PARAMETER) {
                varargs = allocateParameter(declaration);
            } else if (declaration.kind() == Declaration.Kind.THIS) {
                assignedThis = slots.allocate(declaration);
                prologue.add(assignedThis.initialize(Expressions.SELF));
            } else if (declaration.kind() == Declaration.Kind.GIVEN) {
                slots.capture(declaration, Expressions.NULL);
                varargs = declaration.name().equals(Resolver.VARARGS) ? slots.variable(declaration) : varargs;
            }
        }
    }

    private Variable allocateParameter(Declaration parameter) {
        Variable variable = slots.allocate(parameter);
        if (variable.shared) {
            prologue.add(variable.initialize(variable.holder));
        }
        return variable;
    }

    Expression varargs() {
        return varargs == null ? Expressions.NULL : varargs.read();
    }

    FunctionCode script(ScriptContext script, boolean givesLastValue) {
        allocateParameters();
        Statement body = statements.list(script.statement(), givesLastValue);
        return finish("main", body, 0, compilation.source.text().length());
    }

    private Expression function(@Nullable String name, FunctionContext function) {
        Header header = header(function.environment(), function.parameters());
        capture(function.freeVariables());
        return closure(name, header, statements.functionBody(function.statement()), function);
    }

    private Expression lambda(LambdaContext lambda) {
        Header header = header(lambda.environment(), lambda.parameters());
        capture(null);
        Statement body =
                statements.returning(expressions.operand(lambda.expression()).returned());
        return closure(null, header, probes.statement(Compilation.at(lambda.expression()), body), lambda);
    }

    /** What the enclosing function evaluates before it makes the closure. */
    private record Header(@Nullable Expression environment, List<Expression> defaults) {}

    private Header header(@Nullable EnvironmentContext environment, ParametersContext list) {
        ExpressionLowering outside = outside().expressions;
        Expression bound = environment == null ? null : outside.value(environment.expression());
        List<Expression> defaults = new ArrayList<>();
        for (VariableContext parameter : list.variable()) {
            if (parameter.expression() != null) {
                defaults.add(outside.value(parameter.expression()));
            }
        }
        allocateParameters();
        return new Header(bound, defaults);
    }

    /** Lays out the closure: the listed free variables, then what the body uses of outer functions. */
    private void capture(@Nullable FreeVariablesContext listed) {
        FunctionLowering outside = outside();
        for (NameContext name : listed == null ? List.<NameContext>of() : listed.name()) {
            Declaration copy = compilation.names.declaredAt(name.start);
            Declaration original = copy.original();
            slots.capture(
                    copy,
                    original != null
                            ? outside.slots.variable(original).read()
                            : outside.primaries
                                    .member(outside.self(), copy.name(), Compilation.at(name))
                                    .value());
        }
        for (Declaration outer : scope.captures()) {
            slots.capture(outer, outside.slots.variable(outer).holder);
        }
    }

    private Expression closure(@Nullable String name, Header header, Statement body, ParserRuleContext whole) {
        int start = Compilation.at(whole);
        FunctionCode code = finish(name, body, start, whole.stop.getStopIndex());
        Expression closure = new FunctionLiteral(
                code, Expressions.array(header.defaults()), Expressions.array(slots.captureSources));
        Expression environment = header.environment();
        return environment == null ? closure : new Binary(BinaryOperation.BIND, environment, closure, start);
    }

    private FunctionCode finish(@Nullable String name, Statement body, int from, int to) {
        slots.freeAll();
        prologue.add(body);
        if (compilation.options.lineEvents()) {
            statements.begin(to);
            prologue.add(new LineEvent(to));
        }
        FunctionBody tree = new FunctionBody(
                probes.finish(Statements.sequence(prologue)), parameters.size(), slots.count(), Nil.NULL);
        FunctionCode.Outline outline = new FunctionCode.Outline(
                List.copyOf(parameters),
                varargs != null && varargs.isOwn(),
                isGenerator,
                List.copyOf(slots.capturedNames));
        FunctionCode code = new FunctionCode(
                name,
                compilation.source,
                from,
                outline,
                List.copyOf(slots.locals),
                statements.starts(),
                compilation.options.exactLifetimes() ? CountingPass.apply(tree, outline) : tree,
                compilation.mode,
                new ResumableForm.Maker(compilation.options.exactLifetimes()));
        code.title = title;
        return code;
    }

    private FunctionLowering outside() {
        return Objects.requireNonNull(enclosing);
    }
}
