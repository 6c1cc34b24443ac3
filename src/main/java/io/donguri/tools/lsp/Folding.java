package io.donguri.tools.lsp;

import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.reading.Script;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.jspecify.annotations.Nullable;

/** What an editor can fold: brackets and comments that span lines. The closing bracket stays in sight. */
final class Folding {
    private Folding() {}

    static List<FoldingRange> of(Script script) {
        Source source = script.source();
        Lexemes lexemes = script.lexemes();
        Map<Integer, FoldingRange> byLine = new TreeMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < lexemes.size(); i++) {
            if (lexemes.opens(i)) {
                open.push(source.line(lexemes.start(i)) - 1);
            } else if (lexemes.closes(i) && !open.isEmpty()) {
                add(byLine, open.pop(), source.line(lexemes.start(i)) - 2, null);
            }
        }
        int first = -1;
        int last = -2;
        for (Range comment : lexemes.comments()) {
            int line = source.line(comment.start()) - 1;
            if (lexemes.end(lexemes.from(comment.start()) - 1) <= source.lineStart(line + 1)) {
                first = line == last + 1 ? first : line;
                last = source.line(comment.end()) - 1;
                add(byLine, first, last, FoldingRangeKind.Comment);
            }
        }
        return List.copyOf(byLine.values());
    }

    private static void add(Map<Integer, FoldingRange> byLine, int first, int last, @Nullable String kind) {
        if (last > first) {
            FoldingRange range = new FoldingRange(first, last);
            range.setKind(kind);
            byLine.put(first, range);
        }
    }
}
