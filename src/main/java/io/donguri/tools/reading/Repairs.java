package io.donguri.tools.reading;

import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Lexemes.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What may mend a text at a syntax error, the likeliest first. */
final class Repairs {
    /** Stands for a missing name or expression. */
    private static final String PLACEHOLDER = " _";

    private static final Pattern EXPECTED_SIGN = Pattern.compile("'([^' ]+)'");

    private final Source source;
    private final Lexemes lexemes;
    private final int position;
    private final int found;
    private final String expected;
    private final Set<Repair> repairs = new LinkedHashSet<>();

    private Repairs(Source source, Lexemes lexemes, int position, String message) {
        this.source = source;
        this.lexemes = lexemes;
        this.position = position;
        this.found = lexemes.from(position);
        int but = message.indexOf(" but found ");
        this.expected = message.startsWith("expected ") && but > 0 ? message.substring(0, but) : "";
    }

    /** In three ranks: those that the layout points to, those that keep brackets paired, and the rest. */
    static List<List<Repair>> at(Source source, Lexemes lexemes, int position, String message) {
        Repairs all = new Repairs(source, lexemes, position, message);
        all.closeQuoteOrComment();
        all.repairs.addAll(new Braces(source, lexemes).repairsUpTo(all.found));
        List<Repair> byLayout = List.copyOf(all.repairs);
        all.repairs.clear();
        all.insert();
        all.remove();
        // A repair that leaves brackets unpaired may pass here, and fail hundreds of lines later.
        int[] surplus = surplusOf(lexemes);
        int unpairedNow = IntStream.of(surplus).map(Math::abs).sum();
        Map<Repair, Integer> unpaired = new HashMap<>();
        all.repairs.forEach(repair -> unpaired.put(repair, all.unpairedAfter(repair, surplus)));
        Map<Boolean, List<Repair>> worsening = all.repairs.stream()
                .sorted(Comparator.comparing(unpaired::get))
                .collect(Collectors.partitioningBy(repair -> unpaired.getOrDefault(repair, 0) > unpairedNow));
        return List.of(byLayout, worsening.getOrDefault(false, List.of()), worsening.getOrDefault(true, List.of()));
    }

    private int unpairedAfter(Repair repair, int[] surplus) {
        int[] after = surplus.clone();
        repair.insertion().chars().forEach(c -> count(after, (char) c, 1));
        for (int i = lexemes.from(repair.position()); lexemes.start(i) < repair.position() + repair.length(); i++) {
            count(after, lexemes.sign(i), -1);
        }
        return IntStream.of(after).map(Math::abs).sum();
    }

    /** For each kind of bracket, how many more open than close. */
    private static int[] surplusOf(Lexemes lexemes) {
        int[] surplus = new int[3];
        for (int i = 0; i < lexemes.size(); i++) {
            count(surplus, lexemes.sign(i), 1);
        }
        return surplus;
    }

    private static void count(int[] surplus, char sign, int times) {
        int index = "()[]{}".indexOf(sign);
        if (index >= 0) {
            surplus[index / 2] += index % 2 == 0 ? times : -times;
        }
    }

    /** A TJS2 string may span lines, so a missing quote shows only at the next string, or later still. */
    private void closeQuoteOrComment() {
        for (int i = Math.max(0, found - 12); i <= found; i++) {
            int lineEnd = lexemes.lineEnd(lexemes.start(i));
            if (lexemes.kind(i) == Kind.UNCLOSED || (lexemes.kind(i) == Kind.QUOTED && lexemes.end(i) > lineEnd)) {
                closeQuote(i, lineEnd);
            }
        }
        for (Range comment : lexemes.comments()) {
            if (comment.contains(position)) {
                repairs.add(Repair.replacing(comment.start(), comment.end(), ""));
            }
        }
    }

    /** The quote belongs before the signs that end the line. With other strings in the line, any of them may lack it. */
    private void closeQuote(int string, int lineEnd) {
        int first = string;
        for (int i = string; i > 0 && !lexemes.startsLine(i); i--) {
            first = lexemes.kind(i - 1) == Kind.QUOTED ? i - 1 : first;
        }
        int start = lexemes.start(first);
        int tail = lineEnd;
        while (tail > lexemes.start(string) + 1
                && " \t)]};,{".indexOf(source.text().charAt(tail - 1)) >= 0) {
            tail--;
        }
        int line = source.line(start);
        for (int end : new int[] {tail, lineEnd}) {
            Repair repair = Repair.replacing(start, end, "\"\"");
            repairs.add(
                    line == source.line(position)
                            ? repair
                            : repair.because("a string in line " + line + " seems to lack its closing quote", start));
        }
    }

