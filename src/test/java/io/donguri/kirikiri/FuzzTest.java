package io.donguri.kirikiri;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import io.donguri.kirikiri.storage.Xp3Archive;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.tjs2.Tjs2Language;
import io.donguri.tools.reading.ScriptReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Damaged archives and scenarios give a script's error, and nothing worse. {@code -Dfuzz.seconds=600} runs each longer. */
class FuzzTest extends KirikiriFixture {
    private static final List<String> PIECES = List.of(
            ("[|]|[[|@|\n|\n|\r|\t| |=|\"|'|`|&|%|*|\\|;|森|\0|\n*a\n|\n*a\n|\n*\n|[m]|[m a=1]|[t *]|[t a=%a]| cond=0|[if exp=1]|[if exp=0]|[elsif exp=1]|[else]|[endif]"
                            + "|[macro name=m]|[endmacro]|[macropop]|[erasemacro name=m]|[emb exp=\"'['\"]|[call target=*a]|[jump target=*a]|[return]"
                            + "|\n@call target=*a\n|\n[iscript]\n|\n[endscript]\n|[emb exp=clear()]|[emb exp=\"goToLabel('*a')\"]|[t a=&restore(store())]|[if exp=popMacroArgs()]|[emb exp=clearCallStack()]")
                    .split("\\|", -1));

    private static void repeat(int rounds, Predicate<Random> round) {
        long end = System.nanoTime()
                + Duration.ofSeconds(Long.getLong("fuzz.seconds", 0)).toNanos();
        int accepted = 0;
        int seed = 0;
        for (; seed < rounds || System.nanoTime() < end; seed++) {
            accepted += round.test(new Random(new java.util.SplittableRandom(seed).nextLong())) ? 1 : 0;
        }
        assertTrue(accepted > 0 && accepted < seed, accepted + " of " + seed + " were accepted");
        if (seed > rounds) {
            System.out.println(accepted + " of " + seed + " were accepted");
        }
    }

    @Test
    void archives() throws IOException {
        Map<String, String> files = Map.of("a/b.tjs", "return 1;".repeat(20), "c.ks", "森");
        List<byte[]> originals = List.of(Archives.pack(files, true, 0), Archives.pack(files, false, 0));
        repeat(2_000, random -> {
            byte[] original = originals.get(random.nextInt(2));
            byte[] bytes = Arrays.copyOf(
                    original, random.nextInt(8) == 0 ? 1 + random.nextInt(original.length) : original.length);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int at = random.nextInt(bytes.length);
                Arrays.fill(bytes, at, Math.min(bytes.length, at + (random.nextInt(4) == 0 ? 8 : 1)), (byte)
                        (random.nextBoolean() ? random.nextInt() : -random.nextInt(2)));
            }
            try {
                Xp3Archive archive = new Xp3Archive(file("a.xp3", bytes), () -> {});
                archive.names().forEach(name -> archive.read(name, 1 << 20, () -> {}));
                return true;
            } catch (ScriptError refused) {
                assertTrue(refused.message().startsWith("the archive a.xp3 "), refused.message());
                return false;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void scenarios() {
        DonguriEngine engine = new Tjs2EngineFactory()
                .getScriptEngine(Options.none()
                        .with("target", "kirikiri")
                        .with("limit.steps", 3_000)
                        .with("limit.size", 100_000));
        ScriptReader checker = new ScriptReader(Tjs2Language.INSTANCE, CodeOptions.DEFAULT);
        repeat(1_500, random -> {
            String text = random.ints(1 + random.nextInt(25), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            checker.read(new Source("a.ks", text), () -> {})
                    .errors()
                    .forEach(error -> assertTrue(error.range().end() <= text.length(), text));
            engine.put("text", text);
            engine.put("ignores", random.nextInt(2));
            try {
                engine.eval("""
                        var p = new KAGParser();
                        p.onScenarioLoad = function { return text; };
                        p.ignoreCR = ignores;
                        p.loadScenario('a.ks');
                        while (p.getNextTag() !== void) p.store();""");
                return true;
            } catch (ScriptException refused) {
                assertTrue(
                        refused.getCause() == null && !refused.getMessage().contains("java."), text + ": " + refused);
                return false;
            }
        });
    }
}
