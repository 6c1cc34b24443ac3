package io.donguri.squirrel.syntax;

import io.donguri.parsing.ScriptLexer;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Version;
import java.util.BitSet;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;

/** What the lexer grammar leaves to Java: the words and marks that belong to one dialect, and where lines break. */
abstract class SquirrelLexerBase extends ScriptLexer {
    @SuppressWarnings("NullAway.Init") // The generated constructor cannot take it.
    Build build;

    private final BitSet afterLineBreak = new BitSet();
    private int tokenCount;

    SquirrelLexerBase(CharStream input) {
        super(input);
    }

    @Override
    public Token emit() {
        switch (_type) {
            case SquirrelLexer.BASE -> reserveIf(is3());
            case SquirrelLexer.FILE, SquirrelLexer.LINE ->
                reserveIf(build.version().isAtLeast(Version.V3_1));
            case SquirrelLexer.RAWCALL -> reserveIf(build.version().isAtLeast(Version.V3_2));
            case SquirrelLexer.DELEGATE, SquirrelLexer.PARENT, SquirrelLexer.VARGC, SquirrelLexer.VARGV ->
                reserveIf(!is3());
            case SquirrelLexer.AT -> since3("a lambda");
            case SquirrelLexer.COMPARE -> since3("'<=>'");
            default -> {}
        }
        tokenCount++;
        return super.emit();
    }

    /** Whether a line break outside comments and strings comes just before the token. */
    final boolean startsLine(Token token) {
        return afterLineBreak.get(token.getTokenIndex());
    }

    final boolean isSpelled(Token token, String word) {
        return token.getStopIndex() - token.getStartIndex() + 1 == word.length()
                && source.startsWith(word, token.getStartIndex());
    }

    final void noteLineBreak() {
        afterLineBreak.set(tokenCount);
    }

    final void checkHashComment() {
        if (_tokenStartCharIndex != 0 || !source.startsWith("#!") || isStrict()) {
            since3("a '#' comment");
        }
    }

    final boolean is3() {
        return build.dialect() == Dialect.V3;
    }

    final boolean isStrict() {
        return build.profile().strictSyntax();
    }

    static String needs3(String feature) {
        return feature + " needs Squirrel 3; this is Squirrel 2.2";
    }

    private void since3(String feature) {
        if (!is3()) {
            reject(needs3(feature));
        }
    }

    private void reserveIf(boolean isKeyword) {
        if (!isKeyword) {
            _type = SquirrelLexer.IDENTIFIER;
        }
    }
}
