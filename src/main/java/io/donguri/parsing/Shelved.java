package io.donguri.parsing;

import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RuleContext;

/**
 * Stands in the parse tree of a long text for one element of a list, which was checked and then dropped.
 *
 * <p>A whole parse tree is sixty times the size of its text, and the collector would copy it again and again while it
 * grows. Parsing each element once more, when it is lowered, takes less time and a fraction of the memory.
 */
final class Shelved extends RuleContext {
    final Class<?> type;

    private final ScriptParser parser;
    private final int ruleIndex;
    private final int firstToken;

    Shelved(ScriptParser parser, ParserRuleContext element) {
        super(element.parent, element.invokingState);
        this.type = element.getClass();
        this.parser = parser;
        this.ruleIndex = element.getRuleIndex();
        this.firstToken = element.start.getTokenIndex();
    }

    ParserRuleContext parseAgain() {
        return parser.parseAgain((ParserRuleContext) parent, ruleIndex, firstToken);
    }
}
