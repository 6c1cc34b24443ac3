package io.donguri.released;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A program written against a release keeps working. Lines are added to the listings at a release, and never removed. */
public class ReleasedApiTest {
    @Test
    void everyReleasedClassAndMemberIsUnchanged() throws IOException {
        Set<String> released = Set.copyOf(listing("api.txt"));
        assertTrue(released.contains("interface io.donguri.api.ScriptValue"));
        assertEquals(List.of(), ApiListing.breaks(released, ApiListing.current()));
    }

    @Test
    void everyReleasedOptionStillTakesItsValues() throws IOException {
        for (String line : listing("options.txt")) {
            String[] option = line.split("=", 2);
            assertTrue(Options.names().contains(option[0]), line);
            for (Lang lang : Lang.values()) {
                assertNotNull(lang.newEngine(Options.none().with(option[0], option[1])), line);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Lang.class)
    void everyReleasedBuiltinIsStillThere(Lang lang) throws IOException {
        DonguriEngine engine = lang.newEngine(Options.none().with("allow", "all"));
        List<String> checks = listing(lang.engineName + "-builtins.txt");
        assertTrue(checks.size() > 100);
        for (String check : checks) {
            assertEquals(
                    "there",
                    assertDoesNotThrow(() -> engine.eval("return (" + check + ") ? \"there\" : \"gone\";"), check),
                    check);
        }
    }

    public interface Before {
        long kept(int index);

        void removed();

        int retyped();

        void throwing();

        default void madeAbstract() {}
    }

    public interface After {
        long kept(int index);

        long retyped();

        void throwing() throws IOException;

        void madeAbstract();

        void added();

        default void addedWithDefault() {}
    }

    @Test
    void eachKindOfBreakIsNoticedAndAnAdditionIsNone() {
        assertEquals(
                List.of(
                        "gone: method T public int retyped()",
                        "gone: method T public void removed()",
                        "gone: method T public void throwing()",
                        "new: demands T added()",
                        "new: demands T madeAbstract()",
                        "new: demands T throwing() throws java.io.IOException"),
                ApiListing.breaks(listingOf(Before.class), listingOf(After.class)));
    }

    private static Set<String> listingOf(Class<?> type) {
        return ApiListing.of(List.of(type)).stream()
                .map(line -> line.replace(type.getName(), "T"))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<String> listing(String name) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/io/donguri/released", name));
    }
}
