package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.BlockContext;
import io.donguri.squirrel.syntax.SquirrelParser.BranchContext;
import io.donguri.squirrel.syntax.SquirrelParser.BreakContext;
import io.donguri.squirrel.syntax.SquirrelParser.CaseClauseContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstContext;
import io.donguri.squirrel.syntax.SquirrelParser.ContinueContext;
import io.donguri.squirrel.syntax.SquirrelParser.DefaultClauseContext;
import io.donguri.squirrel.syntax.SquirrelParser.DoWhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.EmptyStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnumContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForeachContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.IfContext;
import io.donguri.squirrel.syntax.SquirrelParser.LocalContext;
import io.donguri.squirrel.syntax.SquirrelParser.ReturnContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.StatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.SwitchContext;
import io.donguri.squirrel.syntax.SquirrelParser.ThrowContext;
import io.donguri.squirrel.syntax.SquirrelParser.TryContext;
import io.donguri.squirrel.syntax.SquirrelParser.WhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.YieldContext;
import io.donguri.squirrel.tree.ConditionNodes.IsTrue;
import io.donguri.squirrel.tree.LineEvent;
import io.donguri.squirrel.tree.PauseNodes.Yield;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Version;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Return;
import io.donguri.tree.Statements.Throw;
import io.donguri.tree.Statements.Try;
import io.donguri.tree.Switch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Lowers blocks, branches and jumps, and hands loops and declarations on. */
final class StatementLowering extends SquirrelParserBaseVisitor<Statement> {
    private final FunctionLowering function;
    private final Compilation compilation;
    private final Slots slots;
    private final Probes probes;

    /** Where the statements begin whose value is the script's result, if they are expressions. */
    private final Set<Integer> last = new HashSet<>();

    private int loopDepth;
    private int switchDepth;
    private int tryDepth;
    private int lastReportedLine;
    private int[] starts = new int[4];
    private int startCount;

    StatementLowering(FunctionLowering function) {
        this.function = function;
        this.compilation = function.compilation;
        this.slots = function.slots;
        this.probes = function.probes;
    }

    Statement list(List<StatementContext> statements, boolean givesLastValue) {
        for (int i = statements.size() - 1; givesLastValue && i >= 0; i--) {
            last.add(Compilation.at(statements.get(i)));
            givesLastValue = statements.get(i) instanceof EmptyStatementContext;
        }
        List<Statement> lowered = new ArrayList<>(statements.size());
        for (StatementContext statement : statements) {
            lowered.add(lower(statement));
        }
        return Statements.sequence(lowered);
    }

    private boolean isLast(StatementContext statement) {
        return !last.isEmpty() && last.contains(Compilation.at(statement));
    }

    Statement lower(StatementContext statement) {
        compilation.poll.work(1);
        // As in the reference, a statement that begins with another one has no line event.
        boolean leavesLineToNext = statement instanceof BlockContext || statement instanceof DoWhileContext;
        Statement line = leavesLineToNext ? null : begin(Compilation.at(statement));
        Statement lowered = slots.scoped(visit(statement));
        slots.releaseTemporaries();
        if (probes != Probes.NONE && doesSomething(statement)) {
            lowered = probes.statement(Compilation.at(statement), lowered);
        }
        return line == null ? lowered : Statements.sequence(line, lowered);
    }

    /** Declaring a function does not count, so that its first line stands for its body. */
    private static boolean doesSomething(StatementContext statement) {
        return !(statement instanceof BlockContext
                || statement instanceof EmptyStatementContext
                || statement instanceof ConstContext
                || statement instanceof EnumContext
                || statement instanceof FunctionStatementContext
                || (statement instanceof LocalContext local
                        && local.declaration().function() != null));
    }

    Statement returning(Expression value) {
        return new Return(probes.result(value));
    }

    /** The debug hook is told the line of the opening brace for a call, unless a line event follows at once. */
    Statement functionBody(StatementContext body) {
        boolean notesBrace =
                body instanceof BlockContext block && (!compilation.options.lineEvents() || block.statement(0) == null);
        Statement line = notesBrace ? begin(Compilation.at(body)) : null;
        return line == null ? lower(body) : Statements.sequence(line, lower(body));
    }

