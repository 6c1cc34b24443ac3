package io.donguri.parsing;

import io.donguri.runtime.Range;
import io.donguri.runtime.SyntaxError;
import java.util.HexFormat;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.LexerNoViableAltException;
import org.antlr.v4.runtime.Token;

/** The base of the generated lexers, over a {@link TextStream}. The first fault throws a {@link SyntaxError}. */
public abstract class ScriptLexer extends Lexer {
    /** Stands for bytes of a file that did not decode. Only a comment may hold it. */
    private static final char UNDECODABLE = '\uffff';

    /** The whole source text. */
    protected final String source;

    private int nextUndecodable;

    protected ScriptLexer(CharStream input) {
        super(input);
        source = input.toString();
        nextUndecodable = source.indexOf(UNDECODABLE);
    }

    @Override
    public Token nextToken() {
        if (_mode == DEFAULT_MODE) {
            skipBlanks();
        }
        Token token = super.nextToken();
        if (nextUndecodable >= 0 && token.getChannel() == Token.DEFAULT_CHANNEL) {
            if (nextUndecodable < token.getStartIndex()) {
                nextUndecodable = source.indexOf(UNDECODABLE, token.getStartIndex());
            }
            if (nextUndecodable >= 0 && nextUndecodable <= token.getStopIndex()) {
                throw unexpectedCharacter(nextUndecodable);
            }
        }
        return token;
    }

    /** The grammars skip these too, but ANTLR takes as long over a blank as over a token. */
    private void skipBlanks() {
        int at = _input.index();
        while (at < source.length() && (source.charAt(at) == ' ' || source.charAt(at) == '\t')) {
            at++;
        }
        _input.seek(at);
    }

    @Override
    public void notifyListeners(LexerNoViableAltException cause) {
        throw unexpectedCharacter(_tokenStartCharIndex);
    }

    /** Rejects the token being read. */
    @SuppressWarnings("DoNotCallSuggester")
    protected final void reject(String message) {
        throw new SyntaxError(message, readSoFar());
    }

    /** Rejects the token being read, which further lines could have finished. */
    @SuppressWarnings("DoNotCallSuggester")
    protected final void rejectUnfinished(String message) {
        throw new SyntaxError(message, readSoFar(), true);
    }

    /** A token that runs to the end of its line has read the CR of a CRLF, which is not its fault. */
    private Range readSoFar() {
        int end = _input.index();
        return new Range(_tokenStartCharIndex, source.startsWith("\r\n", end - 1) ? end - 1 : end);
    }

    private SyntaxError unexpectedCharacter(int position) {
        char c = source.charAt(position);
        String name = c > ' ' && c < 0x7f
                ? "'" + c + "'"
                : "U+" + HexFormat.of().withUpperCase().toHexDigits(c);
        return new SyntaxError(
                "unexpected character " + name, new Range(position, source.offsetByCodePoints(position, 1)));
    }
}
