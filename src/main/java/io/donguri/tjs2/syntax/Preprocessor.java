package io.donguri.tjs2.syntax;

import static io.donguri.tjs2.syntax.Tjs2Lexer.ENDIF_DIRECTIVE;
import static io.donguri.tjs2.syntax.Tjs2Lexer.SET_DIRECTIVE;

import io.donguri.parsing.Ranges;
import io.donguri.runtime.SyntaxError;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Runs {@code @set}, {@code @if} and {@code @endif} as the scanner meets them. */
final class Preprocessor {
    private final String text;
    private final PreprocessorVariables variables;
    private int openConditions;

    /** The outermost {@code @if} that is open. */
    private @Nullable Token outermostCondition;

    Preprocessor(String text, PreprocessorVariables variables) {
        this.text = text;
        this.variables = variables;
    }

    /** Leaves the scanner after the directive, and after any text that it excludes. */
    void run(Token directive, Scanner scanner) {

        if (directive.getType() == ENDIF_DIRECTIVE) {
            if (--openConditions < 0) {
                throw new SyntaxError("'@endif' without '@if'", Ranges.of(directive));
            }
            if (openConditions == 0) {
                outermostCondition = null;
            }
            return;
        }
        DirectiveExpression expression = new DirectiveExpression(scanner, variables);
        int value = expression.evaluate();
        if (directive.getType() == SET_DIRECTIVE) {
            return;
        }
        if (value == 0) {
            scanner.resumeAt(endOfExcluded(scanner.getCharIndex(), directive));
        } else if (openConditions++ == 0) {
            outermostCondition = directive;
        }
    }

    void finish() {
        if (outermostCondition != null) {
            throw Scanner.unclosed("'@if'", Ranges.of(outermostCondition));
        }
    }

    /** Excluded text is not split into tokens, so a directive counts even inside what looks like a string. */
    private int endOfExcluded(int start, Token directive) {
        int depth = 1;
        for (int at = start; (at = Comments.skip(text, at)) < text.length(); at++) {
            if (text.startsWith("@if", at)) {
                depth++;
            } else if (text.startsWith("@endif", at) && --depth == 0) {
                return at + "@endif".length();
            }
        }
        throw Scanner.unclosed("'@if'", Ranges.of(directive));
    }
}
