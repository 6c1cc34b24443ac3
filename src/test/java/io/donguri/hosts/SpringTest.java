package io.donguri.hosts;

import static io.donguri.testing.Threads.onThreads;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.support.GenericXmlApplicationContext;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.scripting.ScriptCompilationException;
import org.springframework.scripting.support.ResourceScriptSource;
import org.springframework.scripting.support.StandardScriptEvaluator;
import org.springframework.scripting.support.StaticScriptSource;

/** Spring's evaluator and its scripted beans. */
public class SpringTest extends EachEngine {
    public interface Greeter {
        String greet(String who);
    }

    @TempDir
    Path directory;

    @Test
    void theEvaluatorTakesAnImmutableMap() {
        StandardScriptEvaluator evaluator = new StandardScriptEvaluator();
        evaluator.setLanguage(lang.engineName);
        StaticScriptSource script = new StaticScriptSource(lines(fn("twice", "x", "x * 2"), "twice(n)"));
        assertEquals(42L, evaluator.evaluate(script, Map.of("n", 21)));
        assertThrows(ScriptCompilationException.class, () -> evaluator.evaluate(script));
    }

    @Test
    void theEvaluatorFindsTheEngineByExtension() throws Exception {
        Path file = Files.writeString(directory.resolve("sum." + lang.extension), "1 + 2");
        assertEquals(
                3L, new StandardScriptEvaluator().evaluate(new ResourceScriptSource(new FileSystemResource(file))));
    }

    static ByteArrayResource greeterBean(Lang lang, Path file) {
        String beans = """
                <beans xmlns="http://www.springframework.org/schema/beans"
                       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                       xmlns:lang="http://www.springframework.org/schema/lang"
                       xsi:schemaLocation="
                         http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd
                         http://www.springframework.org/schema/lang http://www.springframework.org/schema/lang/spring-lang.xsd">
                  <lang:std id="greeter" engine="%s" script-source="%s" script-interfaces="%s" refresh-check-delay="0"/>
                </beans>""".formatted(lang.engineName, file.toUri(), Greeter.class.getName());
        return new ByteArrayResource(beans.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aBeanServesAllThreadsAndIsRefreshed() throws Exception {
        Path file = Files.writeString(directory.resolve("greeter.script"), fn("greet", "who", "\"hi \" + who"));
        try (GenericXmlApplicationContext context = new GenericXmlApplicationContext(greeterBean(lang, file))) {
            Greeter greeter = context.getBean("greeter", Greeter.class);
            onThreads(20, n -> assertEquals("hi " + n, greeter.greet("" + n)));

            // This time the script ends with the bean.
            Files.writeString(
                    file,
                    lines(
                            "class Polite { " + fn("greet", "who", "\"good day, \" + who") + " }",
                            construct("Polite()")));
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(60)));
            Thread.sleep(5);
            assertEquals("good day, Ann", greeter.greet("Ann"));
        }
    }
}
