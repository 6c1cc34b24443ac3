package io.donguri.tools.reading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import io.donguri.runtime.Source;

/**
 * Finds a missing brace by the indentation. The parser notices one only much later, and to mend the text there would
 * put the code in between into the wrong function, with more errors to follow.
 */
final class Braces {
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
                    repairs.add(Repair.replacing(lexemes.start(i), lexemes.end(i), "")
                            .because("the '}' in line " + source.line(lexemes.start(i)) + " seems to lack its '{'"));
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
        return repairs.size() > 2 ? List.of(repairs.get(0), repairs.get(repairs.size() - 1)) : repairs;
    }

    /** Before the first line that is indented no deeper than the one that opened the block. */
    private Repair closing(int opener, int limit) {
        int indent = indentOfHead(opener);
        int next = opener + 1;
        while (next < limit && !(lexemes.startsLine(next) && lexemes.indent(next) <= indent && !staysLeft(next))) {
            next++;
        }
        return Repair.inserting(lexemes.end(next - 1), "}")
                .because("the '{' in line " + source.line(lexemes.start(opener)) + " seems to lack its '}'");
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
