package io.donguri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.api.DonguriException;
import io.donguri.engine.KirikiriGame;
import io.donguri.runtime.FileAccess;
import io.donguri.tools.Plural;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The {@code play} command: one play-through, with its transcript on standard output and all else on standard error. */
final class Player {
    private final PlayFlags flags;
    private final Streams streams;
    private final Iterator<Integer> given;
    private final @Nullable Random random;
    private final BufferedReader typed;
    private int clicks;
    private int choices;

    Player(PlayFlags flags, Streams streams) {
        this.flags = flags;
        this.streams = streams;
        this.given = flags.choices.iterator();
        // The first numbers of Random hardly differ between small seeds.
        this.random = flags.seed == null ? null : new Random(new java.util.SplittableRandom(flags.seed).nextLong());
        this.typed = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
    }

    int play(Playing.Setup setup) {
        try (Playing playing = new Playing(setup, new Printable(streams.out()), flags.logs)) {
            String ending;
            int code = ExitCode.OK;
            try {
                playing.start();
                String reason = playOn(playing);
                String place = playing.place().isEmpty() ? "" : " at " + playing.place();
                ending = "donguri: " + reason + place + ", after " + Plural.of(playing.lineCount(), "line") + ", "
                        + Plural.of(clicks, "click") + " and " + Plural.of(choices, "choice") + "\n";
            } catch (DonguriException failure) {
                ending = Playing.describe(failure);
                code = ExitCode.FAILED;
            }
            playing.endLine();
            streams.flush();
            playing.game.notices().forEach(notice -> streams.err().line("donguri: " + Excerpt.printable(notice)));
            streams.err().show(ending);
            return code;
        }
    }

    /** Gives the reason for the end. */
    private String playOn(Playing playing) throws DonguriException {
        while (true) {
            KirikiriGame.Wait wait = playing.game.run();
            if (wait == KirikiriGame.Wait.END) {
                return given.hasNext()
                        ? "the game ended before all of --choose was used"
                        : "the game waits for nothing more";
            } else if (wait == KirikiriGame.Wait.BOUND) {
                return "the game was still busy after an hour of its own time";
            } else if (wait == KirikiriGame.Wait.CLICK ? clicks >= flags.mostClicks : choices >= flags.mostChoices) {
                return "stopped by " + (wait == KirikiriGame.Wait.CLICK ? "--max-clicks" : "--max-choices");
            } else if (wait == KirikiriGame.Wait.CLICK) {
                clicks++;
                playing.game.click();
            } else if (!choose(playing)) {
                return "no choice was given";
            }
        }
    }

    private boolean choose(Playing playing) throws DonguriException {
        List<String> open = playing.game.choices();
        playing.endLine();
        for (int i = 0; i < open.size(); i++) {
            streams.out().line("  " + (i + 1) + ") " + Excerpt.printable(open.get(i)));
        }
        int number =
                given.hasNext() ? given.next() : random != null ? 1 + random.nextInt(open.size()) : ask(open.size());
        if (number == Integer.MIN_VALUE) {
            return false;
        } else if (number < 1 || number > open.size()) {
            throw new UsageException(
                    "there is no choice " + number + " at " + playing.place() + ": the game offers " + open.size());
        }
        streams.out().line("> " + number);
        choices++;
        playing.game.choose(number);
        return true;
    }

    /** The lowest integer at the end of the input. */
    private int ask(int count) {
        try {
            while (true) {
                streams.err().show(streams.isInteractive() ? "Choose 1 to " + count + ": " : "");
                String line = typed.readLine();
                String word = line == null
                        ? ""
                        : java.text.Normalizer.normalize(line, java.text.Normalizer.Form.NFKC)
                                .strip();
                int number = word.matches("\\d{1,6}") ? Integer.parseInt(word) : 0;
                if (line == null || (number >= 1 && number <= count)) {
                    return line == null ? Integer.MIN_VALUE : number;
                } else if (!streams.isInteractive() && !word.isEmpty()) {
                    throw new UsageException("'" + Excerpt.printable(word) + "' is no choice from 1 to " + count);
                }
            }
        } catch (IOException e) {
            throw new UsageException("cannot read a choice: " + FileAccess.reason(e));
        }
    }

    /** Keeps a game's text from commanding the terminal. */
    private static final class Printable extends java.io.FilterWriter {
        Printable(Writer out) {
            super(out);
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            out.write(Excerpt.printable(new String(text, offset, length)));
        }

        @Override
        public void write(String text, int offset, int length) throws IOException {
            write(text.toCharArray(), offset, length);
        }
    }
}
