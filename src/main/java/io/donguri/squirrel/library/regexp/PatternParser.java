package io.donguri.squirrel.library.regexp;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.squirrel.library.regexp.Element.Anchor;
import io.donguri.squirrel.library.regexp.Element.Balanced;
import io.donguri.squirrel.library.regexp.Element.Choice;
import io.donguri.squirrel.library.regexp.Element.Group;
import io.donguri.squirrel.library.regexp.Element.OneOf;
import io.donguri.squirrel.library.regexp.Element.Repeat;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Version;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads a pattern. A mark that cannot be an operator where it stands, such as a leading {@code *}, is a literal. */
final class PatternParser {
    private static final char END = 0;
    private static final int MAX_COUNT = 0xffff;
    private static final int MAX_COUNT_DIGITS = 9;

    private final Run run;
    private final String pattern;
    private final Build build;
    private int levelsLeft;
    private int at;
    private int groupCount = 1;

    PatternParser(Run run, String pattern, Build build) {
        this.run = run;
        this.pattern = pattern;
        this.build = build;
        this.levelsLeft = run.limits.nesting();
    }

    Element parse() {
        Element whole = new Group(0, alternatives());
        check(peek(0) == END, "unexpected character");
        return whole;
    }

    int groupCount() {
        return groupCount;
    }

    private Element alternatives() {
        List<Element> branches = new ArrayList<>();
        do {
            branches.add(branch());
        } while (accept('|'));
        return branches.size() == 1 ? branches.get(0) : new Choice(branches);
    }

    private Element branch() {
        Element anchor = accept('^') ? new Anchor('^') : null;
        Element first = repeated(atom());
        for (Element last = first; "|)*+\0".indexOf(peek(0)) < 0; ) {
            Element next = repeated(atom());
            last.next = next;
            last = next;
        }
        if (anchor == null) {
            return first;
        }
        anchor.next = first;
        return anchor;
    }

    private Element atom() {
        run.work(1);
        if (accept('(')) {
            return group();
        } else if (accept('[')) {
            return bracketed();
        } else if (accept('$')) {
            return new Anchor('$');
        } else if (accept('.')) {
            return new OneOf(c -> true);
        } else if (acceptEscape('b') || acceptEscape('B')) {
            return new Anchor(peek(-1));
        } else if (build.version().isAtLeast(Version.V3_1) && acceptEscape('m')) {
            return balanced();
        }
        IntPredicate set = namedClass();
        if (set != null) {
            return new OneOf(set);
        }
        char literal = character();
        return new OneOf(c -> c == literal);
    }

    private Element group() {
        if (--levelsLeft < 0) {
            throw Regexp.tooDeep();
        }
        int number = Group.NOT_CAPTURING;
        if (accept('?')) {
            expect(':');
        } else {
            number = groupCount++;
        }
        Element group = new Group(number, alternatives());
        expect(')');
        levelsLeft++;
        return group;
    }

    private Element balanced() {
        char open = peek(0);
        char close = peek(1);
        check(open != END && close != END, "balanced chars expected");
        check(open != close, "open/close char can't be the same");
        at += 2;
        return new Balanced(open, close);
    }

    private Element bracketed() {
        boolean negated = accept('^');
        check(peek(0) != ']', "empty class");
        BitSet members = new BitSet();
        boolean allBeyondAscii = false;
        while (!accept(']')) {
            run.work(1 + members.size() / Long.SIZE);
            IntPredicate set = namedClass();
            if (set != null) {
                check(peek(0) != '-', "invalid range");
                for (int c = 0; c < 0x80; c++) {
                    members.set(c, members.get(c) || set.test(c));
                }
                allBeyondAscii |= set.test(0x80);
                continue;
            }
            char low = character();
            char high = low;
            if (accept('-')) {
                check(low <= peek(0), "invalid range");
                high = character();
            }
            members.set(low, Math.max(low, high + 1));
        }
        run.work(members.size() / Long.SIZE);
        boolean wide = allBeyondAscii;
        return new OneOf(c -> (members.get(c) || (wide && c >= 0x80)) != negated);
    }

    private Element repeated(Element body) {
        if (accept('*')) {
            return new Repeat(body, 0, Repeat.UNBOUNDED);
        } else if (accept('+')) {
            return new Repeat(body, 1, Repeat.UNBOUNDED);
        } else if (accept('?')) {
            return new Repeat(body, 0, 1);
        } else if (!accept('{')) {
            return body;
        }
        check(Ascii.isDigit(peek(0)), "number expected");
        int min = count();
        if (accept('}')) {
            return new Repeat(body, min, min);
        }
        check(accept(','), ", or } expected");
        int max = Ascii.isDigit(peek(0)) ? count() : Repeat.UNBOUNDED;
        expect('}');
        return new Repeat(body, min, max);
    }

    private int count() {
        int first = at;
        while (Ascii.isDigit(peek(0))) {
            at++;
        }
        check(at - first <= MAX_COUNT_DIGITS, "overflow in numeric constant");
        return Integer.parseInt(pattern, first, at, 10) & MAX_COUNT;
    }

    private @Nullable IntPredicate namedClass() {
        IntPredicate set = peek(0) == '\\' ? namedClass(peek(1)) : null;
        if (set != null) {
            at += 2;
        }
        return set;
    }

    private char character() {
        boolean escaped = accept('\\');
        char c = peek(0);
        at++;
        if (!escaped) {
            check(!Ascii.isControl(c) && !(c >= 0x80 && build.profile().byteStrings()), "letter expected");
            return c;
        }
        check(c != END, "letter expected for argument of escape sequence");
        int control = "tnvfr".indexOf(c);
        return control < 0 ? c : (char) ('\t' + control);
    }

    private char peek(int offset) {
        return at + offset < pattern.length() ? pattern.charAt(at + offset) : END;
    }

    private boolean accept(char c) {
        boolean found = peek(0) == c;
        if (found) {
            at++;
        }
        return found;
    }

    private boolean acceptEscape(char letter) {
        return peek(1) == letter && accept('\\') && accept(letter);
    }

    private void expect(char c) {
        check(accept(c), "expected paren");
    }

    private static void check(boolean holds, String message) {
        if (!holds) {
            throw ScriptError.of(message);
        }
    }

    /** The class that a backslash and this letter stand for, if any. */
    private static @Nullable IntPredicate namedClass(char letter) {
        IntPredicate set = switch (letter) {
            case 'a', 'A' -> Ascii::isLetter;
            case 'w', 'W' -> c -> Ascii.isLetter(c) || Ascii.isDigit(c) || c == '_';
            case 's', 'S' -> Ascii::isBlank;
            case 'd', 'D' -> Ascii::isDigit;
            case 'x', 'X' -> HexFormat::isHexDigit;
            case 'c', 'C' -> Ascii::isControl;
            case 'p', 'P' -> c -> c > ' ' && c < 0x7f && !Ascii.isLetter(c) && !Ascii.isDigit(c);
            case 'l' -> Ascii::isLower;
            case 'u' -> Ascii::isUpper;
            default -> null;
        };
        return set != null && Ascii.isUpper(letter) ? set.negate() : set;
    }
}
