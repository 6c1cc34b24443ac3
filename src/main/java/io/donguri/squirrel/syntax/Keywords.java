package io.donguri.squirrel.syntax;

import org.antlr.v4.runtime.Vocabulary;

/** The words that either dialect reserves. */
public final class Keywords {
    private Keywords() {}

    public static boolean contains(String word) {
        Vocabulary tokens = SquirrelLexer.VOCABULARY;
        String literal = "'" + word + "'";
        for (int type = 1; type <= tokens.getMaxTokenType(); type++) {
            if (literal.equals(tokens.getLiteralName(type))) {
                return true;
            }
        }
        return false;
    }
}
