package io.donguri.tools.lint;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonWriter;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Finding;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The findings of {@code check} for programs. Lines and columns count from 1, and columns count UTF-16 units. */
public final class ReportFormats {
    public record Checked(Path file, Source source, List<Finding> findings) {}

    private ReportFormats() {}

    public static String json(List<Checked> files) {
        List<Object> findings = new ArrayList<>();
        for (Checked file : files) {
            for (Finding finding : file.findings) {
                Map<String, Object> entry = object("file", file.file.toString());
                entry.putAll(range(file.source, finding.range(), "line", "column"));
                entry.putAll(object(
                        "severity",
                        finding.severity().word(),
                        "rule",
                        finding.rule(),
                        "message",
                        finding.fullMessage()));
                Finding.Fix fix = finding.fix();
                if (fix != null) {
                    Map<String, Object> change = range(file.source, fix.range(), "line", "column");
                    change.put("text", fix.replacement());
                    entry.put("fix", change);
                }
                findings.add(entry);
            }
        }
        return print(object("files", files.size(), "findings", findings));
    }

    /** SARIF 2.1.0. */
    public static String sarif(List<Checked> files, String version) {
        List<Object> rules = new ArrayList<>(List.of(rule(Finding.SYNTAX, "The script does not compile")));
        Stream.of(Rule.values()).forEach(rule -> rules.add(rule(rule.id(), rule.summary())));
        List<Object> results = new ArrayList<>();
        files.forEach(file -> file.findings.forEach(finding -> results.add(result(file, finding))));
        Object tool = object("driver", object("name", "Donguri", "version", version, "rules", rules));
        return print(object(
                "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
                "version", "2.1.0",
                "runs", List.of(object("tool", tool, "columnKind", "utf16CodeUnits", "results", results))));
    }

    private static Object rule(String id, String summary) {
        return object("id", id, "shortDescription", object("text", summary));
    }

    private static Object result(Checked file, Finding finding) {
        Object artifact = object("uri", uriOf(file.file));
        Object place = object("artifactLocation", artifact, "region", region(file, finding.range()));
        Map<String, Object> result = object(
                "ruleId", finding.rule(),
                "level",
                        finding.severity() == Finding.Severity.HINT
                                ? "note"
                                : finding.severity().word(),
                "message", object("text", finding.fullMessage()),
                "locations", List.of(object("physicalLocation", place)));
        Finding.Fix fix = finding.fix();
        if (fix != null) {
            Object replacement = object(
                    "deletedRegion", region(file, fix.range()), "insertedContent", object("text", fix.replacement()));
            Object change = object("artifactLocation", artifact, "replacements", List.of(replacement));
            result.put(
                    "fixes",
                    List.of(object("description", object("text", fix.title()), "artifactChanges", List.of(change))));
        }
        return result;
    }

    /** Relative if the file lies below the working directory, which is how code hosts want it. */
    private static String uriOf(Path file) {
        URI here = Path.of("").toAbsolutePath().toUri();
        return here.relativize(file.toAbsolutePath().normalize().toUri()).toASCIIString();
    }

    private static Object region(Checked file, Range range) {
        return range(file.source, range, "startLine", "startColumn");
    }

    private static Map<String, Object> range(Source source, Range range, String line, String column) {
        return object(
                line,
                source.line(range.start()),
                column,
                source.column(range.start()),
                "endLine",
                source.line(range.end()),
                "endColumn",
                source.column(range.end()));
    }

    private static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }

    private static String print(Object document) {
        StringWriter text = new StringWriter();
        JsonWriter json = new JsonWriter(text);
        json.setIndent("  ");
        Gson gson = new Gson();
        try {
            gson.getAdapter(JsonElement.class).write(json, gson.toJsonTree(document));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }
}
