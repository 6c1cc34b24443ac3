package io.donguri.tjs2.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.syntax.Tjs2Parser.BlockContext;
import io.donguri.tjs2.syntax.Tjs2Parser.BlockStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.BranchContext;
import io.donguri.tjs2.syntax.Tjs2Parser.CaseLabelContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ClassDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.DebuggerStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.DoStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.EmptyStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ForStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.IfStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.JumpStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.PropertyDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ReturnStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.StatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SwitchStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ThrowStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.TryStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.VariableContext;
import io.donguri.tjs2.syntax.Tjs2Parser.VariableStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.VariablesContext;
import io.donguri.tjs2.syntax.Tjs2Parser.WhileStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.WithStatementContext;
import io.donguri.tjs2.tree.LiteralNodes;
import io.donguri.tjs2.tree.NameNodes;
import io.donguri.tjs2.tree.RareOperation;
import io.donguri.tjs2.value.Blueprint;
import io.donguri.tjs2.value.ClassCode;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Loop;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers the statements of one function. */
final class StatementLowering extends Tjs2ParserBaseVisitor<Statement> {
    private static final int WORK_PER_STATEMENT = 64;

    final ExpressionLowering expressions;
    private final Slots slots;

    /** Whether the statement being visited ends a script that gives its last expression's value. */
    private boolean givesResult;

    private int loops;
    private int switches;

    StatementLowering(Slots slots) {
        this.slots = slots;
        this.expressions = new ExpressionLowering(slots);
    }

    /** Each variable of a declaration becomes a step of its own. */
    void addAll(List<StatementContext> statements, List<Statement> steps, boolean lastGivesResult) {
        int last = statements.size() - 1;
        while (last > 0 && statements.get(last) instanceof EmptyStatementContext) {
            last--;
        }
        for (int i = 0; i <= last; i++) {
            StatementContext statement = statements.get(i);
            if (statement instanceof VariableStatementContext declaration) {
                slots.noteStatement(position(declaration));
                int first = steps.size();
                addVariables(declaration.variables(), steps);
                if (slots.probes != Probes.NONE && !areConstantFields(steps.subList(first, steps.size()))) {
                    steps.set(first, slots.probes.statement(position(declaration), steps.get(first)));
                }
                continue;
            }
            Statement step = lower(statement, lastGivesResult && i == last);
            if (step != Statements.NOTHING) {
                steps.add(step);
            }
        }
    }

    /** Such variables may be copied into an instance along with its methods, and so are no code to a tool. */
    private boolean areConstantFields(List<Statement> steps) {
        return slots.kind == Slots.Kind.CLASS && steps.stream().allMatch(DeclarationLowering::isConstantField);
    }

    Statement block(BlockContext block, boolean lastGivesResult) {
        return block(block.statement(), lastGivesResult);
    }

    Statement block(List<StatementContext> statements, boolean lastGivesResult) {
        List<Statement> steps = new ArrayList<>(statements.size());
        int mark = slots.mark();
        addAll(statements, steps, lastGivesResult);
        slots.release(mark);
        return Statements.sequence(steps);
    }

    private Statement lower(StatementContext statement, boolean isResult) {
        slots.compilation.poll.work(WORK_PER_STATEMENT);
        if (!(statement instanceof BlockStatementContext || statement instanceof EmptyStatementContext)) {
            slots.noteStatement(position(statement));
        }
        givesResult = isResult;
        Statement lowered = statement.accept(this);
        return slots.probes == Probes.NONE ? lowered : probed(statement, lowered);
    }

    /** Declarations do not count as statements, so that the first line of a function stands for its body. */
    private Statement probed(StatementContext statement, Statement lowered) {
        if (statement instanceof DebuggerStatementContext) {
            return slots.probes.debuggerStatement(position(statement), lowered);
        }
        boolean doesNothing = statement instanceof BlockStatementContext
                || statement instanceof EmptyStatementContext
                || statement instanceof FunctionDeclarationContext
                || statement instanceof PropertyDeclarationContext
                || statement instanceof ClassDeclarationContext;
        return doesNothing ? lowered : slots.probes.statement(position(statement), lowered);
    }

    Statement returning(Expression value) {
        return new Statements.Return(slots.probes.result(value));
    }

