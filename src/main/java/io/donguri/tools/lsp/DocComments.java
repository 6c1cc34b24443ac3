package io.donguri.tools.lsp;

import io.donguri.parsing.model.Syntax;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.reading.Script;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The comment of a definition: the one right above it, or else the one at the end of its first line. */
final class DocComments {
    private static final int LONGEST = 4_000;
    private static final Pattern MARKS =
            Pattern.compile("(?m)^\\s*+(?:/\\*++!?|//++!?|#++|\\*++(?!/))[ \\t]?|\\s*+\\*++/$");
    private static final Pattern CODE_OR_SIGN = Pattern.compile("`[^`\\n]++`|[\\\\`*_\\[\\]<>#&|~]");

    private DocComments() {}

    /** As Markdown in which only {@code `code`} has a meaning, so that a comment brings no link or image. */
    static String of(Script script, Syntax construct) {
        Source source = script.source();
        int lineStart = source.lineStart(source.line(construct.start()));
        int lineEnd = lineStart + source.lineText(construct.start()).length();
        Lexemes lexemes = new Lexemes(script.text().substring(0, lineEnd), script.dialect());
        int first = lexemes.from(construct.start());
        while (first > 0 && lexemes.text(first - 1).matches("static|local|var|const") && !lexemes.startsLine(first)) {
            first--;
        }
        Deque<String> parts = new ArrayDeque<>();
        int next = lexemes.start(first);
        List<Range> comments = lexemes.comments();
        for (int i = comments.size() - 1; i >= 0 && comments.get(i).start() >= lexemes.end(first - 1); i--) {
            Range comment = comments.get(i);
            boolean belongsAbove = first > 0 && source.line(lexemes.end(first - 1)) == source.line(comment.start());
            if (comment.end() <= next && source.line(comment.end()) + 1 >= source.line(next) && !belongsAbove) {
                parts.push(script.text(comment));
                next = comment.start();
            }
        }
        if (parts.isEmpty()
                && lexemes.startsLine(first)
                && !comments.isEmpty()
                && comments.get(comments.size() - 1).start() > construct.start()) {
            parts.push(script.text(comments.get(comments.size() - 1)));
        }
        String all = String.join("\n", parts);
        String text = MARKS.matcher(
                        all.substring(0, Math.min(all.length(), LONGEST)).replace("\r", ""))
                .replaceAll("");
        return CODE_OR_SIGN
                .matcher(text.replace(Source.UNDECODABLE, '\uFFFD'))
                .replaceAll(found ->
                        Matcher.quoteReplacement(found.group().length() > 1 ? found.group() : "\\" + found.group()))
                .lines()
                .map(String::strip)
                .filter(line -> !line.matches("[-=/]{4,}"))
                .map(line -> line.startsWith("@") ? "\n" + line : line)
                .collect(Collectors.joining("\n"))
                .strip();
    }
}
