package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command that worked with a release keeps working. */
class ReleasedFlagsTest {
    @Test
    void everyReleasedOptionIsAFlagInBothSpellings() throws IOException {
        for (String line : Files.readAllLines(Path.of("src/test/resources/io/donguri/released/options.txt"))) {
            String[] option = line.split("=", 2);
            // The script must pass the limits.
            String value = option[1].replace("1000", "1000000000");
            for (String flag : List.of("--" + option[0], "--" + option[0].replace('.', '-'))) {
                assertEquals(new Outcome(0, "1", ""), Outcome.of(flag, value, "-e", "print(1)"), flag);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-h", "--help", "-V", "--version", "--sandbox", "-l=squirrel2", "--lang=tjs2", "--eval=2"})
    void everyOtherReleasedFlagIsTaken(String flag) {
        Outcome outcome = Outcome.of(flag, "-e", "1");
        assertEquals(new Outcome(0, outcome.out(), ""), outcome);
    }
}