    /** Where this function's statements begin, in order. */
    int[] starts() {
        return Arrays.copyOf(starts, startCount);
    }

    /** Notes the start of a statement, and gives its event for the debug hook, if it has one. */
    @Nullable
    Statement begin(int position) {
        if (startCount == starts.length) {
            starts = Arrays.copyOf(starts, startCount * 2);
        }
        starts[startCount++] = position;
        int line = compilation.options.lineEvents() ? compilation.source.line(position) : lastReportedLine;
        if (line == lastReportedLine) {
            return null;
        }
        lastReportedLine = line;
        return new LineEvent(position);
    }

    /** Lowers the body of a branch, a loop or a {@code try}. */
    private Statement body(StatementContext body) {
        return leave(body, lower(body));
    }

    /** To be called when a construct is lowered. Frees the slots of whatever variables end with it. */
    Statement leave(ParserRuleContext construct, Statement lowered) {
        slots.freeScopesFrom(Compilation.at(construct));
        return slots.scoped(lowered);
    }

    Statement loopBody(StatementContext body) {
        loopDepth++;
        Statement lowered = body(body);
        loopDepth--;
        return lowered;
    }

    /** If the parent gives the script's result, so does this part of it. */
    private StatementContext inheriting(StatementContext parent, StatementContext part) {
        if (isLast(parent)) {
            last.add(Compilation.at(part));
        }
        return part;
    }

    private Operand operand(SequenceContext sequence) {
        return function.expressions.operand(sequence);
    }

    @Override
    public Statement visitEmptyStatement(EmptyStatementContext empty) {
        return Statements.NOTHING;
    }

    @Override
    public Statement visitExpressionStatement(ExpressionStatementContext statement) {
        return isLast(statement)
                ? returning(operand(statement.sequence()).value())
                : function.expressions.effect(statement.sequence());
    }

    @Override
    public Statement visitBlock(BlockContext block) {
        return leave(block, list(block.statement(), isLast(block)));
    }

    @Override
    public Statement visitIf(IfContext chain) {
        int liveBefore = slots.live.size();
        List<Condition> conditions = new ArrayList<>();
        List<Statement> bodies = new ArrayList<>();
        for (BranchContext branch : chain.branch()) {
            Statement line = conditions.isEmpty() ? null : begin(Compilation.at(branch));
            Operand tested = operand(branch.sequence());
            Condition test = probes.branch(
                    Compilation.at(branch),
                    line == null ? tested.condition() : new IsTrue(LateOperand.after(List.of(line), tested.value())));
            conditions.add(conditions.isEmpty() ? test : probes.laterTest(Compilation.at(branch), test));
            bodies.add(body(inheriting(chain, branch.statement())));
        }
        Statement otherwise = chain.otherwise == null ? Statements.NOTHING : body(inheriting(chain, chain.otherwise));
        return withLeaked(liveBefore, Statements.branches(conditions, bodies, otherwise));
    }

    /** Makes null the variables that outlive a statement which may not have run their declarations. */
    private Statement withLeaked(int liveBefore, Statement statement) {
        List<Statement> steps = new ArrayList<>();
        for (int i = liveBefore; i < slots.live.size(); i++) {
            steps.add(slots.live.get(i).initialize(Expressions.NULL));
        }
        steps.add(statement);
        return Statements.sequence(steps);
    }

    @Override
    public Statement visitSwitch(SwitchContext choice) {
        int mark = slots.mark();
        LateOperand subject = new LateOperand(operand(choice.sequence()));
        int subjectSlot = slots.reserve();
        int labelSlot = slots.reserve();
        Expression compared = subject.isLocal() ? subject.value() : new ReadLocal(subjectSlot);
        Switch labels = new Switch(probes, Compilation.at(choice));
        List<Statement> bodies = new ArrayList<>();
        switchDepth++;
        for (CaseClauseContext clause : choice.caseClause()) {
            Expression value = function.expressions.value(clause.expression());
            labels.addCase(value, OperatorLowering.equal(compilation, compared, value));
            bodies.add(leave(clause, list(clause.statement(), false)));
        }

        DefaultClauseContext otherwise = choice.defaultClause();
        if (otherwise != null) {
            labels.addDefault();
            bodies.add(leave(otherwise, list(otherwise.statement(), false)));
        }
        switchDepth--;
        Build build = compilation.build;
        Statement cases = labels.build(labelSlot, compared, bodies, (a, b) -> Relations.equal(build, a, b));
        Statement start = subject.isLocal() ? Statements.NOTHING : Statements.store(subjectSlot, subject.value());
        slots.release(mark);
        return Statements.sequence(start, cases);
    }