    private void insert() {
        int at = lexemes.end(found - 1);
        boolean wantsWord = expected.contains("an expression") || expected.contains("a name");
        List<String> beginnings = wantsWord ? List.of(PLACEHOLDER, "") : List.of("");
        if (lexemes.kind(found) == Kind.NONE) {
            beginnings.forEach(word -> repairs.add(Repair.inserting(at, word + closers(true))));
            beginnings.forEach(word ->
                    repairs.add(Repair.inserting(at, word + closers(true).replace(";", ""))));
        }
        for (String word : beginnings) {
            if (lexemes.startsLine(found) || ";{}".indexOf(lexemes.sign(found)) >= 0) {
                repairs.add(Repair.inserting(at, word + closers(false)));
            }
            repairs.add(Repair.inserting(at, word));
        }
        for (Matcher sign = EXPECTED_SIGN.matcher(expected); sign.find(); ) {
            repairs.add(Repair.inserting(at, " " + sign.group(1) + " "));
        }
        for (String word : beginnings) {
            repairs.add(Repair.inserting(at, word + closers(false) + ";"));
        }
        if (lexemes.startsLine(found)) {
            // The head of a statement or a function is unfinished.
            beginnings.forEach(word -> repairs.add(Repair.inserting(at, word + closers(false) + "{")));
            repairs.add(Repair.inserting(at, "(_)"));
            repairs.add(Repair.inserting(at, "{}"));
        } else if (lexemes.kind(found) != Kind.NONE) {
            repairs.add(Repair.inserting(at, " + "));
        }
        repairs.removeIf(repair -> repair.insertion().isEmpty() && repair.length() == 0);
    }

    /** What closes the brackets that are open at the error: all of them, or those within the innermost braces. */
    private String closers(boolean all) {
        StringBuilder closers = new StringBuilder();
        for (int open = lexemes.openBefore(found); open >= 0; open = lexemes.openBefore(open)) {
            if (lexemes.sign(open) == '{' && !all) {
                break;
            }
            closers.append(lexemes.sign(open) == '{' ? ";}" : lexemes.closerOf(open));
        }
        return closers.toString();
    }

    private void remove() {
        int last = found;
        while (lexemes.kind(last) == Kind.SIGN
                && isOperatorPart(last)
                && isOperatorPart(last + 1)
                && lexemes.end(last) == lexemes.start(last + 1)) {
            last++;
        }
        replace(found, last, "");
        replace(found, last, PLACEHOLDER);
        for (Matcher sign = EXPECTED_SIGN.matcher(expected); sign.find(); ) {
            replace(found, last, " " + sign.group(1));
        }
        replace(found - 1, found - 1, "");
        if (lexemes.kind(found - 1) == Kind.WORD && lexemes.kind(found) == Kind.WORD) {
            // A misspelt keyword, or one of another language.
            replace(found - 1, found - 1, "function ");
        }
        for (int i = found + 1; i < lexemes.size() && i < found + 4 && !lexemes.startsLine(i); i++) {
            replace(found, i, "");
        }
        removeLine(found, found);
        int first = found - 1;
        while (first > 0 && !lexemes.startsLine(first)) {
            first--;
        }
        removeLine(first, found - 1);
    }

    private boolean isOperatorPart(int index) {
        return "+-*/%<>=!&|^:.".indexOf(lexemes.sign(index)) >= 0;
    }

    /** From one lexeme to the end of the line of another, but for the braces that other lines match. */
    private void removeLine(int first, int inLine) {
        int last = inLine;
        while (last + 1 < lexemes.size() && !lexemes.startsLine(last + 1)) {
            last++;
        }
        StringBuilder kept = new StringBuilder();
        for (int i = first; i <= last; i++) {
            if (lexemes.sign(i) == '}' && kept.toString().endsWith("{")) {
                kept.setLength(kept.length() - 1);
            } else if (lexemes.sign(i) == '{' || lexemes.sign(i) == '}') {
                kept.append(lexemes.sign(i));
            }
        }
        replace(first, last, kept.toString());
        replace(first, last, PLACEHOLDER + closers(false) + kept + ";");
        replace(first, last, kept + "{");
        if (kept.toString().equals("{") || lexemes.sign(last + 1) == '{') {
            replace(first, last, "function _()" + kept);
        }
    }

    private void replace(int first, int last, String insertion) {
        if (first >= 0 && last < lexemes.size() && lexemes.end(last) <= lexemes.lineEnd(lexemes.start(last))) {
            repairs.add(Repair.replacing(lexemes.start(first), lexemes.end(last), insertion));
        }
    }
}
