package io.donguri.hosts;

import static io.donguri.testing.Threads.onThreads;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.testing.EachEngine;
import io.donguri.testing.Threads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.xml.XmlConfiguration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Log4j's {@code ScriptFilter}, which runs one compiled script on all threads, with fresh Bindings per event. */
class Log4jTest extends EachEngine {
    static {
        System.setProperty("log4j2.Script.enableLanguages", "squirrel,squirrel2,tjs2");
    }

    @TempDir
    Path directory;

    @AfterEach
    void clearOption() {
        System.clearProperty("donguri.booleans");
    }

    @Test
    void aFilterChoosesTheEvents() throws Exception {
        assertFilters("Java.toBoolean(logEvent.level.name() == \"WARN\")");
    }

    @Test
    void withJavaBooleansAComparisonIsEnough() throws Exception {
        System.setProperty("donguri.booleans", "java");
        assertFilters("logEvent.level.name() == \"WARN\"");
    }

    private void assertFilters(String condition) throws Exception {
        Path log = directory.resolve("audit.log");
        Path configuration =
                Files.writeString(directory.resolve("log4j2.xml"), """
                <Configuration status="error">
                  <Appenders>
                    <File name="audit" fileName="%s">
                      <PatternLayout pattern="%%m%%n"/>
                      <ScriptFilter onMatch="ACCEPT" onMismatch="DENY">
                        <Script name="warnings" language="%s">%s</Script>
                      </ScriptFilter>
                    </File>
                  </Appenders>
                  <Loggers><Root level="info"><AppenderRef ref="audit"/></Root></Loggers>
                </Configuration>""".formatted(log, lang.engineName, condition));
        try (LoggerContext context = new LoggerContext(lang.engineName)) {
            context.start(new XmlConfiguration(context, ConfigurationSource.fromUri(configuration.toUri())));
            Logger logger = context.getLogger("shop");
            onThreads(10, n -> {
                logger.info("dropped");
                logger.warn("kept");
            });
        }
        assertEquals(Collections.nCopies(Threads.COUNT * 10, "kept"), Files.readAllLines(log));
    }
}
