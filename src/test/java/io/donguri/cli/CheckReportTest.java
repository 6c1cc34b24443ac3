package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.donguri.tools.lint.Rule;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class CheckReportTest extends CommandFixture {
    @Test
    void warningsFailOnlyWhenStrict() throws IOException {
        String script = file("a.nut", "function f(health) {\n    return helth\n}");
        Outcome outcome = Outcome.of("check", script);
        assertEquals(ExitCode.OK, outcome.code());
        assertEquals("""
                a.nut:2:12: warning: 'helth' is not defined; did you mean 'health'? [misspelt-name]
                    return helth
                           ^
                1 file checked, no errors, 1 warning
                """, relative(outcome.out()));
        assertEquals(new Outcome(ExitCode.FAILED, outcome.out(), ""), Outcome.of("check", "--strict", script));
    }

    @Test
    void aSingleFileIsReadWithThoseBesideIt() throws IOException {
        file("b.nut", "helth <- 1");
        assertEquals(
                Outcome.printing("1 file checked, no errors\n"),
                Outcome.of("check", file("a.nut", "function f(health) { return helth }")));
    }

    @Test
    void jsonHasRangesAndFixes() throws IOException {
        String script = file("a.tjs", "var s = '🌰';\r\nif (s = 1) s = 2;");
        JsonObject report = JsonParser.parseString(
                        Outcome.of("check", "--format", "json", script).out())
                .getAsJsonObject();
        JsonObject finding = report.getAsJsonArray("findings").get(0).getAsJsonObject();
        finding.remove("message");
        assertEquals(script, finding.remove("file").getAsString());
        assertEquals(JsonParser.parseString("""
                        {line: 2, column: 5, endLine: 2, endColumn: 10, severity: warning, rule: "assignment-as-condition",
                         fix: {line: 2, column: 7, endLine: 2, endColumn: 8, text: "=="}}"""), finding);
    }

    @Test
    void sarifNamesEveryRuleAndEscapesPaths() throws IOException {
        Outcome outcome = Outcome.of("check", "--format", "sarif", file("my mod/a.nut", "local a = ;"));
        JsonObject run = JsonParser.parseString(outcome.out())
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject();
        assertEquals(ExitCode.FAILED, outcome.code());
        assertEquals(
                Rule.values().length + 1,
                run.getAsJsonObject("tool")
                        .getAsJsonObject("driver")
                        .getAsJsonArray("rules")
                        .size());
        assertTrue(
                run.get("results").toString().matches(".*\"level\":\"error\".*my%20mod/a.nut.*\"startColumn\":11.*"),
                outcome.out());
    }
}
