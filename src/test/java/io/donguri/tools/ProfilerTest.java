package io.donguri.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.donguri.api.Options;
import io.donguri.engine.Profiler;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These run until there are enough samples, so that no figure depends on the machine's speed. */
class ProfilerTest extends EachEngine {
    private static final int ENOUGH_SAMPLES = 300;

    @TempDir
    Path folder;

    private final Profiler profiler = new Profiler();

    private String worker(String name, int passes) {
        return function(
                name, "", local("x", "1") + "\n" + repeat(passes, "x = (x * 31 + i) % 1000003;") + "\nreturn x;");
    }

    private void profile(String freeze, String... lines) throws Exception {
        engine = lang.newEngine(Options.none().with("profile", profiler).with("freeze", freeze));
        engine.put("sleeper", new CountDownLatch(1));
        engine.put("millis", TimeUnit.MILLISECONDS);
        engine.eval(lines(lines), "仕事\"." + lang.extension, null);
        while (profiler.functions().stream().mapToLong(Profiler.Entry::samples).sum() < ENOUGH_SAMPLES) {
            engine.invokeFunction("all");
        }
    }

    private Profiler.Entry entry(String function) {
        return profiler.functions().stream()
                .filter(entry -> entry.function().equals(function))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "hot", "always"})
    void theFunctionThatDoesNineTenthsOfTheWorkGetsTheMostSamples(String freeze) throws Exception {
        profile(freeze, worker("light", 50_000), worker("heavy", 450_000), fn("all", "", "light() + heavy()"));
        assertEquals("heavy", profiler.functions().get(0).function(), profiler.table());
        assertTrue(entry("heavy").samples() > ENOUGH_SAMPLES / 2, profiler.table());
        assertEquals(5, profiler.lines().get(0).line());
        assertTrue(entry("all").total().compareTo(entry("heavy").self()) > 0, profiler.table());
    }

    @Test
    void waitingInJavaIsTheTimeOfTheLineThatCalls() throws Exception {
        profile(
                "always",
                fn("quick", "", "1"),
                "function all() {",
                "quick();",
                "sleeper.await(quick() * 20, millis);",
                "}");
        assertEquals(
                List.of("all", 4),
                List.of(
                        profiler.lines().get(0).function(),
                        profiler.lines().get(0).line()));
    }

    @Test
    void recursionAndErrorsCountNoTimeTwice() throws Exception {
        profile(
                "hot",
                worker("heavy", 100_000),
                function("down", "n", "if (n == 0) { heavy(); " + raise("up") + " } return 1 + down(n - 1);"),
                function("all", "", "try { down(50); } catch (e) {} heavy();"));
        assertTrue(entry("down").total().compareTo(entry("all").total()) < 0, profiler.table());
        assertTrue(entry("down").total().compareTo(Duration.ZERO) > 0, profiler.table());
    }

    @Test
    void aSquirrelThreadRunsOnTheTimeOfItsWaker() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        profile(
                "hot",
                worker("heavy", 200_000),
                "t <- newthread(function() { while (true) { suspend(); heavy() } }); t.call()",
                "function all() { t.wakeup() }");
        assertEquals("heavy", profiler.functions().get(0).function());
        assertTrue(entry("all").total().compareTo(entry("heavy").self()) >= 0, profiler.table());
    }

    @Test
    void theSpeedscopeFileHasItsStacksRootFirst() throws Exception {
        profile("hot", worker("heavy", 200_000), function("all", "", "heavy();"));
        profiler.writeSpeedscope(folder.resolve("new/profile.json"));
        JsonObject file = JsonParser.parseString(Files.readString(folder.resolve("new/profile.json")))
                .getAsJsonObject();
        List<JsonElement> frames =
                file.getAsJsonObject("shared").getAsJsonArray("frames").asList();
        JsonObject profile = file.getAsJsonArray("profiles").get(0).getAsJsonObject();
        List<Long> weights = profile.getAsJsonArray("weights").asList().stream()
                .map(JsonElement::getAsLong)
                .toList();
        assertEquals(
                profile.get("endValue").getAsLong(),
                weights.stream().mapToLong(weight -> weight).sum());
        assertEquals(
                List.of("all", "heavy"),
                profile
                        .getAsJsonArray("samples")
                        .get(weights.indexOf(Collections.max(weights)))
                        .getAsJsonArray()
                        .asList()
                        .stream()
                        .map(index -> frames.get(index.getAsInt())
                                .getAsJsonObject()
                                .get("name")
                                .getAsString())
                        .toList());
        assertEquals(
                "仕事\"." + lang.extension,
                frames.get(0).getAsJsonObject().get("file").getAsString());
    }
}
