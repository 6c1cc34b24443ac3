package io.donguri.tjs2.syntax;

import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNodeImpl;

/** Steps through the children of a parse tree node. The generated accessors would search the list each time. */
final class Cursor {
    /** What {@link #peek} gives for a child that is not a token. */
    static final int RULE = Token.INVALID_TYPE;

    private final ParserRuleContext parent;
    private final List<ParseTree> parts;
    private int at;

    Cursor(ParserRuleContext parent) {
        this.parent = parent;
        this.parts = parent.children;
    }

    boolean hasNext() {
        return at < parts.size();
    }

    /** The token type of the next child. */
    int peek() {
        if (!hasNext()) {
            return Token.EOF;
        }
        return parts.get(at) instanceof TerminalNodeImpl leaf ? leaf.symbol.getType() : RULE;
    }

    boolean accept(int type) {
        if (peek() != type) {
            return false;
        }
        at++;
        return true;
    }

    ParseTree next() {
        return parent.getChild(at++);
    }

    Token nextToken() {
        at++;
        return previous();
    }

    Token previous() {
        return ((TerminalNodeImpl) parts.get(at - 1)).symbol;
    }
}
