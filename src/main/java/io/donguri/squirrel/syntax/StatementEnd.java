package io.donguri.squirrel.syntax;

import static io.donguri.squirrel.syntax.SquirrelLexer.CLOSE_BRACE;
import static io.donguri.squirrel.syntax.SquirrelLexer.ELSE;
import static io.donguri.squirrel.syntax.SquirrelLexer.SEMICOLON;

import io.donguri.squirrel.syntax.SquirrelParser.BlockContext;
import io.donguri.squirrel.syntax.SquirrelParser.BranchContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstContext;
import io.donguri.squirrel.syntax.SquirrelParser.IfContext;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.value.Version;
import org.antlr.v4.runtime.RuleContext;

/**
 * The places where the reference may ask for a semicolon or a line break. One semicolon answers one request, so where
 * two meet, as after an {@code if} before 3.1, the next statement cannot be on the same line.
 */
enum StatementEnd {
    IN_SCRIPT,
    IN_BLOCK,
    OF_CONSTANT,
    OF_BRANCH,
    OF_ELSE;

    /** The place of a terminator that is a child of this rule. */
    static StatementEnd in(RuleContext rule) {
        if (rule instanceof ScriptContext) {
            return IN_SCRIPT;
        } else if (rule instanceof ConstContext) {
            return OF_CONSTANT;
        } else if (rule instanceof BranchContext) {
            return OF_BRANCH;
        }
        return rule instanceof IfContext ? OF_ELSE : IN_BLOCK;
    }

    /** Whether the terminator that has just begun in a branch or an {@code else} follows a body in braces. */
    static boolean followsBlock(RuleContext rule) {
        return (rule instanceof BranchContext branch && branch.statement() instanceof BlockContext)
                || (rule instanceof IfContext chain && chain.otherwise instanceof BlockContext);
    }

    /**
     * Where nothing is asked for, a semicolon is an empty statement.
     *
     * @param last the type of the token before, if it is on the line of the next one
     */
    boolean isAskedFor(Version version, int last, int next, boolean afterBlock) {
        boolean isOpen = last != CLOSE_BRACE && last != SEMICOLON;
        if (version.isAtLeast(Version.V3_1)) {
            return this == OF_CONSTANT || (isOpen && !afterBlock);
        }
        return switch (this) {
            case IN_SCRIPT -> version == Version.V2_2 ? last != CLOSE_BRACE : isOpen;
            case IN_BLOCK -> isOpen;
            case OF_CONSTANT -> true;
            case OF_BRANCH -> next != CLOSE_BRACE && next != ELSE;
            case OF_ELSE -> version == Version.V2_2 || last != CLOSE_BRACE;
        };
    }
}