    private Loop loop(StatementContext whole, StatementContext body, Condition test, Statement pass, Statement step) {
        Statement between = slots.probes.betweenPasses(position(whole), position(body), step);
        return Loop.of(test, pass, between, position(whole), slots.compilation.options.freeze());
    }

    private Statement loopBody(StatementContext body) {
        loops++;
        Statement lowered = lower(body, false);
        loops--;
        return lowered;
    }

    Expression value(ExpressionContext expression) {
        int mark = slots.mark();
        Expression node = expressions.value(expressions.reader.read(expression));
        slots.release(mark);
        return node;
    }

    private Condition test(ExpressionContext expression) {
        int mark = slots.mark();
        Condition node = expressions.test(expressions.reader.read(expression));
        slots.release(mark);
        return node;
    }

    private Statement effect(@Nullable ExpressionContext expression, boolean isResult) {
        if (expression == null) {
            return Statements.NOTHING;
        }
        int mark = slots.mark();
        Expr expr = expressions.reader.read(expression);
        Statement node;
        if (isResult && ExpressionLowering.hasValue(expr)) {
            slots.noteUnusedResult(expr.position());
            node = returning(expressions.value(expr));
        } else {
            node = expressions.effect(expr);
        }
        slots.release(mark);
        return node;
    }

    private void addVariables(VariablesContext variables, List<Statement> steps) {
        for (VariableContext variable : variables.variable()) {
            int mark = slots.mark();
            OperationContext initializer = variable.operation();
            Expression value =
                    initializer == null ? Expressions.VOID : expressions.value(expressions.reader.read(initializer));
            slots.release(mark);
            steps.add(
                    isLocal(variable.start)
                            ? Statements.store(slots.allocate(variable.start), value)
                            : defineMember(variable.start, value));
        }
    }

    private boolean isLocal(Token declaredName) {
        return slots.compilation.names.at(declaredName) != null;
    }

    private static Statement defineMember(Token name, Expression value) {
        return new Statements.Discard(
                new NameNodes.DefineName(value, new SlotCache(name.getText()), name.getStartIndex()));
    }

    @Override
    public Statement visitBlockStatement(BlockStatementContext statement) {
        return block(statement.block(), givesResult);
    }

    @Override
    public Statement visitEmptyStatement(EmptyStatementContext statement) {
        return Statements.NOTHING;
    }

    @Override
    public Statement visitDebuggerStatement(DebuggerStatementContext statement) {
        return Statements.NOTHING;
    }

    @Override
    public Statement visitExpressionStatement(ExpressionStatementContext statement) {
        return effect(statement.expression(), givesResult);
    }

    @Override
    public Statement visitVariableStatement(VariableStatementContext statement) {
        List<Statement> steps = new ArrayList<>();
        addVariables(statement.variables(), steps);
        return Statements.sequence(steps);
    }

    @Override
    public Statement visitIfStatement(IfStatementContext statement) {
        boolean isResult = givesResult;
        List<Condition> tests = new ArrayList<>();
        List<Statement> bodies = new ArrayList<>();
        for (BranchContext branch : statement.branch()) {
            Condition test = slots.probes.branch(position(branch), test(branch.expression()));
            tests.add(tests.isEmpty() ? test : slots.probes.laterTest(position(branch), test));
            bodies.add(lower(branch.statement(), isResult));
        }
        StatementContext otherwise = statement.statement();
        return Statements.branches(tests, bodies, otherwise == null ? Statements.NOTHING : lower(otherwise, isResult));
    }

    @Override
    public Statement visitWhileStatement(WhileStatementContext loop) {
        Condition test = test(loop.expression());
        return loop(loop, loop.statement(), test, loopBody(loop.statement()), Statements.NOTHING);
    }

    @Override
    public Statement visitDoStatement(DoStatementContext loop) {
        Statement body = loopBody(loop.statement());
        Condition test = slots.probes.laterTest(position(loop.expression()), test(loop.expression()));
        return Loop.doWhile(body, test, position(loop), slots.compilation.options.freeze());
    }

    @Override
    public Statement visitForStatement(ForStatementContext loop) {
        List<Statement> steps = new ArrayList<>();
        int mark = slots.mark();
        if (loop.variables() != null) {
            addVariables(loop.variables(), steps);
        }
        steps.add(effect(loop.first, false));
        Condition test = loop.test == null ? Conditions.ALWAYS : test(loop.test);
        Statement body = loopBody(loop.statement());
        steps.add(loop(loop, loop.statement(), test, body, effect(loop.step, false)));
        slots.release(mark);
        return Statements.sequence(steps);
    }

