package io.donguri.parsing;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.IntStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/** ANTLR's lexing, less the work that these grammars have no use for. */
public final class LeanLexing extends LexerATNSimulator {
    public LeanLexing(Lexer lexer) {
        super(lexer, lexer.getATN(), lexer.getInterpreter().decisionToDFA, null);
    }

    /** No token goes on past the end of the text. ANTLR would work that out anew for each script. */
    @Override
    protected @Nullable DFAState getExistingTargetState(DFAState from, int character) {
        return character == IntStream.EOF ? ERROR : super.getExistingTargetState(from, character);
    }

    /** Counts no lines, since a position is an offset. */
    @Override
    public void consume(CharStream input) {
        input.consume();
    }
}
