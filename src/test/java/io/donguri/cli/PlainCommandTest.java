package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class PlainCommandTest extends CommandFixture {
    @Test
    void theUsualCommandsArePlain() {
        for (String command :
                List.of("a.nut x", "-e 1", "- -- -x", "--sandbox --lang tjs2 a --limit.time 5 --eval 1")) {
            assertNotNull(PlainCommand.read(List.of(command.split(" "))), command);
        }
    }

    @Test
    void aPlainCommandMeansWhatPicocliTakesItToMean() throws IOException {
        String show = "foreach(a,b in vargv)print(b+\"|\");print(_intsize_+\"|\"+(\"system\"in getroottable()))";
        List<List<String>> pieces = List.of(
                List.of(file("a.nut", show)),
                List.of(file("b.tjs", "Debug.message(arguments.join('|'));")),
                List.of("-e", show),
                List.of("--eval", "print(\"${user.home}\")"),
                List.of("-e", ""),
                List.of("-e"),
                List.of("-"),
                List.of("--"),
                List.of(""),
                List.of("-1"),
                List.of("@file"),
                List.of("\"a b\""),
                List.of("a=b,c"),
                List.of("repl"),
                List.of("--sandbox"),
                List.of("--allow", "process"),
                List.of("--integers", "32"),
                List.of("--integers", "64"),
                List.of("--integers"),
                List.of("--limit.steps", "1"),
                List.of("--limit-steps", "900"),
                List.of("--limit-steps", ""),
                List.of("--squirrel-version", "3.0"),
                List.of("--version", "3.1"),
                List.of("-l", "tjs2"),
                List.of("--lang", "squirrel2"),
                List.of("--lang", "TJS2"));
        Random random = new Random(1);
        int compared = 0;
        for (int round = 0; round < 600; round++) {
            List<String> arguments = new ArrayList<>(random.nextBoolean() ? pieces.get(random.nextInt(3)) : List.of());
            for (int count = random.nextInt(5); count > 0; count--) {
                arguments.addAll(pieces.get(random.nextInt(pieces.size())));
            }
            PlainCommand plain = PlainCommand.read(arguments);
            if (plain != null) {
                compared++;
                assertEquals(
                        outcome(streams -> DonguriCommand.execute(arguments, streams)),
                        outcome(plain::run),
                        arguments.toString());
            }
        }
        assertTrue(compared > 200, compared + " commands were plain");
    }

    private static Outcome outcome(ToIntFunction<Streams> command) {
        try {
            return new FakeStreams("print(\"input\")").run(command);
        } catch (UsageException e) {
            return new Outcome(ExitCode.USAGE, "", e.getMessage());
        }
    }
}