    @Override
    public Statement visitSwitchStatement(SwitchStatementContext statement) {
        switches++;
        Statement lowered = SwitchLowering.lower(statement, this);
        switches--;
        return lowered;
    }

    @Override
    public Statement visitCaseLabel(CaseLabelContext label) {
        throw new SyntaxError("'" + label.start.getText() + "' must stand directly inside a switch", Ranges.of(label));
    }

    @Override
    public Statement visitWithStatement(WithStatementContext statement) {
        boolean isResult = givesResult;
        Expression object = value(statement.expression());
        int outer = slots.withSlot;
        int mark = slots.mark();
        slots.withSlot = slots.temporary();
        slots.noteWith(statement.statement());
        Statement lowered =
                Statements.sequence(Statements.store(slots.withSlot, object), lower(statement.statement(), isResult));
        slots.withSlot = outer;
        slots.release(mark);
        return lowered;
    }

    @Override
    public Statement visitTryStatement(TryStatementContext statement) {
        boolean isResult = givesResult;
        Statement body = lower(statement.statement(0), isResult);
        slots.probes.guarded(Ranges.of(statement.statement(0)));
        if (statement.NAME() == null) {
            return new Statements.Try(body, slots.temporary(), lower(statement.statement(1), isResult));
        }
        int mark = slots.mark();
        int slot = slots.allocate(statement.NAME().getSymbol());
        Statement handler = lower(statement.statement(1), isResult);
        slots.release(mark);
        return new Statements.Try(body, slot, handler);
    }

    @Override
    public Statement visitThrowStatement(ThrowStatementContext statement) {
        return new Statements.Throw(value(statement.expression()), position(statement));
    }

    @Override
    public Statement visitReturnStatement(ReturnStatementContext statement) {
        return returning(statement.expression() == null ? Expressions.VOID : value(statement.expression()));
    }

    @Override
    public Statement visitJumpStatement(JumpStatementContext statement) {
        boolean breaks = statement.BREAK() != null;
        if (loops == 0 && (!breaks || switches == 0)) {
            throw new SyntaxError(
                    breaks ? "'break' must be inside a loop or a switch" : "'continue' must be inside a loop",
                    Ranges.of(statement.start));
        }
        return breaks ? Statements.BREAK : Statements.CONTINUE;
    }

    @Override
    public Statement visitFunctionDeclaration(FunctionDeclarationContext declaration) {
        Token name = declaration.NAME().getSymbol();
        FunctionCode function = DeclarationLowering.function(
                slots.inner(Slots.Kind.FUNCTION, name.getText(), declaration.function()),
                name.getText(),
                declaration.function());
        declare(name, function);
        return isLocal(name)
                ? Statements.store(slots.allocate(name), new LiteralNodes.Declared(function))
                : Statements.NOTHING;
    }

    @Override
    public Statement visitPropertyDeclaration(PropertyDeclarationContext declaration) {
        declare(declaration.NAME().getSymbol(), DeclarationLowering.property(slots, declaration));
        return Statements.NOTHING;
    }

    @Override
    public Statement visitClassDeclaration(ClassDeclarationContext declaration) {
        declare(declaration.NAME().getSymbol(), DeclarationLowering.type(slots, declaration));
        return Statements.NOTHING;
    }

    /** A script defines its declarations on {@code this} before it starts. Elsewhere they are members of the owner. */
    private void declare(Token name, Blueprint blueprint) {
        if (slots.kind != Slots.Kind.SCRIPT) {
            slots.members.add(new Blueprint.Declaration(ExpressionReader.name(name), blueprint));
            return;
        }
        Expression object = new LiteralNodes.Declared(blueprint);
        if (!(blueprint instanceof ClassCode)) {
            object = ExpressionLowering.primitive(
                    RareOperation.IN_CONTEXT_OF, name.getStartIndex(), object, Expressions.SELF);
        }
        slots.prologue.add(defineMember(name, object));
    }

    private static int position(ParserRuleContext statement) {
        return statement.start.getStartIndex();
    }
}
