package io.donguri.tjs2.library.regex;

import io.donguri.runtime.Run;
import io.donguri.runtime.Unweighed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joni.Regex;

/**
 * One realm's regular expressions; not for concurrent use. Every evaluation of a literal makes a new RegExp, so recent
 * patterns are kept compiled. The last text searched is kept encoded, or a loop over its matches would be quadratic.
 */
public final class Patterns {
    private static final int KEPT = 64;
    private static final int HEAVIEST_KEPT = 4096;

    private final MeteredUtf16 encoding = new MeteredUtf16();
    private final Map<String, Pattern> exact = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, Pattern> ignoringCase = new LinkedHashMap<>(16, 0.75f, true);
    private String lastText = "";
    private byte[] lastBytes = {};

    /** A compiled pattern. */
    public final class Pattern {
        @Unweighed(estimate = 520)
        private final Regex regex;

        private Pattern(Regex regex) {
            this.regex = regex;
        }

        /** Prepares to find this pattern in a text. */
        @SuppressWarnings("ReferenceEquality") // Comparing the characters would cost as much as encoding them.
        public Search in(Run run, String text) {
            if (text != lastText) {
                run.work(text.length());
                lastBytes = encode(text);
                lastText = text;
            }
            return new Search(regex, encoding, text, lastBytes, run);
        }
    }

    /** Compiles a pattern, or finds it compiled. */
    public Pattern compile(Run run, String source, boolean ignoreCase) {
        Map<String, Pattern> kept = ignoreCase ? ignoringCase : exact;
        Pattern pattern = kept.get(source);
        if (pattern == null) {
            PerlSyntax syntax = new PerlSyntax(source);
            pattern = new Pattern(syntax.compile(ignoreCase, encoding));
            run.poll();
            if (syntax.weight() <= HEAVIEST_KEPT) {
                kept.put(source, pattern);
            }
            if (kept.size() > KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
        }
        return pattern;
    }

    /** Unlike a charset, this keeps lone surrogates. */
    static byte[] encode(String text) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * text.length()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asCharBuffer().put(text);
        return bytes.array();
    }
}
