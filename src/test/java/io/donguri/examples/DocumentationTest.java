package io.donguri.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.cli.Outcome;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.script.Compilable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks the examples in the README and the guides.
 *
 * <ul>
 *   <li>A {@code squirrel}, {@code squirrel2} or {@code tjs2} block runs in a new engine with default options.
 *   <li>A {@code java} block runs as the body of a method. The usual packages are imported, and it may import more.
 *   <li>An {@code output} block is what the block before it prints.
 *   <li>A {@code console} block is a transcript of {@code $ donguri ...} commands, and what each prints.
 *   <li>{@code compile} after the language only compiles the block, and {@code fragment} skips it.
 * </ul>
 */
class DocumentationTest {
    private static final String IMPORTS = """
            import io.donguri.api.*; import io.donguri.engine.*; import java.io.*; import java.nio.file.*;
            import java.time.*; import java.util.*; import java.util.function.*; import javax.script.*;
            """;
    private static final Pattern LINK = Pattern.compile("\\[[^\\]\n]+]\\((?!https?:)([\\w./-]+)(#[^)]*)?\\)");
    private static final Pattern CODE = Pattern.compile("(?s)```.*?```|`[^`\n]*`");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");
    private static final String PROMPT = "$ donguri ";

    static List<Path> pages() throws IOException {
        try (Stream<Path> guides = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md"), Path.of("samples/README.md")), guides.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    static List<Example> scripts() throws IOException {
        return examplesIn("squirrel", "squirrel2", "tjs2");
    }

    static List<Example> programs() throws IOException {
        return examplesIn("java");
    }

    static List<Example> transcripts() throws IOException {
        return examplesIn("console");
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void scriptRuns(Example example) throws Exception {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName(example.language());
        StringWriter printed = new StringWriter();
        engine.getContext().setWriter(printed);
        if (example.info().contains("compile")) {
            ((Compilable) engine).compile(example.code());
        } else {
            engine.eval(example.code());
            assertOutput(example, printed.toString());
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void javaRuns(Example example, @TempDir Path folder) throws Throwable {
        StringBuilder imports = new StringBuilder(IMPORTS);
        StringBuilder body = new StringBuilder();
        example.code()
                .lines()
                .forEach(line -> (line.startsWith("import ") ? imports : body)
                        .append(line)
                        .append('\n'));
        Path source = Files.writeString(
                folder.resolve("Snippet.java"),
                imports + "public class Snippet { public static void main(String[] args) throws Exception {\n" + body
                        + "}}");
        JavaProgram program = JavaProgram.compile(source, folder);
        if (!example.info().contains("compile")) {
            assertOutput(example, program.run());
        }
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void transcriptIsTrue(Example example) {
        StringBuilder replayed = new StringBuilder();
        for (String line :
                example.code().lines().filter(text -> text.startsWith(PROMPT)).toList()) {
            Outcome outcome = Outcome.of(WORD.matcher(line.substring(PROMPT.length()))
                    .results()
                    .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                    .toArray(String[]::new));
            replayed.append(line + "\n" + (outcome.out() + outcome.err()).stripTrailing() + "\n");
        }
        assertEquals(example.code(), replayed.toString().stripTrailing());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        String prose = CODE.matcher(Files.readString(page)).replaceAll("code");
        for (MatchResult link : LINK.matcher(prose).results().toList()) {
            assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group());
        }
    }

    @Test
    void theReadmeListsEveryGuide() throws IOException {
        String readme = Files.readString(Path.of("README.md"));
        for (Path page : pages()) {
            assertTrue(
                    !page.startsWith("docs") || readme.contains("(docs/" + page.getFileName() + ")"),
                    page + " is not listed");
        }
    }

    private static void assertOutput(Example example, String printed) {
        example.output().ifPresent(expected -> assertEquals(expected.strip(), printed.strip(), example.toString()));
    }

    private static List<Example> examplesIn(String... languages) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path page : pages()) {
            examples.addAll(Example.on(page));
        }
        examples.removeIf(example -> !List.of(languages).contains(example.language())
                || example.info().contains("fragment"));
        return examples;
    }
}
