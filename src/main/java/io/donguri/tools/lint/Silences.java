package io.donguri.tools.lint;

import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.reading.Script;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The comment {@code donguri-ignore RULE}, which holds for its own line, or for the next if it stands alone. */
public final class Silences {
    private static final String MARK = "donguri-ignore";
    private static final Pattern COMMENT = Pattern.compile("(?://|/\\*|#)\\s*+" + MARK + "(?![\\w-])([\\w\\-, \\t]*+)");

    private Silences() {}

    /** A change that silences the finding. */
    public static Finding.Fix fixFor(Finding finding, Script script) {
        Source source = script.source();
        int position = finding.range().start();
        String line = source.lineText(position);
        int start = source.lineStart(source.line(position));
        String comment =
                line.substring(0, line.length() - line.stripLeading().length()) + "// " + MARK + " " + finding.rule();
        return new Finding.Fix(
                "Silence " + finding.rule() + " in this line",
                new Range(start, start),
                comment + (script.text().contains("\r\n") ? "\r\n" : "\n"));
    }

    static List<Finding> without(List<Finding> findings, Script script) {
        if (findings.isEmpty() || !script.text().contains(MARK)) {
            return findings;
        }
        Map<Integer, Set<String>> silenced = byLine(script);
        return findings.stream()
                .filter(finding -> !silenced.getOrDefault(
                                script.source().line(finding.range().start()), Set.of())
                        .contains(finding.rule()))
                .toList();
    }

    private static Map<Integer, Set<String>> byLine(Script script) {
        Map<Integer, Set<String>> silenced = new HashMap<>();
        Source source = script.source();
        Lexemes lexemes = script.lexemes();
        for (Range comment : lexemes.comments()) {
            Matcher form = COMMENT.matcher(script.text(comment));
            if (form.lookingAt()) {
                int next = lexemes.from(comment.start());
                int line = source.line(comment.start());
                boolean followsCode = next > 0 && source.line(lexemes.end(next - 1)) == line;
                String named = form.group(1).strip();
                silenced.computeIfAbsent(followsCode ? line : source.line(lexemes.start(next)), none -> new HashSet<>())
                        .addAll(
                                named.isEmpty()
                                        ? Stream.of(Rule.values()).map(Rule::id).toList()
                                        : List.of(named.split("[, \\t]+")));
            }
        }
        return silenced;
    }
}
