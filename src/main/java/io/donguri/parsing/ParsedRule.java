package io.donguri.parsing;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/**
 * The base of the generated parse tree nodes. Its accessors parse a {@link Shelved} child again, so two calls may give
 * different objects for one child: tell children apart by their positions.
 */
public class ParsedRule extends ParserRuleContext {
    public ParsedRule() {}

    public ParsedRule(ParserRuleContext parent, int invokingState) {
        super(parent, invokingState);
    }

    @Override
    public ParseTree getChild(int index) {
        return whole(children.get(index));
    }

    @Override
    public <T extends ParseTree> @Nullable T getChild(Class<? extends T> type, int ordinal) {
        int skip = ordinal;
        for (int i = 0; i < getChildCount(); i++) {
            if (isA(type, children.get(i)) && skip-- == 0) {
                return type.cast(getChild(i));
            }
        }
        return null;
    }

    @Override
    public <T extends ParserRuleContext> List<T> getRuleContexts(Class<? extends T> type) {
        List<ParseTree> matches = new ArrayList<>(getChildCount());
        for (int i = 0; i < getChildCount(); i++) {
            if (isA(type, children.get(i))) {
                matches.add(children.get(i));
            }
        }
        return new Children<>(type, matches);
    }

    private static ParseTree whole(ParseTree child) {
        return child instanceof Shelved shelved ? shelved.parseAgain() : child;
    }

    private static boolean isA(Class<?> type, ParseTree child) {
        return child instanceof Shelved shelved ? type.isAssignableFrom(shelved.type) : type.isInstance(child);
    }

    /** Has one shelved child at a time in memory. */
    private static final class Children<T> extends AbstractList<T> {
        private final Class<? extends T> type;
        private final List<ParseTree> children;

        Children(Class<? extends T> type, List<ParseTree> children) {
            this.type = type;
            this.children = children;
        }

        @Override
        public T get(int index) {
            return type.cast(whole(children.get(index)));
        }

        @Override
        public int size() {
            return children.size();
        }
    }
}
