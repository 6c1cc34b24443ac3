package io.donguri.squirrel.syntax;

import io.donguri.parsing.ScriptLexer;
import io.donguri.squirrel.value.Dialect;
import java.util.BitSet;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;

/** What the lexer grammar leaves to Java: the words and marks that belong to one dialect, and where lines break. */
abstract class SquirrelLexerBase extends ScriptLexer {
    Dialect dialect = Dialect.V3;

    private final BitSet afterLineBreak = new BitSet();
    private int tokenCount;

    SquirrelLexerBase(CharStream input) {
        super(input);
    }

    @Override
    public Token emit() {
        switch (_type) {
            case SquirrelLexer.BASE, SquirrelLexer.RAWCALL, SquirrelLexer.FILE, SquirrelLexer.LINE ->
                reserveOnlyIn(Dialect.V3);
            case SquirrelLexer.DELEGATE, SquirrelLexer.PARENT, SquirrelLexer.VARGC, SquirrelLexer.VARGV ->
                reserveOnlyIn(Dialect.V2);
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
        if (_tokenStartCharIndex != 0 || !source.startsWith("#!")) {
            since3("a '#' comment");
        }
    }

    static String needs3(String feature) {
        return feature + " needs Squirrel 3; this is Squirrel 2.2";
    }

    private void since3(String feature) {
        if (dialect == Dialect.V2) {
            reject(needs3(feature));
        }
    }

    private void reserveOnlyIn(Dialect owner) {
        if (dialect != owner) {
            _type = SquirrelLexer.IDENTIFIER;
        }
    }
}
