package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class TestCommandTest extends CommandFixture {
    private Outcome test(String... flags) {
        Outcome outcome = Outcome.of(Stream.concat(Stream.of("test", folder.toString()), Stream.of(flags))
                .toArray(String[]::new));
        return new Outcome(outcome.code(), relative(outcome.out()), relative(outcome.err()));
    }

    @Test
    void eachFileHasAFreshEngineWithTheStubs() throws IOException {
        file("donguri.toml", "stubs = ['host.nut', 'host.tjs']");
        file("host.nut", "runs <- 0");
        file("host.tjs", "var runs = 0;");
        for (String name : List.of("a_test.nut", "b.test.nut2", "deep/test_c.tjs")) {
            file(name, "test(\"最初\", function() { assertEqual(++runs, 1); });");
        }
        file("latest.nut", "throw 1");
        assertEquals(
                Outcome.printing(
                        "a_test.nut\n  ok    最初\nb.test.nut2\n  ok    最初\ndeep/test_c.tjs\n  ok    最初\n3 tests in 3 files: 3 passed\n"),
                test());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            nut => assertEqual({ a = [1, { b = "x" }] }, { a = [1, { b = "y" }] }) => at .a[1].b: expected "y", but got "x"
            nut => assertEqual([1], [1, 2], "bag") => bag: at [1]: expected 2, but it is missing
            nut => assertEqual({ a = null }, {}) => at .a: expected nothing, but got null
            nut => assertEqual(0.1 + 0.2, 0.3) => but got 0.30000000000000004
            nut => assertEqual(9007199254740993, 9007199254740992.0) => but got 9007199254740993
            nut => assertEqual(1, "1") => expected "1", but got 1
            nut => assertEqual(1, true) => expected true, but got 1
            nut => assertEqual(blob(1), blob(2)) => the bytes differ from index 1
            nut => assertEqual(regexp("a"), regexp("b")) => expected
            nut => assertEqual(1) => was given (integer)
            nut => assertThrows(class {}) => was given (class)
            nut => assertNear(1, 1.1, 0.01) => expected 1.1 to within 0.01, but got 1
            nut => assertNear(sqrt(-1), 1) => but got NaN
            nut => assertTrue(null) => expected a true value
            nut => assertThrows(@(a) a) => a function that needs arguments
            nut => assertThrows(@() 1) => nothing was thrown
            nut => assertThrows(@() nope, "other") => expected an error with "other"
            nut => assertThrows(@() assertEqual(1, 2)) => expected 2, but got 1
            nut => try { assertTrue(false) } catch (e) {} => expected a true value
            nut => yield 1 => ran none of it
            nut => test("inner", @() 1) => cannot be called from within a test
            tjs => assertEqual(%[a: [1]], %[a: [2]]); => at .a[0]: expected 2, but got 1
            tjs => assertEqual(<% 01 %>, <% 02 %>); => the bytes differ from index 0
            tjs => assertEqual(%[], <% 02 %>); => but got %[]
            tjs => assertEqual(void, 0); => expected 0, but got void
            tjs => assertEqual(new Date(2020, 1, 1), new Date(2021, 1, 1)); => expected
            tjs => assertThrows(function { throw new Exception("a"); }, "b"); => but got "a"
            """)
    void aFailureSaysWhatDiffers(String extension, String body, String message) throws IOException {
        file("a_test." + extension, "test(\"t\", function() {\n" + body + "\n});");
        assertFails(ExitCode.FAILED, message, test());
    }

    @Test
    void whatIsEqualPasses() throws IOException {
        file("a_test.nut", """
                class P { x = 1 }
                test("t", function() {
                    local a = [1], b = [1]
                    a.append(a); b.append(b)
                    assertEqual([a, 1, sqrt(-1), P(), { x = 1, y = 2 }], [b, 1.0, sqrt(-1), P(), { y = 2, x = 1 }])
                    assertEqual(assertThrows(function() { throw { code = 7 } }).code, 7)
                })""");
        file(
                "b_test.tjs",
                "class P { var x = 1; function f {} } test('t', function { assertEqual([new P(), <% 01 %>, 1 < 2], [new P(), <% 01 %>, true]); });");
        assertEquals(0, test().code(), test().out());
        assertEquals(0, test("--lifetimes", "exact", "--booleans", "java").code());
    }

    @Test
    void aFailureShowsItsLineAndOutputAndTheOthersStillRun() throws IOException {
        file("a_test.nut", """
                log <- ""
                beforeEach(@() log += "<")
                afterEach(@() log += ">")
                test("one", function() {
                    print("hello")
                    assertEqual(1, 2)
                })
                test("two", function() { while (true) {} })
                test("three", @() assertEqual(log, "<><><"))""");
        Outcome outcome = test("--limit-time", "1000");
        for (String part : List.of(
                "a_test.nut:6:",
                "    assertEqual(1, 2)\n",
                "hello",
                "(limit.time)",
                "ok    three",
                "1 passed, 2 failed")) {
            assertFails(ExitCode.FAILED, part, outcome);
        }
    }

    @Test
    void findingNoTestIsAFailure() throws IOException {
        assertFails(ExitCode.FAILED, "found no test files", test());
        file("a_test.nut", "test(\"one\", @() 1); test(\"two\", @() assertTrue(false))");
        assertEquals(0, test("--filter", "on").code());
        assertFails(ExitCode.FAILED, "no test whose name contains 'x'", test("--filter", "x"));
        file("b_test.nut", "test(");
        assertFails(ExitCode.FAILED, "FAIL  (loading the file)", test("--filter", "on"));
    }

    @Test
    void modulesAreFoundAsWhenTheMainScriptRuns() throws IOException {
        file("donguri.toml", "");
        file("src/lib/a.nut", "return require(\"util\") + require(\"./b\")");
        file("src/lib/b.nut", "return 2");
        file("src/util.nut", "return 1");
        file(
                "tests/a_test.nut",
                "test(\"t\", @() assertEqual([require(\"src/lib/a\"), require(\"../src/util\"), dofile(\"src/util.nut\")], [3, 1, 1]))");
        assertEquals(0, test().code(), test().out());
    }

    @Test
    void junitXmlKeepsTextAsText() throws Exception {
        file(
                "a_test.nut",
                "test(\"<a>&\\\"日本\", function() { print(\"\\x01]]>\"); assertTrue(false) }); test(\"b\", @() nope); test(\"c\", @() 1)");
        Path report = folder.resolve("out/junit.xml");
        assertEquals(ExitCode.FAILED, test("--junit", report.toString()).code());
        Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
        assertEquals(
                List.of("3", "1", "1"),
                Stream.of("tests", "failures", "errors")
                        .map(xml.getDocumentElement()::getAttribute)
                        .toList());
        assertEquals(
                "<a>&\"日本",
                xml.getElementsByTagName("testcase")
                        .item(0)
                        .getAttributes()
                        .getNamedItem("name")
                        .getNodeValue());
        assertEquals("\uFFFD]]>", xml.getElementsByTagName("system-out").item(0).getTextContent());
        assertFails(
                ExitCode.USAGE,
                "name of a script",
                test("--junit", folder.resolve("a_test.nut").toString()));
    }

    @Test
    void coverageAddsUpAllFilesAndLeavesOutTestsAndStubs() throws IOException {
        file("donguri.toml", "stubs = ['host.nut']");
        file("host.nut", "function Host() {}");
        file("a.nut", "function f(x) {\nif (x)\nreturn 1\nreturn 2\n}");
        file("never.nut", "print(1)");
        file("a_test.nut", "dofile(\"a.nut\"); test(\"t\", @() f(true))");
        file("b_test.nut", "dofile(\"a.nut\"); test(\"t\", @() f(false))");
        Path lcov = folder.resolve("lcov.info");
        assertFails(
                ExitCode.FAILED, "75.0% of the lines ran", test("--coverage", lcov.toString(), "--coverage-min", "90"));
        assertEquals(
                2,
                Files.readAllLines(lcov).stream()
                        .filter(line -> line.startsWith("SF:"))
                        .count());
    }

    @Test
    void aScriptNamedLikeTheCommandStillRuns() throws IOException {
        assertEquals(Outcome.printing("1"), Outcome.of("--lang", "squirrel", file("test", "print(1)")));
        assertEquals(Outcome.printing("test"), Outcome.of(file("a.nut", "print(vargv[0])"), "test"));
    }
}
