package io.donguri.tools.reading;

import io.donguri.runtime.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Finds a missing brace by the indentation. The parser notices one only much later, and to mend the text there would
 * put the code in between into the wrong function, with more errors to follow.
 */
final class Braces {
    private static final int MOST = 4;

    private final Source source;
    private final Lexemes lexemes;

    Braces(Source source, Lexemes lexemes) {
        this.source = source;
        this.lexemes = lexemes;
    }

    /** Repairs that lie no later than this lexeme. */
    List<Repair> repairsUpTo(int limit) {
        int surplus = 0;
        for (int i = 0; i < lexemes.size(); i++) {
            surplus += lexemes.sign(i) == '{' ? 1 : lexemes.sign(i) == '}' ? -1 : 0;
        }
        List<Repair> repairs = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i <= limit && surplus != 0; i++) {
            if (lexemes.sign(i) == '{') {
                open.push(i);
            } else if (lexemes.sign(i) == '}' && !open.isEmpty()) {
                int opener = open.pop();
                int shift = lexemes.startsLine(i) ? lexemes.indent(i) - indentOfHead(opener) : 0;
                if (shift < 0 && surplus > 0) {
                    repairs.add(closing(opener, i));
                } else if (shift > 0 && surplus < 0) {
                    repairs.addAll(opening(i));
                }
            }
        }
        if (surplus > 0 && repairs.isEmpty() && !open.isEmpty()) {
            Repair last = closing(open.peek(), lexemes.size());
            if (last.position() < lexemes.end(Math.min(limit, lexemes.size() - 1))) {
                repairs.add(last);
            }
        }
        // One missing brace shifts every pair around it, and the first of those shows where it is.
        return repairs.subList(0, Math.min(repairs.size(), MOST));
    }

    /** After the nearest line above that is indented no deeper than the brace. Or the brace is one too many. */
    private List<Repair> opening(int closer) {
        int head = closer - 1;
        while (head > 0
                && !(lexemes.startsLine(head) && lexemes.indent(head) <= lexemes.indent(closer) && !staysLeft(head))) {
            head--;
        }
        int last = head;
        while (last + 1 < closer && !lexemes.startsLine(last + 1)) {
            last++;
        }
        String cause = "the '}' in line " + source.line(lexemes.start(closer)) + " seems to lack its '{'";
        return List.of(
                Repair.inserting(lexemes.end(last), "{").because(cause, lexemes.start(head)),
                Repair.replacing(lexemes.start(closer), lexemes.end(closer), "").because(cause, lexemes.start(head)));
    }

    /** Before the first line that is indented no deeper than the one that opened the block. */
    private Repair closing(int opener, int limit) {
        int indent = indentOfHead(opener);
        int next = opener + 1;
        while (next < limit && !(lexemes.startsLine(next) && lexemes.indent(next) <= indent && !staysLeft(next))) {
            next++;
        }
        return Repair.inserting(lexemes.end(next - 1), "}")
                .because(
                        "the '{' in line " + source.line(lexemes.start(opener)) + " seems to lack its '}'",
                        lexemes.start(opener));
    }

    private boolean staysLeft(int index) {
        return lexemes.sign(index) == '@'
                || lexemes.text(index).equals("case")
                || lexemes.text(index).equals("default");
    }

    /** The parentheses before a brace may span lines. */
    private int indentOfHead(int brace) {
        boolean followsList = !lexemes.startsLine(brace) && lexemes.sign(brace - 1) == ')';
        return lexemes.indent(followsList ? Math.max(0, lexemes.openBefore(brace - 1)) : brace);
    }
}
