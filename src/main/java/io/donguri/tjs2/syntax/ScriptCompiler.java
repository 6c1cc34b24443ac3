package io.donguri.tjs2.syntax;

import io.donguri.parsing.PollingTokenStream;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import io.donguri.tjs2.syntax.Tjs2Parser.EmptyStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ScriptContext;
import io.donguri.tjs2.syntax.Tjs2Parser.StatementContext;
import io.donguri.tjs2.tree.ConstantCode;
import io.donguri.tjs2.tree.LiteralNodes;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Turns TJS2 source into a tree: it is preprocessed while it is scanned, then parsed, then lowered. */
public final class ScriptCompiler {
    /** How a text is taken. */
    public enum Mode {
        /** As the reference takes a script: its value is that of a top-level {@code return}. */
        SCRIPT,
        /** As if {@code return} stood before it and a semicolon after it. */
        EXPRESSION,
        /** As if a semicolon stood after it. It gives a value as a snippet does. */
        STATEMENTS,
        /** A script whose last semicolon is optional, and whose last expression statement gives its value. */
        SNIPPET,
        /** Data: one literal or {@code (const)} container, so that running it can have no effect. */
        CONSTANT
    }

    /** The top level of a script, and the size of a {@link io.donguri.tjs2.value.Unit} for it. */
    public record Compiled(FunctionCode code, int blueprintCount) {}

    private ScriptCompiler() {}

    /** Throws a {@link ScriptError} at the first fault. */
    public static Compiled compile(
            Frame frame, Source source, Mode mode, CodeOptions options, PreprocessorVariables variables) {
        try {
            String text = mode == Mode.EXPRESSION || mode == Mode.STATEMENTS ? source.text() + ";" : source.text();
            List<StatementContext> statements =
                    parse(frame.run, text, options, variables).statement();
            return lower(new Compilation(frame, source, options), statements, mode);
        } catch (SyntaxError error) {
            throw source.locate(error.position() < source.text().length() ? error : atEnd(error));
        } catch (StackOverflowError overflow) {
            throw source.locate(
                    new SyntaxError("the script is nested too deeply for this thread's stack (limit.nesting)", 0));
        }
    }

    /** The semicolon that was added to an expression is not the user's. */
    private static SyntaxError atEnd(SyntaxError error) {
        String message = String.valueOf(error.getMessage()).replace("found ';'", "found the end of the script");
        return new SyntaxError(message, error.position(), error.isIncomplete());
    }

    private static ScriptContext parse(Run run, String text, CodeOptions options, PreprocessorVariables variables) {
        int end = text.indexOf('\0');
        ContextualLexer lexer = new ContextualLexer(end < 0 ? text : text.substring(0, end), variables);
        Tjs2Parser parser = new Tjs2Parser(new PollingTokenStream(lexer, run));

        return (ScriptContext) parser.parse(Tjs2Parser.RULE_script, options.nesting());
    }

    private static Compiled lower(Compilation compilation, List<StatementContext> statements, Mode mode) {
        Scope scope = new Scope(compilation, Scope.Kind.SCRIPT, null);
        StatementLowering lowering = new StatementLowering(scope);
        List<Statement> steps = new ArrayList<>();
        List<StatementContext> rest = statements;
        if (mode != Mode.SNIPPET && mode != Mode.CONSTANT) {
            requireLastSemicolon(statements);
        }
        if (mode == Mode.EXPRESSION && statements.isEmpty()) {
            // A line comment has swallowed the semicolon that was added.
            throw new SyntaxError("expected an expression but found only a comment", 0);
        }
        if ((mode == Mode.EXPRESSION || mode == Mode.CONSTANT) && !statements.isEmpty()) {
            Expression result = result(statements.get(0), lowering);
            if (mode == Mode.CONSTANT && (statements.size() > 1 || !isConstant(result))) {
                throw new SyntaxError(
                        "expected only a literal or a (const) container",
                        statements.get(0).start.getStartIndex());
            }
            steps.add(new Statements.Return(result));
            rest = statements.subList(1, statements.size());
        }
        lowering.addAll(rest, steps, mode == Mode.SNIPPET || mode == Mode.STATEMENTS);
        FunctionCode code = scope.finish("main", 0, Statements.sequence(steps));
        return new Compiled(code, compilation.blueprintCount());
    }

    private static void requireLastSemicolon(List<StatementContext> statements) {
        Token last = statements.isEmpty() ? null : statements.get(statements.size() - 1).stop;
        if (last != null && last.getType() == Token.EOF) {
            throw new SyntaxError("expected ';' but found the end of the script", last.getStartIndex(), true);
        }
    }

    private static boolean isConstant(Expression node) {
        return node instanceof Expressions.Constant
                || (node instanceof LiteralNodes.Declared declared && declared.blueprint() instanceof ConstantCode);
    }

    private static Expression result(StatementContext first, StatementLowering lowering) {
        if (first instanceof ExpressionStatementContext statement) {
            return lowering.value(statement.expression());
        }
        if (first instanceof EmptyStatementContext) {
            return Expressions.VOID;
        }
        throw new SyntaxError(
                "expected an expression but found '" + first.start.getText() + "'", first.start.getStartIndex());
    }
}
