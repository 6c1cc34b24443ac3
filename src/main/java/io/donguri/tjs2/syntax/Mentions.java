package io.donguri.tjs2.syntax;

import io.donguri.parsing.names.Use.Access;
import io.donguri.tjs2.syntax.Tjs2Parser.ArgumentsContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ChainContext;
import io.donguri.tjs2.syntax.Tjs2Parser.EntryContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.InterpolationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperandContext;
import io.donguri.tjs2.syntax.Tjs2Parser.OperationContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNodeImpl;

/**
 * The names that the parser has read and the {@link Resolver} has yet to resolve, with what is done to each.
 *
 * <p>They must wait, because an operator that comes later can make a name a target, as in {@code (c ? a : b) = 1}, or
 * make it run later, as in {@code delete a if a}. The order matters only beside a {@code delete}, which ends a local.
 * So they stay in the order of the text unless there is one.
 */
final class Mentions {
    static final class Mention {
        final Token name;
        Access access = Access.READ;

        Mention(Token name) {
            this.name = name;
        }
    }

    private final List<Mention> names = new ArrayList<>();

    private int lastDelete = -1;

    int count() {
        return names.size();
    }

    Mention get(int index) {
        return names.get(index);
    }

    /** The index of the first name of the construct that starts at the position and has just ended. */
    int firstFrom(int position) {
        int first = names.size();
        while (first > 0 && names.get(first - 1).name.getStartIndex() >= position) {
            first--;
        }
        return first;
    }

    void dropFrom(int first) {
        for (int i = names.size() - 1; i >= first; i--) {
            names.remove(i);
        }
    }

    /** For a name that begins a chain, which in {@code %[name: 1]} is only a key. */
    void add(ChainContext chain, Token next) {
        boolean isKey = next.getType() == Tjs2Lexer.COLON
                && chain.parent.parent.parent instanceof EntryContext entry
                && entry.start.getTokenIndex() == chain.start.getTokenIndex();
        if (!isKey) {
            chain.mention = new Mention(chain.start);
            names.add(chain.mention);
        }
    }

    /** Arguments run before what is called, so those of the last call come first. */
    void exit(ChainContext chain) {
        int primary = primaryLength(chain);
        if (chain.getChildCount() <= primary) {
            return;
        }
        if (isStep(typeAt(chain, primary))) {
            markPrimary(chain, Access.UPDATE);
        }
        if (deletesIn(chain)) {
            NavigableMap<Integer, Integer> ranks = new TreeMap<>(Map.of(0, 0));
            for (int i = primary; i < chain.getChildCount(); i++) {
                if (chain.getChild(i) instanceof ParserRuleContext part) {
                    boolean isCall = part instanceof ArgumentsContext || part instanceof InterpolationContext;
                    ranks.put(part.start.getStartIndex(), isCall ? -i : 0);
                }
            }
            reorder(chain, ranks);
        }
    }

    /** Only the prefix next to the chain can have it as its target, and only if no suffix takes it first. */
    void exit(OperandContext operand) {
        int chain = 0;
        while (typeAt(operand, chain) != Cursor.RULE) {
            chain++;
        }
        int prefix = chain == 0 ? Cursor.RULE : typeAt(operand, chain - 1);
        if ((prefix == Tjs2Lexer.DELETE || isStep(prefix)) && !hasSuffix(operand)) {
            mark((ChainContext) operand.getChild(chain), isStep(prefix) ? Access.UPDATE : Access.DELETE);
        }
    }

    /** Assignments run from the right, except that a target which is only a name is settled first. */
    void exit(OperationContext operation) {
        int count = operation.getChildCount();
        if (count == 1) {
            return;
        }
        NavigableMap<Integer, Integer> ranks = deletesIn(operation) ? new TreeMap<>() : null;
        int from = 0;
        boolean isSwapped = false;
        for (int i = 1; i <= count; i++) {
            int operator = i == count ? Token.EOF : typeAt(operation, i);
            if (i < count && Operators.precedence(operator) != Operators.ASSIGNMENT) {
                continue;
            }
            if (i < count || isSwapped) {
                markEnds(operation, from, i, operator == Tjs2Lexer.ASSIGN ? Access.WRITE : Access.UPDATE);
            }
            isSwapped = operator == Tjs2Lexer.SWAP;
            if (ranks != null) {
                OperandContext first = (OperandContext) operation.getChild(from);
                boolean isName = i == from + 1 && first.start.getTokenIndex() == first.stop.getTokenIndex();
                ranks.put(first.start.getStartIndex(), (isName && i < count) || isSwapped ? -count : -from);
            }
            from = i + 1;
        }
        if (ranks != null) {
            reorder(operation, ranks);
        }
    }

