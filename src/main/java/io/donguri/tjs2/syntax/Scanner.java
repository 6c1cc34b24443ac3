package io.donguri.tjs2.syntax;

import io.donguri.parsing.LeanLexing;
import io.donguri.parsing.Ranges;
import io.donguri.parsing.TextStream;
import io.donguri.runtime.Range;
import io.donguri.runtime.SyntaxError;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** The tokens of a text, less its comments and whatever the preprocessor leaves out. */
class Scanner extends Tjs2Lexer {
    private final Preprocessor preprocessor;

    Scanner(String text, PreprocessorVariables variables) {
        super(new TextStream(text, '_'));
        setInterpreter(new LeanLexing(this));
        preprocessor = new Preprocessor(text, variables);
        if (text.startsWith("#!")) {
            _input.seek(Comments.endOfLine(text, 0));
        }
    }

    final CommonToken scan() {
        while (true) {
            CommonToken token = scanRaw();
            switch (token.getType()) {
                case SET_DIRECTIVE, IF_DIRECTIVE, ENDIF_DIRECTIVE -> preprocessor.run(token, this);
                case EOF -> {
                    preprocessor.finish();
                    return token;
                }
                default -> {
                    return token;
                }
            }
        }
    }

    /** The next token, directives included. */
    final CommonToken scanRaw() {
        while (true) {
            CommonToken token = (CommonToken) super.nextToken();
            switch (token.getType()) {
                case BLOCK_COMMENT -> resumeAt(Comments.endOfBlock(source, token.getStartIndex()));
                case OCTET_LITERAL -> {
                    resumeAt(endOfOctet(token.getStartIndex()));
                    token.setStopIndex(_input.index() - 1);
                    return token;
                }
                case UNCLOSED_STRING -> throw unclosed("string", Ranges.of(token));
                case UNCLOSED_REGEX -> throw unclosed("regular expression", Ranges.of(token));
                default -> {
                    return token;
                }
            }
        }
    }

    /** Reads a regular expression from the slash that was just scanned. */
    final CommonToken rescanAsRegex(Token slash) {
        resumeAt(slash.getStartIndex());
        pushMode(REGEX_AHEAD);
        return scanRaw();
    }

    static SyntaxError unclosed(String what, Range range) {
        return new SyntaxError("this " + what + " is never closed", range, true);
    }

    final void resumeAt(int offset) {
        _input.seek(offset);
        _hitEOF = false;
    }

    private int endOfOctet(int start) {
        for (int at = start + 2; (at = Comments.skip(source, at)) < source.length(); at++) {
            if (source.startsWith("%>", at)) {
                return at + 2;
            }
            if (source.charAt(at) == '\uffff') {
                throw new SyntaxError("unexpected character U+FFFF", new Range(at, at + 1));
            }
        }
        throw unclosed("octet", new Range(start, source.length()));
    }
}
