package io.donguri.squirrel;

import io.donguri.squirrel.value.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sections of {@code program-templates.txt}, which {@link RandomProgram} expands. */
final class ProgramTemplates {
    private static final Map<String, List<String>> SECTIONS = read();

    private ProgramTemplates() {}

    static String prelude(Dialect dialect) {
        return String.join("\n", section("prelude", dialect)) + "\n";
    }

    static List<String> statements(Dialect dialect) {
        return section("statement", dialect);
    }

    static List<String> expressions(char type, Dialect dialect) {
        return section("expression " + type, dialect);
    }

    static List<String> leaves(char type, Dialect dialect) {
        return section("leaf " + type, dialect);
    }

    static List<String> targets(char type, Dialect dialect) {
        return section("target " + type, dialect);
    }

    private static List<String> section(String name, Dialect dialect) {
        return SECTIONS.get(dialect + " " + name);
    }

    private static Map<String, List<String>> read() {
        try (InputStream in = ProgramTemplates.class.getResourceAsStream("program-templates.txt")) {
            Map<String, List<String>> sections = new HashMap<>();
            String name = "";
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("== ")) {
                    name = line.substring(3);
                } else if (!line.isBlank()) {
                    boolean restricted = line.matches("V\\d .*");
                    for (Dialect dialect : Dialect.values()) {
                        if (!restricted || line.startsWith(dialect.name())) {
                            sections.computeIfAbsent(dialect + " " + name, key -> new ArrayList<>())
                                    .add(restricted ? line.substring(3) : line);
                        }
                    }
                }
            }
            return sections;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
