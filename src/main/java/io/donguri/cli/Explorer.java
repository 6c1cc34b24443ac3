package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.engine.KirikiriGame;
import io.donguri.tools.Plural;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code play --explore}. A run is repeatable, so a list of choices stands for a moment of the game, and each
 * play-through starts afresh and replays one. At a moment that is new, by its place and the game's variables, it takes
 * one choice and queues the others. Choices that nobody has taken at their place come first, so that a counter in a
 * loop cannot use up the bound.
 */
final class Explorer {
    /** The choices that lead somewhere, and the place and number of the last. */
    private record Route(List<Integer> choices, String last) {}

    /** A run leaves a menu to other runs once it has been there so often. */
    private static final int MOST_VISITS = 20;

    private final PlayFlags flags;
    private final Playing.Setup setup;
    private final Streams streams;
    private final Deque<Route> queue = new ArrayDeque<>();
    private final Set<String> situations = new HashSet<>();
    private final Map<String, Integer> taken = new HashMap<>();
    private final Set<String> errors = new HashSet<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private final Set<String> reached = new HashSet<>();
    private final Set<String> unreached = new LinkedHashSet<>();
    private int cutShort;

    Explorer(PlayFlags flags, Playing.Setup setup, Streams streams) {
        this.flags = flags;
        this.setup = setup;
        this.streams = streams;
    }

    int explore() {
        int runs = 0;
        for (queue.add(new Route(flags.choices, "")); !queue.isEmpty() && runs < flags.mostRuns; runs++) {
            Route next = queue.stream()
                    .min(Comparator.comparingInt(route -> taken.getOrDefault(route.last, 0)))
                    .orElseThrow();
            queue.remove(next);
            playThrough(next.choices);
        }
        unreached.removeAll(reached);
        notices.forEach(notice -> streams.err().line("donguri: " + Excerpt.printable(notice)));
        unreached.forEach(label -> streams.out().line(Excerpt.printable(label) + " was never reached"));
        String rest = (queue.isEmpty() ? "" : "; --max-runs left " + Plural.of(queue.size(), "choice") + " untried")
                + (cutShort == 0 ? "" : "; " + cutShort + " ended at a bound");
        streams.out()
                .line(Plural.of(runs, "play-through") + ", " + Plural.of(errors.size(), "error") + ", "
                        + Plural.of(unreached.size(), "label") + " never reached" + rest);
        return errors.isEmpty() ? ExitCode.OK : ExitCode.FAILED;
    }

    private void playThrough(List<Integer> beginning) {
        List<Integer> made = new ArrayList<>();
        try (Playing playing = new Playing(setup, Writer.nullWriter(), false)) {
            try {
                playing.start();
                playOn(playing, beginning, made);
            } catch (DonguriException failure) {
                report(failure, made);
            }
            notices.addAll(playing.game.notices());
            reached.addAll(playing.labels(true));
            unreached.addAll(playing.labels(false));
        } catch (DonguriException unreadable) {
            report(unreadable, made);
        }
    }

    private void playOn(Playing playing, List<Integer> beginning, List<Integer> made) throws DonguriException {
        Map<String, Integer> visits = new HashMap<>();
        int clicks = 0;
        for (KirikiriGame.Wait wait; (wait = playing.game.run()) != KirikiriGame.Wait.END; ) {
            if (wait == KirikiriGame.Wait.BOUND || clicks >= flags.mostClicks || made.size() >= flags.mostChoices) {
                cutShort++;
                return;
            } else if (wait == KirikiriGame.Wait.CLICK) {
                clicks++;
                playing.game.click();
                continue;
            }
            String place = playing.place() + " ";
            boolean isReplay = made.size() < beginning.size();
            if (!isReplay && !situations.add(place + playing.situation())) {
                return;
            }
            int number = isReplay
                    ? beginning.get(made.size())
                    : branchOut(place, playing.game.choices().size(), made);
            made.add(number);
            if (!isReplay && visits.merge(place, 1, Integer::sum) > MOST_VISITS) {
                queue.add(new Route(List.copyOf(made), place + number));
                return;
            }
            taken.merge(place + number, made.size() >= beginning.size() ? 1 : 0, Integer::sum);
            playing.game.choose(number);
        }
    }

    /** Gives the choice that has been taken least, and queues the others. */
    private int branchOut(String place, int count, List<Integer> made) {
        List<Integer> numbers = IntStream.rangeClosed(1, count)
                .boxed()
                .sorted(Comparator.comparingInt(number -> taken.getOrDefault(place + number, 0)))
                .toList();
        for (int other : numbers.subList(1, count)) {
            queue.add(new Route(Stream.concat(made.stream(), Stream.of(other)).toList(), place + other));
        }
        return numbers.get(0);
    }

    private void report(DonguriException failure, List<Integer> made) {
        String report = Playing.describe(failure);
        if (errors.add(report.lines().findFirst().orElse(""))) {
            String choices = made.stream().map(String::valueOf).collect(Collectors.joining(","));
            streams.out()
                    .show(report + (made.isEmpty() ? "  before any choice\n" : "  with --choose " + choices + "\n"));
        }
    }
}
