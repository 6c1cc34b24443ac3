package io.donguri.squirrel.syntax;

import io.donguri.parsing.LeanLexing;
import io.donguri.parsing.PollingTokenStream;
import io.donguri.parsing.TextStream;
import io.donguri.runtime.Poll;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.value.Build;

/** Turns Squirrel source into a parse tree, and tells a resolver of it on the way. */
final class SquirrelSyntax {
    private SquirrelSyntax() {}

    /**
     * Parses a script, which ends at its first NUL if it has one.
     *
     * @param poll called every few thousand tokens; what it throws stops the parse
     * @throws io.donguri.runtime.SyntaxError at the first fault
     */
    static ScriptContext parse(String text, Build build, int nestingLimit, Poll poll, Resolver resolver) {
        int end = text.indexOf('\0');
        SquirrelLexer lexer =
                new SquirrelLexer(new TextStream(end < 0 ? text : text.substring(0, end), TextStream.MEANINGLESS));
        lexer.setInterpreter(new LeanLexing(lexer));
        lexer.build = build;
        SquirrelParser parser = new SquirrelParser(new PollingTokenStream(lexer, poll));

        parser.resolver = resolver;
        return (ScriptContext) parser.parse(SquirrelParser.RULE_script, nestingLimit);
    }
}
