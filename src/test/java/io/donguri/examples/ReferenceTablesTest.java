package io.donguri.examples;

import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Profile;
import io.donguri.squirrel.library.StandardLibrary;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Version;
import io.donguri.tjs2.Tjs2Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the manual's tables of built-ins to their declarations. With {@code -Dregenerate} it writes them anew. */
class ReferenceTablesTest {
    private static final Pattern TABLE = Pattern.compile("(?s)<!-- built-ins: (\\S+) -->\n.*?<!-- end -->");

    /** Built-ins that follow one another with the same words share a row. */
    private record Row(List<String> signatures, String text) {}

    @Test
    void squirrel() throws IOException {
        check("squirrel.md", new StandardLibrary(new Build(Version.V3_2, Profile.DEFAULT)).declarations(true));
    }

    @Test
    void tjs2() throws IOException {
        check("tjs2-builtins.md", Tjs2Language.INSTANCE.declarations());
    }

    private static void check(String name, List<Declaration> declarations) throws IOException {
        Path page = Path.of("docs", name);
        String actual = Files.readString(page).replace("\r\n", "\n");
        Map<String, List<Declaration>> topics =
                new HashMap<>(declarations.stream().collect(groupingBy(Declaration::topic)));
        String expected = TABLE.matcher(actual).replaceAll(marker -> {
            List<Declaration> listed = topics.remove(marker.group(1));
            assertNotNull(listed, "no built-in has the topic " + marker.group(1));
            return Matcher.quoteReplacement(
                    "<!-- built-ins: " + marker.group(1) + " -->\n" + table(listed) + "\n<!-- end -->");
        });
        assertEquals(Set.of(), topics.keySet(), "topics without a table in " + name);
        if (System.getProperty("regenerate") != null) {
            Files.writeString(page, expected);
        } else {
            assertEquals(expected, actual, "run mvn test -Dtest=ReferenceTablesTest -Dregenerate");
        }
    }

    private static String table(List<Declaration> declarations) {
        List<Row> rows = new ArrayList<>();
        for (Declaration declaration : distinct(declarations)) {
            String text = declaration.doc() + versions(declaration);
            if (rows.isEmpty() || !rows.get(rows.size() - 1).text().equals(text)) {
                rows.add(new Row(new ArrayList<>(), text));
            }
            rows.get(rows.size() - 1).signatures().add("`" + declaration.signature() + "`");
        }
        StringBuilder table = new StringBuilder("| Built-in | What it does |\n|---|---|\n");
        for (Row row : rows) {
            table.append("| %s | %s |\n".formatted(cell(String.join("<br>", row.signatures())), cell(row.text())));
        }
        return table.toString();
    }

    /** Several types may share a method, and two versions may differ in nothing that the table shows. */
    private static List<Declaration> distinct(List<Declaration> declarations) {
        Map<String, Declaration> shown = new LinkedHashMap<>();
        for (Declaration declaration : declarations) {
            shown.merge(
                    declaration.signature() + declaration.doc(),
                    declaration,
                    (newer, older) -> newer.inVersions(older.since(), newer.until()));
        }
        return List.copyOf(shown.values());
    }

    private static String versions(Declaration declaration) {
        String since = declaration.since();
        String until = declaration.until();
        if (until == null) {
            return since == null ? "" : " *(since " + since + ")*";
        }
        return " *(" + (since == null ? "" : "since " + since + ", ") + "up to " + until + ")*";
    }

    private static String cell(String text) {
        return text.replace("|", "\\|");
    }
}
