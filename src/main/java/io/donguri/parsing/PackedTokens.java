package io.donguri.parsing;

import java.util.AbstractList;
import java.util.Arrays;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.misc.Pair;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each token as three numbers, so that those of a {@link Shelved} element are no work for the collector. Only the
 * latest are objects; any other is made anew when asked for.
 */
final class PackedTokens extends AbstractList<Token> {
    private static final int FIELDS = 3;
    private static final int RECENT = 8;

    private final Pair<TokenSource, CharStream> origin;
    private final @Nullable Token[] recent = new Token[RECENT];
    private int[] fields = new int[RECENT * FIELDS];
    private int size;

    PackedTokens(TokenSource source) {
        origin = new Pair<>(source, source.getInputStream());
    }

    @Override
    public boolean add(Token token) {
        int at = size * FIELDS;
        if (at == fields.length) {
            fields = Arrays.copyOf(fields, at * 2);
        }
        fields[at] = token.getType();
        fields[at + 1] = token.getStartIndex();
        fields[at + 2] = token.getStopIndex();
        recent[size++ & (RECENT - 1)] = token;
        return true;
    }

    int typeAt(int index) {
        return fields[index * FIELDS];
    }

    @Override
    public Token get(int index) {
        Token known = recent[index & (RECENT - 1)];
        if (known != null && known.getTokenIndex() == index) {
            return known;
        }
        int at = index * FIELDS;
        CommonToken token = new CommonToken(origin, fields[at], Token.DEFAULT_CHANNEL, fields[at + 1], fields[at + 2]);
        token.setTokenIndex(index);
        recent[index & (RECENT - 1)] = token;
        return token;
    }

    @Override
    public int size() {
        return size;
    }
}
