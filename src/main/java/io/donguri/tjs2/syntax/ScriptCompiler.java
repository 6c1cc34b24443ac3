package io.donguri.tjs2.syntax;

import io.donguri.parsing.PollingTokenStream;
import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import io.donguri.tjs2.syntax.Tjs2Parser.EmptyStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ScriptContext;
import io.donguri.tjs2.syntax.Tjs2Parser.StatementContext;
import io.donguri.tjs2.tree.ConstantCode;
import io.donguri.tjs2.tree.LiteralNodes;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tjs2.value.Library;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Probes;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns TJS2 source into a tree: it is preprocessed while it is scanned, resolved while it is parsed, then lowered. */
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
            Source source,
            Mode mode,
            CodeOptions options,
            PreprocessorVariables variables,
            Library library,
            Poll poll) {
        return compile(
                source,
                mode,
                options,
                variables,
                library,
                poll,
                new NameTable(source.text().length(), false));
    }

    /** Compiles a debugger's text as a snippet whose parameters are these variables. */
    public static Compiled compileWith(
            Source source,
            List<String> given,
            CodeOptions options,
            PreprocessorVariables variables,
            Library library,
            Poll poll) {
        NameTable names = new NameTable(source.text().length(), false);
        for (String name : given) {
            names.declareImplicit(name, Declaration.Kind.GIVEN);
        }
        return compile(source, Mode.SNIPPET, options, variables, library, poll, names);
    }

    static Compiled compile(
            Source source,
            Mode mode,
            CodeOptions options,
            PreprocessorVariables variables,
            @Nullable Library library,
            Poll poll,
            NameTable names) {
        try {
            String text = mode == Mode.EXPRESSION || mode == Mode.STATEMENTS ? source.text() + ";" : source.text();
            PollingTokenStream tokens = tokensOf(text, variables, poll);
            ScriptContext script = parse(tokens, options, names);
            return lower(new Compilation(source, options, library, poll, names, tokens), script.statement(), mode);
        } catch (SyntaxError error) {
            throw source.locate(error.position() < source.text().length() ? error : atEnd(error));
        } catch (StackOverflowError overflow) {
            throw source.locate(new SyntaxError(
                    "the script is nested too deeply for this thread's stack (limit.nesting)", whole(source)));
        }
    }

    /** A text ends at its first NUL. */
    static PollingTokenStream tokensOf(String text, PreprocessorVariables variables, Poll poll) {
        int end = text.indexOf('\0');
        return new PollingTokenStream(new ContextualLexer(end < 0 ? text : text.substring(0, end), variables), poll);
    }

    static ScriptContext parse(PollingTokenStream tokens, CodeOptions options, NameTable names) {
        Tjs2Parser parser = new Tjs2Parser(tokens);
        parser.resolver = new Resolver(names);
        return (ScriptContext) parser.parse(Tjs2Parser.RULE_script, options.nesting());
    }

    /** The semicolon that was added to an expression is not the user's. */
    private static SyntaxError atEnd(SyntaxError error) {
        String message = String.valueOf(error.getMessage()).replace("found ';'", "found the end of the script");
        return new SyntaxError(message, error.range(), error.isIncomplete());
    }

    private static Range whole(Source source) {
        return new Range(0, source.text().length());
    }

    static Compiled lower(Compilation compilation, List<StatementContext> statements, Mode mode) {
        Slots slots =
                new Slots(compilation, Slots.Kind.SCRIPT, null, Probes.of(compilation.options, compilation.source));
        slots.placeGiven(compilation.names.script());
        int given = slots.mark();
        StatementLowering lowering = new StatementLowering(slots);
        List<Statement> steps = new ArrayList<>();
        List<StatementContext> rest = statements;
        if (mode != Mode.SNIPPET && mode != Mode.CONSTANT) {
            requireLastSemicolon(statements);
        }
        if (mode == Mode.EXPRESSION && statements.isEmpty()) {
            // A line comment has swallowed the semicolon that was added.
            throw new SyntaxError("expected an expression but found only a comment", whole(compilation.source));
        }
        if ((mode == Mode.EXPRESSION || mode == Mode.CONSTANT) && !statements.isEmpty()) {
            Expression result = result(statements.get(0), lowering);
            if (mode == Mode.CONSTANT && (statements.size() > 1 || !isConstant(result))) {
                throw new SyntaxError("expected only a literal or a (const) container", Ranges.of(statements.get(0)));
            }
            steps.add(slots.probes.statement(statements.get(0).start.getStartIndex(), lowering.returning(result)));
            rest = statements.subList(1, statements.size());
        }
        lowering.addAll(rest, steps, mode == Mode.SNIPPET || mode == Mode.STATEMENTS);
        FunctionCode code = slots.finish("main", given, Statements.sequence(steps));
        return new Compiled(code, compilation.blueprintCount());
    }

    private static void requireLastSemicolon(List<StatementContext> statements) {
        Token last = statements.isEmpty() ? null : statements.get(statements.size() - 1).stop;
        if (last != null && last.getType() == Token.EOF) {
            throw new SyntaxError("expected ';' but found the end of the script", Ranges.of(last), true);
        }
    }

    private static boolean isConstant(Expression node) {
        return node instanceof Expressions.Constant
                || (node instanceof LiteralNodes.Declared declared && declared.blueprint() instanceof ConstantCode);
    }

    private static Expression result(StatementContext first, StatementLowering lowering) {
        if (first instanceof ExpressionStatementContext statement) {
            lowering.expressions.slots.noteStatement(first.start.getStartIndex());
            return lowering.value(statement.expression());
        }
        if (first instanceof EmptyStatementContext) {
            return Expressions.VOID;
        }
        throw new SyntaxError(
                "expected an expression but found '" + first.start.getText() + "'", Ranges.of(first.start));
    }
}
