package io.donguri.tools.reading;

import io.donguri.parsing.model.Analyzable;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.SyntaxTree;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Range;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads past syntax errors with the engine's own parser, which stops at the first.
 *
 * <p>At each error it tries {@link Repairs} on a copy of the text, keeps the one with which the parser gets furthest,
 * and goes on from the next error. So each message is the one that running the script would give once the errors before
 * it are mended, and the parser needs no second way of working. An error close behind a repair is taken for part of the
 * same mistake, and is mended in silence. What only compiling refuses comes last, and its statement is left out.
 */
final class Recovery {
    static final int MOST_ERRORS = 100;

    /** The chars that all attempts on one text may parse. */
    private static final long MOST_WORK = 40_000_000;

    private static final int MOST_REPAIRS = 400;

    /** A repair that gets the parser this many lexemes further is taken, and no other is tried. */
    private static final int CONVINCING = 40;

    private static final int SAME_MISTAKE = 3;

    /** A list takes commas for ever. After this many insertions that get no further, text is removed instead. */
    private static final int MOST_IN_PLACE = 8;

    /** Either {@code parsed} or {@code error} is there. */
    private record Attempt(
            Source source,
            Analyzable.@Nullable Parsed parsed,
            @Nullable ScriptError error) {}

    private final ScriptReader reader;
    private final Source original;
    private final Poll poll;
    private final List<Repair> repairs = new ArrayList<>();
    private final List<Range> repaired = new ArrayList<>();
    private final List<Finding> errors = new ArrayList<>();
    private Attempt current;
    private long work;
    private int insertionsInPlace;

    /** Errors up to this position of the original belong to the last mistake. */
    private int quietUntil = -1;

    Recovery(ScriptReader reader, Source original, Poll poll) {
        this.reader = reader;
        this.original = original;
        this.poll = poll;
        this.current = attempt(original);
    }

    Script read() {
        while (current.error != null && mend(current.error)) {
            poll.poll();
        }
        SyntaxTree tree = SyntaxTree.empty(original.text().length());
        if (current.parsed != null) {
            tree = new SyntaxTree(current.parsed.tree(), this::originalPosition);
            compile();
        }
        errors.sort(Comparator.comparingInt(error -> error.range().start()));
        return new Script(original, reader, tree, errors, repaired);
    }

    /** Reports the error, and gives false if reading must end there. */
    private boolean mend(ScriptError error) {
        String text = current.source.text();
        int position = rangeOf(error).start();
        boolean concernsWholeText = position < text.length()
                && (text.charAt(position) == Source.UNDECODABLE
                        || error.message().contains("CR alone"));
        if (concernsWholeText) {
            report(error, null);
            quietUntil = Integer.MAX_VALUE;
            repaired.add(new Range(0, original.text().length()));
            current = attempt(text.replace(Source.UNDECODABLE, '_').replaceAll("\r(?!\n)", "\n"));
            return true;
        }
        if (error.message().contains("limit.nesting") || isSpent()) {
            report(error, isSpent() ? "the rest of this file is not checked" : null);
            return false;
        }
        return repair(error, new Lexemes(text, reader.dialect()));
    }

    private boolean repair(ScriptError error, Lexemes lexemes) {
        int position = rangeOf(error).start();
        int found = lexemes.from(position);
        Repair best = null;
        Attempt outcome = current;
        long furthest = 2L * position;
        for (List<Repair> rank : Repairs.at(current.source, lexemes, position, error.message())) {
            for (Repair repair : furthest > 2L * lexemes.end(found + SAME_MISTAKE - 1) ? List.<Repair>of() : rank) {
                Attempt tried = attempt(repair.applyTo(current.source.text()));
                long reach = reach(repair, tried);
                if (reach > furthest) {
                    best = repair;
                    outcome = tried;
                    furthest = reach;
                }
                if (furthest > 2L * lexemes.end(found + CONVINCING) + 1 || work > MOST_WORK) {
                    break;
                }
            }
        }
        insertionsInPlace = furthest <= 2L * position + 1 ? insertionsInPlace + 1 : 0;
        if (best == null || insertionsInPlace > MOST_IN_PLACE) {
            int culprit = Math.min(found, lexemes.size() - 1);
            best = Repair.replacing(lexemes.start(culprit), lexemes.end(culprit), "");
            outcome = attempt(best.applyTo(current.source.text()));
        }
        if (!followsFromRepair(best)) {
            report(error, best.cause());
        }
        int last = Math.max(found, lexemes.from(best.position() + best.length()) - 1);
        // After a missing quote the lexemes are wrong, and one of them may run to the end of the text.
        int nextLine = lexemes.lineEnd(Math.max(position, best.position() + best.length()));
        while (nextLine < current.source.text().length()
                && current.source.text().charAt(nextLine) <= ' ') {
            nextLine++;
        }
        int end = endOfMistake(lexemes, best, found, last);
        quietUntil = Math.max(quietUntil, originalPosition(Math.min(end, nextLine)));
        keep(best, outcome);
        return true;
    }

