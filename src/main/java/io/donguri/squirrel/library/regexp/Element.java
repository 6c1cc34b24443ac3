package io.donguri.squirrel.library.regexp;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A part of a pattern, linked to the part after it.
 *
 * <p>An element matches in one way or not at all; nothing is ever retried. What stands in for backtracking is that a
 * {@link Repeat} peeks at the element that follows it, and stops as soon as that would match.
 */
abstract class Element {
    static final int NO_MATCH = -1;

    @Nullable
    Element next;

    /**
     * Matches this element alone, and returns where it ends.
     *
     * @param follower the element that a repeat at the end of this one should peek at
     */
    abstract int match(Matcher matcher, int at, @Nullable Element follower);

    /** One character of a set. */
    static final class OneOf extends Element {
        private final IntPredicate set;

        OneOf(IntPredicate set) {
            this.set = set;
        }

        @Override
        int match(Matcher matcher, int at, @Nullable Element follower) {
            int length = matcher.text.length();
            boolean matches = at < length
                    ? set.test(matcher.text.charAt(at))
                    : at == length && matcher.matchesTerminator && set.test(0);
            return matches ? at + 1 : NO_MATCH;
        }
    }

    /** One of {@code ^ $ \b \B}, named by its last character. */
    static final class Anchor extends Element {
        private final char kind;

        Anchor(char kind) {
            this.kind = kind;
        }

        @Override
        int match(Matcher matcher, int at, @Nullable Element follower) {
            boolean holds = switch (kind) {
                case '^' -> at == matcher.start;
                case '$' -> at == matcher.text.length();
                default -> atBoundary(matcher, at) == (kind == 'b');
            };
            return holds ? at : NO_MATCH;
        }

        /** The reference compares a character with the next one, not with the one before. */
        private static boolean atBoundary(Matcher matcher, int at) {
            boolean blank = matcher.isBlank(at);
            return blank != matcher.isBlank(at + 1)
                    || (at == matcher.start && !blank)
                    || (at == matcher.text.length() && !matcher.isBlank(at - 1));
        }
    }

    /** {@code \m()}: an opening character, and everything up to the closing one that balances it. */
    static final class Balanced extends Element {
        private final char open;
        private final char close;

        Balanced(char open, char close) {
            this.open = open;
            this.close = close;
        }

        @Override
        int match(Matcher matcher, int at, @Nullable Element follower) {
            int depth = 0;
            int end = at;
            do {
                if (end == matcher.text.length()) {
                    return NO_MATCH;
                }
                matcher.step();
                char c = matcher.text.charAt(end++);
                if (c == open) {
                    depth++;
                } else if (depth == 0) {
                    return NO_MATCH;
                } else if (c == close) {
                    depth--;
                }
            } while (depth > 0);
            return end;
        }
    }

    /** Alternatives, of which the first that matches is final. A repeat that ends one does not see beyond it. */
    static final class Choice extends Element {
        private final List<Element> branches;

        Choice(List<Element> branches) {
            this.branches = branches;
        }

        @Override
        int match(Matcher matcher, int at, @Nullable Element follower) {
            for (Element branch : branches) {
                int end = at;
                for (Element part = branch; part != null && end != NO_MATCH; part = part.next) {
                    end = matcher.match(part, end, null);
                }
                if (end != NO_MATCH) {
                    return end;
                }
            }
            return NO_MATCH;
        }
    }

    /** A parenthesised sequence. Group 0 is the whole pattern. */
    static final class Group extends Element {
        static final int NOT_CAPTURING = -1;

        private final int number;
        private final Element first;

        Group(int number, Element first) {
            this.number = number;
            this.first = first;
        }

        @Override
        int match(Matcher matcher, int at, @Nullable Element follower) {
            // Groups capture strictly in turn, so a repeated one keeps its first match.
            boolean captures = number == matcher.nextGroup;
            if (captures) {
                matcher.nextGroup++;
            }
            int nextGroup = matcher.nextGroup;
            int end = at;
            for (Element part = first; part != null && end != NO_MATCH; part = part.next) {
                end = matcher.match(part, end, part.next != null ? part.next : follower);
            }
            if (end != NO_MATCH && matcher.recapturesInnerGroups) {
                matcher.nextGroup = nextGroup;
            }
            if (captures) {
                matcher.capture(number, at, end);
            }
            return end;
        }
    }

    /** An element under {@code * + ?} or a count. */
    static final class Repeat extends Element {
        static final int UNBOUNDED = Integer.MAX_VALUE;

        private final Element body;
        private final int min;
        private final int max;

        Repeat(Element body, int min, int max) {
            this.body = body;
            this.min = min;
            this.max = max;
        }

        @Override
        int match(Matcher matcher, int at, @Nullable Element follower) {
            Element stop = next != null ? next : follower;
            int count = 0;
            int end = at;
            while (count < max) {
                int nextGroup = matcher.nextGroup;
                int further = matcher.match(body, end, stop);
                if (further == NO_MATCH) {
                    break;
                }
                count++;
                boolean stops = stop != null && wouldMatch(matcher, stop, further, follower);
                boolean stuck = further == end && nextGroup == matcher.nextGroup;
                end = further;
                if ((stops && count >= min) || end >= matcher.text.length()) {
                    break;
                }
                if (stuck) { // every further pass would be the same
                    count = max;
                }
            }
            return count >= min ? end : NO_MATCH;
        }

        private static boolean wouldMatch(Matcher matcher, Element stop, int at, @Nullable Element follower) {
            if (stop instanceof Repeat repeat && repeat.min == 0) {
                return false;
            }
            Element afterStop = stop.next != null || follower == null ? stop.next : follower.next;
            return matcher.match(stop, at, afterStop) != NO_MATCH;
        }
    }
}
