package io.donguri.tjs2.library.regex;

import org.jcodings.IntHolder;
import org.jcodings.specific.UTF16LEEncoding;
import org.jcodings.unicode.UnicodeEncoding;
import org.jspecify.annotations.Nullable;

/**
 * UTF-16LE as joni needs it here. A lone surrogate is a character, since a script's strings may hold one and joni
 * misbehaves on malformed text. And because joni asks for a character's length at nearly every step, this is also where
 * a search is metered: joni has no hook for that.
 */
final class MeteredUtf16 extends UnicodeEncoding {
    static final int CHARACTERS_PER_REPORT = 1024;

    private int untilReport = CHARACTERS_PER_REPORT;
    private @Nullable Search search;

    MeteredUtf16() {
        super("UTF-16LE", 2, 4, null);
    }

    void reportTo(@Nullable Search search) {
        this.search = search;
    }

    @Override
    public int length(byte[] bytes, int p, int end) {
        if (--untilReport == 0) {
            untilReport = CHARACTERS_PER_REPORT;
            if (search != null) {
                search.progressed();
            }
        }
        return pairAt(bytes, p, end) ? 4 : 2;
    }

    @Override
    public int length(byte first) {
        return 2;
    }

    @Override
    public int mbcToCode(byte[] bytes, int p, int end) {
        return pairAt(bytes, p, end) ? Character.toCodePoint(unit(bytes, p), unit(bytes, p + 2)) : unit(bytes, p);
    }

    @Override
    public int codeToMbcLength(int code) {
        return Character.isBmpCodePoint(code) ? 2 : 4;
    }

    @Override
    public int codeToMbc(int code, byte[] bytes, int p) {
        return UTF16LEEncoding.INSTANCE.codeToMbc(code, bytes, p);
    }

    @Override
    public boolean isNewLine(byte[] bytes, int p, int end) {
        return p + 1 < end && unit(bytes, p) == '\n';
    }

    @Override
    public int[] ctypeCodeRange(int ctype, IntHolder singleByteLimit) {
        singleByteLimit.value = 0;
        return ctypeCodeRange(ctype);
    }

    @Override
    public int leftAdjustCharHead(byte[] bytes, int start, int p, int end) {
        if (p <= start) {
            return p;
        }
        int head = p - (p - start) % 2;
        return head > start && pairAt(bytes, head - 2, end) ? head - 2 : head;
    }

    @Override
    public boolean isReverseMatchAllowed(byte[] bytes, int p, int end) {
        return false;
    }

    private static boolean pairAt(byte[] bytes, int p, int end) {
        return p + 3 < end && (bytes[p + 1] & 0xfc) == 0xd8 && (bytes[p + 3] & 0xfc) == 0xdc;
    }

    private static char unit(byte[] bytes, int p) {
        return (char) ((bytes[p] & 0xff) | bytes[p + 1] << 8);
    }
}