    @Override
    public Statement visitTry(TryContext attempt) {
        int liveBefore = slots.live.size();
        tryDepth++;
        Statement body = body(inheriting(attempt, attempt.body));
        tryDepth--;
        probes.guarded(Ranges.of(attempt.body));
        Variable caught = function.allocate(attempt.name().start);
        Statement handler = Statements.sequence(
                caught.shared ? caught.initialize(caught.holder) : Statements.NOTHING,
                lower(inheriting(attempt, attempt.handler)));
        return withLeaked(liveBefore, leave(attempt.name(), new Try(body, caught.slot, handler)));
    }

    @Override
    public Statement visitThrow(ThrowContext statement) {
        return new Throw(operand(statement.sequence()).value(), Compilation.at(statement));
    }

    @Override
    public Statement visitReturn(ReturnContext statement) {
        if (statement.sequence() == null) {
            return returning(Expressions.NULL);
        }
        Operand result = operand(statement.sequence());
        return returning(tryDepth == 0 && function.allowsTailCalls() ? result.returned() : result.value());
    }

    @Override
    public Statement visitYield(YieldContext statement) {
        function.isGenerator = true;
        Expression value = statement.sequence() == null
                ? Expressions.NULL
                : operand(statement.sequence()).value();
        // Since 3.2, a yield parts the function's variables from the closures made so far.
        List<Statement> parting = new ArrayList<>();
        for (Variable local : slots.live) {
            if (local.shared && compilation.build.version().isAtLeast(Version.V3_2)) {
                parting.add(local.initialize(local.read()));
            }
        }
        List<Statement> steps = new ArrayList<>();
        Expression yielded = parting.isEmpty() ? value : LateOperand.save(value, slots, steps);
        steps.addAll(parting);
        steps.add(new Yield(0, probes.result(yielded)));
        steps.add(probes.resumed());
        return Statements.sequence(steps);
    }

    @Override
    public Statement visitBreak(BreakContext statement) {
        if (loopDepth + switchDepth == 0) {
            throw new SyntaxError("'break' must be inside a loop or a switch", Ranges.of(statement));
        }
        return Statements.BREAK;
    }

    @Override
    public Statement visitContinue(ContinueContext statement) {
        if (loopDepth == 0) {
            throw new SyntaxError("'continue' must be inside a loop", Ranges.of(statement));
        }
        return Statements.CONTINUE;
    }

    @Override
    public Statement visitWhile(WhileContext statement) {
        return new LoopLowering(function).whileLoop(statement);
    }

    @Override
    public Statement visitDoWhile(DoWhileContext statement) {
        return new LoopLowering(function).doWhile(statement);
    }

    @Override
    public Statement visitFor(ForContext statement) {
        return new LoopLowering(function).forLoop(statement);
    }

    @Override
    public Statement visitForeach(ForeachContext statement) {
        return new LoopLowering(function).foreach(statement);
    }

    @Override
    public Statement visitLocal(LocalContext statement) {
        return new DeclarationLowering(function).locals(statement.declaration());
    }

    @Override
    public Statement visitFunctionStatement(FunctionStatementContext statement) {
        return new DeclarationLowering(function).function(statement);
    }

    @Override
    public Statement visitClassStatement(ClassStatementContext statement) {
        return new DeclarationLowering(function).classOf(statement);
    }

    @Override
    public Statement visitEnum(EnumContext statement) {
        return new DeclarationLowering(function).enumOf(statement);
    }

    @Override
    public Statement visitConst(ConstContext statement) {
        return new DeclarationLowering(function).constant(statement);
    }
}
