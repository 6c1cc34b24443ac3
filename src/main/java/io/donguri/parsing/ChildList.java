package io.donguri.parsing;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import org.antlr.v4.runtime.tree.ParseTree;

/**
 * The children of a rule. Most rules have one or two, which this holds without an array. Lowering mostly waits for the
 * tree to come from memory, so one object less for each rule shows in its time.
 */
@SuppressWarnings("NullAway") // A field is set before the size lets anything read it.
final class ChildList extends AbstractList<ParseTree> {
    private static final int INLINE = 2;

    private ParseTree first;
    private ParseTree second;
    private ParseTree[] rest;
    private int size;

    @Override
    public int size() {
        return size;
    }

    @Override
    public ParseTree get(int index) {
        Objects.checkIndex(index, size);
        return index == 0 ? first : index == 1 ? second : rest[index - INLINE];
    }

    @Override
    public boolean add(ParseTree child) {
        if (size >= INLINE && (rest == null || rest.length == size - INLINE)) {
            rest = rest == null ? new ParseTree[4] : Arrays.copyOf(rest, rest.length * 2);
        }
        put(size++, child);
        return true;
    }

    @Override
    public ParseTree set(int index, ParseTree child) {
        ParseTree old = get(index);
        put(index, child);
        return old;
    }

    /** A parser only ever takes back the last child. */
    @Override
    public ParseTree remove(int index) {
        if (index != size - 1) {
            throw new UnsupportedOperationException();
        }
        ParseTree last = set(index, null);
        size--;
        return last;
    }

    private void put(int index, ParseTree child) {
        if (index == 0) {
            first = child;
        } else if (index == 1) {
            second = child;
        } else {
            rest[index - INLINE] = child;
        }
    }
}