    /** The condition of {@code a if b} runs first. */
    void exit(ExpressionContext expression) {
        int keyword = deletesIn(expression) ? indexOf(expression, Tjs2Lexer.IF) : -1;
        if (keyword >= 0) {
            int condition = ((OperationContext) expression.getChild(keyword + 1)).start.getStartIndex();
            reorder(expression, new TreeMap<>(Map.of(0, 1, condition, 0)));
        }
    }

    private boolean deletesIn(ParserRuleContext rule) {
        return lastDelete >= rule.start.getStartIndex();
    }

    /** @param ranks for the position at which each part of the rule starts; the lowest runs first */
    private void reorder(ParserRuleContext rule, NavigableMap<Integer, Integer> ranks) {
        names.subList(firstFrom(rule.start.getStartIndex()), names.size())
                .sort(Comparator.comparing(
                        mention -> Objects.requireNonNull(ranks.floorEntry(mention.name.getStartIndex()))
                                .getValue()));
    }

    /** Marks a run of an operation's children that is one operand, or each result of it if it is a conditional. */
    private void markEnds(OperationContext operation, int from, int to, Access access) {
        for (int i = from; i < to; i++) {
            if (operation.getChild(i) instanceof OperationContext result) {
                mark(result, access);
            }
        }
        if (to == from + 1 || typeAt(operation, to - 2) == Tjs2Lexer.COLON) {
            OperandContext last = (OperandContext) operation.getChild(to - 1);
            // A prefix operator reaches through "incontextof" to its left side.
            if (last.getChild(0) instanceof ChainContext chain
                    && (last.getChildCount() == 1 || (access != Access.WRITE && !hasSuffix(last)))) {
                mark(chain, access);
            }
        }
    }

    private void mark(OperationContext operation, Access access) {
        for (int i = 1; i < operation.getChildCount(); i++) {
            if (Operators.precedence(typeAt(operation, i)) == Operators.ASSIGNMENT) {
                return;
            }
        }
        markEnds(operation, 0, operation.getChildCount(), access);
    }

    private void mark(ChainContext chain, Access access) {
        if (chain.getChildCount() == primaryLength(chain)) {
            markPrimary(chain, access);
        }
    }

    private void markPrimary(ChainContext chain, Access access) {
        Token first = chain.start;
        if (chain.mention != null) {
            chain.mention.access = access;
            if (access == Access.DELETE) {
                lastDelete = Math.max(lastDelete, first.getStartIndex());
            }
        } else if (first.getType() == Tjs2Lexer.LPAREN) {
            ExpressionContext inner = (ExpressionContext) chain.getChild(1);
            mark((OperationContext) inner.getChild(inner.getChildCount() - 1), access);
        }
    }

    /** How many children of a chain come before its suffixes. */
    private static int primaryLength(ChainContext chain) {
        return switch (chain.start.getType()) {
            case Tjs2Lexer.LPAREN -> 3;
            case Tjs2Lexer.DOT, Tjs2Lexer.ANONYMOUS_FUNCTION -> 2;
            default -> 1;
        };
    }

    /** Whether it ends in {@code isvalid} or {@code instanceof}. */
    private static boolean hasSuffix(OperandContext operand) {
        return !(operand.getChild(operand.getChildCount() - 1) instanceof ChainContext);
    }

    private static boolean isStep(int token) {
        return token == Tjs2Lexer.INCREMENT || token == Tjs2Lexer.DECREMENT;
    }

    private static int indexOf(ParserRuleContext rule, int token) {
        for (int i = 0; i < rule.getChildCount(); i++) {
            if (typeAt(rule, i) == token) {
                return i;
            }
        }
        return -1;
    }

    private static int typeAt(ParserRuleContext rule, int child) {
        return rule.children.get(child) instanceof TerminalNodeImpl leaf ? leaf.symbol.getType() : Cursor.RULE;
    }
}