    /** A line that was cut short may have lost its brace too. */
    private boolean followsFromRepair(Repair repair) {
        int line = repair.origin() < 0 ? -1 : original.line(originalPosition(repair.origin()));
        return repaired.stream()
                .anyMatch(range -> original.line(range.start()) <= line && line <= original.line(range.end()));
    }

    /** The error may show at the first word of a line whose own mistake is another. */
    private static int endOfMistake(Lexemes lexemes, Repair repair, int found, int last) {
        int end = last;
        while (end < last + SAME_MISTAKE - 1 && lexemes.sign(end) != ';' && !lexemes.startsLine(end + 1)) {
            end++;
        }
        boolean isMendedAbove = lexemes.startsLine(found) && repair.position() < lexemes.start(found);
        return isMendedAbove
                ? lexemes.start(found)
                : lexemes.sign(end) == ';' ? lexemes.start(end) : lexemes.start(end + 1);
    }

    /** Twice the position of the next error, and one more if the parser took all that was inserted. */
    private static long reach(Repair repair, Attempt tried) {
        if (tried.error == null) {
            return Long.MAX_VALUE;
        }
        int position = rangeOf(tried.error).start();
        boolean tookIt = !repair.insertion().isEmpty()
                && position >= repair.position() + repair.insertion().length();
        return 2L * repair.before(position) + (tookIt ? 1 : 0);
    }

    private void compile() {
        while (current.parsed != null) {
            try {
                current.parsed.compile();
                return;
            } catch (ScriptError error) {
                Syntax statement = statementAt(current.parsed, rangeOf(error).start());
                quietUntil = restsOnGuess(statement) ? Integer.MAX_VALUE : -1;
                report(error, null);
                if (isSpent() || statement.is(Syntax.Kind.SCRIPT) || isLimit(error)) {
                    return;
                }
                Repair removal = Repair.replacing(statement.start(), statement.end(), "{}");
                repairs.add(removal);
                current = attempt(removal.applyTo(current.source.text()));
            }
        }
    }

    /** Every further local or literal would pass the limit again. */
    private static boolean isLimit(ScriptError error) {
        return error.message().contains("too many") || error.message().contains("limit");
    }

    private static Syntax statementAt(Analyzable.Parsed parsed, int position) {
        Syntax node = new SyntaxTree(parsed.tree(), IntUnaryOperator.identity()).at(position);
        while (!node.is(Syntax.Kind.SCRIPT) && !isStatement(node)) {
            node = node.parent();
        }
        return node;
    }

    private static boolean isStatement(Syntax node) {
        Syntax list = node.parent();
        return list.is(Syntax.Kind.SCRIPT)
                || (list.is(Syntax.Kind.BLOCK) && !list.parent().is(Syntax.Kind.CLASS));
    }

    /** A repair of a brace can take a {@code break} out of its loop. */
    private boolean restsOnGuess(Syntax statement) {
        Syntax around = statement.function().is(Syntax.Kind.SCRIPT) ? statement : statement.function();
        int start = originalPosition(around.start());
        int end = originalPosition(around.end());
        return repaired.stream().anyMatch(range -> range.start() <= end && start <= range.end());
    }

    private void keep(Repair repair, Attempt outcome) {
        repaired.add(
                new Range(originalPosition(repair.position()), originalPosition(repair.position() + repair.length())));
        repairs.add(repair);
        current = outcome;
    }

    private boolean isSpent() {
        return work > MOST_WORK || repairs.size() >= MOST_REPAIRS || errors.size() >= MOST_ERRORS - 1;
    }

    private void report(ScriptError error, @Nullable String cause) {
        Range range = rangeOf(error);
        int start = originalPosition(range.start());
        if (start > quietUntil) {
            errors.add(Finding.error(new Range(start, originalPosition(range.end())), error.message(), cause));
        }
    }

    private int originalPosition(int position) {
        int before = position;
        for (int i = repairs.size() - 1; i >= 0; i--) {
            before = repairs.get(i).before(before);
        }
        return Math.min(before, original.text().length());
    }

    private Attempt attempt(String text) {
        // A second byte-order mark would be dropped like the first, and move every position.
        return attempt(new Source(original.name(), text.startsWith("\uFEFF") ? " " + text.substring(1) : text));
    }

    private Attempt attempt(Source source) {
        try {
            Attempt whole = new Attempt(source, reader.parse(source, poll), null);
            work += source.text().length();
            return whole;
        } catch (ScriptError error) {
            work += rangeOf(error).start() + source.text().length() / 16;
            return new Attempt(source, null, error);
        }
    }

    private static Range rangeOf(ScriptError error) {
        return Objects.requireNonNullElse(error.syntaxRange(), new Range(0, 0));
    }
}
