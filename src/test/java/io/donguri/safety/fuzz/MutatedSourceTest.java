package io.donguri.safety.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A script case with a few slips in it gives a result or a ScriptException that wraps no internal exception.
 * {@code -Dmutants=N} tries more of them.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutatedSourceTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 600);
    private static final int FROZEN_EVERY = 20;
    private static final Pattern WORD = Pattern.compile("(?:\\w+|\"[^\"\\n]*\"|[-+*/<>=&|]+|\\S)\\s*");
    private static final List<String> ODD_VALUES = List.of(
            "0 ", "-1 ", "0x7fffffff ", "0x80000000 ", "0x7fffffffffffffff ", "1e308 ", "\"\"", "null ", "[]", "this ");

    private final Random random = new Random(20_240_229);

    @ParameterizedTest
    @EnumSource
    void givesAResultOrAScriptException(Lang lang) throws IOException {
        List<List<String>> cases = wordsOfCases(lang);
        Probe plain = new Probe(lang, Probe.TIGHT);
        Probe frozen = new Probe(lang, Probe.TIGHT.with("freeze", "always"));
        int compiled = 0;
        for (int i = 0; i < MUTANTS; i++) {
            List<String> words = new ArrayList<>(pick(cases));
            for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
                mutate(words);
            }
            DonguriException failure = (i % FROZEN_EVERY == 0 ? frozen : plain).run(String.join("", words));
            compiled += failure == null || failure.kind() == DonguriException.Kind.RUNTIME ? 1 : 0;
        }
        assertTrue(compiled > MUTANTS / 10, "only " + compiled + " mutants got past the parser");
    }

    private void mutate(List<String> words) {
        int at = random.nextInt(words.size());
        switch (random.nextInt(8)) {
            case 0 -> words.set(at, "");
            case 1 -> words.add(at, pick(words));
            case 2 -> Collections.swap(words, at, random.nextInt(words.size()));
            case 3 -> words.add(at, Character.toString(random.nextInt(random.nextBoolean() ? 0x80 : 0x10000)));
            case 4 -> words.set(nextOperand(words, at), words.get(nextOperand(words, random.nextInt(words.size()))));
            default -> words.set(nextOperand(words, at), pick(ODD_VALUES));
        }
    }

    /** Changing a literal mostly leaves a script that compiles. */
    private static int nextOperand(List<String> words, int from) {
        for (int i = from; i < words.size(); i++) {
            if (words.get(i).matches("(?s)[\\d\"].*")) {
                return i;
            }
        }
        return from;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<List<String>> wordsOfCases(Lang lang) throws IOException {
        List<List<String>> cases = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src", "test", "scripts", lang.engineName))) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(".nut") || file.toString().endsWith(".tjs")) {
                    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                    cases.add(
                            WORD.matcher(text).results().map(MatchResult::group).toList());
                }
            }
        }
        cases.removeIf(List::isEmpty);
        return cases;
    }
}
