package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.donguri.runtime.Source;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, a {@code §} marks the cursor. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LanguageServerTest extends CommandFixture {
    private LanguageClient editor;
    private FutureTask<Outcome> server;
    private String uri;
    private String text;
    private int cursor;

    @BeforeEach
    void start() throws IOException {
        Pipe requests = Pipe.open();
        Pipe responses = Pipe.open();
        FakeStreams streams = new FakeStreams(Channels.newInputStream(requests.source()));
        streams.bytes = Channels.newOutputStream(responses.sink());
        server = new FutureTask<>(() -> streams.run("lsp"));
        Main.scriptThread(server).start();
        editor = new LanguageClient(
                Channels.newInputStream(responses.source()), Channels.newOutputStream(requests.sink()), folder);
    }

    @AfterEach
    void endsWithoutAFault() throws Exception {
        editor.end();
        assertEquals(Outcome.printing(""), server.get());
        assertEquals(List.of(), editor.complaints);
    }

    private void open(String name, String marked) throws IOException {
        uri = folder.resolve(name).toUri().toString();
        cursor = Math.max(0, marked.indexOf('§'));
        text = marked.replace("§", "");
        editor.open(uri, text);
    }

    private void edit(int start, int end, String insertion) throws IOException {
        editor.edit(uri, text, start, end, insertion);
        text = text.substring(0, start) + insertion + text.substring(end);
        cursor = start + insertion.length();
    }

    private JsonElement ask(String method) throws IOException {
        return editor.ask(
                method,
                uri,
                text,
                cursor,
                Map.of(
                        "newName",
                        "fresh",
                        "context",
                        Map.of("includeDeclaration", true, "triggerKind", 1, "isRetrigger", false)));
    }

    private List<String> completions() throws IOException {
        return strings(ask("completion").getAsJsonObject().get("items"), "label");
    }

    private static List<String> strings(JsonElement list, String member) {
        return list.getAsJsonArray().asList().stream()
                .map(each -> each.getAsJsonObject().get(member).getAsString())
                .toList();
    }

    private String edited(JsonObject workspaceEdit) {
        assertTrue(workspaceEdit.has("changes"), workspaceEdit.toString());
        Source source = new Source("", text);
        StringBuilder result = new StringBuilder(text);
        workspaceEdit.getAsJsonObject("changes").getAsJsonArray(uri).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .sorted(Comparator.comparingInt(each -> -offset(source, each, "start")))
                .forEach(each -> result.replace(
                        offset(source, each, "start"),
                        offset(source, each, "end"),
                        each.get("newText").getAsString()));
        return result.toString();
    }

    private static int offset(Source source, JsonObject edit, String end) {
        JsonObject position = edit.getAsJsonObject("range").getAsJsonObject(end);
        return source.lineStart(position.get("line").getAsInt() + 1)
                + position.get("character").getAsInt();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.nut => function f(party) { local size = 1; if (party) { print(§ => party size print
            a.nut => class A { hp = 1 } class B extends A { function f() { this.§ => hp f
            a.nut => class A { hp = 1 } function make() { return A() } make().§ => hp
            a.nut => ::Game <- {}; Game.Ui <- {}; function Game::Ui::show() {} ::Game.Ui.§ => show
            a.nut => enum Colour { Red } local c = Colour.§ => Red
            a.nut => local s = "x"; s.toupper().§ => slice
            a.nut => class A { bag = null; constructor() { bag = [] } function f() { bag.§ } } => append
            a.nut2 => function f(a) { return function(b) : (a) { return § } } => a b
            a_test.nut => assertE§ => assertEqual
            a.tjs => class 勇者 { var 体力; } var y = new 勇者(); y.§ => 体力
            a.tjs => class A { function f() {} } class B extends A { function g() { super.§ => f
            a.tjs => var d = %[size: 1]; with (d) { .§ } => size
            a.tjs => function f(width) { return @"is ${wi§}"; } => width
            a.tjs => function f(x) { return (new Date()).§ } => getTime
            a.ks => It's [eval exp="Math.fl§"] => floor
            """)
    void completionOffers(String name, String marked, String words) throws IOException {
        open(name, marked);
        assertTrue(
                completions().containsAll(List.of(words.split(" "))),
                completions().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"print(\"pr§\")", "// pr§", "local x = 1.§", "local x = a ? b :§"})
    void nothingIsOfferedWhereNoNameBelongs(String marked) throws IOException {
        open("a.nut", marked);
        assertEquals(List.of(), completions());
    }

    @Test
    void aFunctionWithoutClosuresIsNotOfferedTheLocalsAroundIt() throws IOException {
        open("a.tjs", "function f(outer) { return function(own) { return o§ }; }");
        assertTrue(completions().contains("own"));
        assertFalse(completions().contains("outer"));
    }

    @Test
    void completionKnowsALocalThatWasJustTyped() throws IOException {
        open("a.nut", "function f() {\n  §\n}");
        editor.diagnostics(uri);
        edit(cursor, cursor, "local acorns = 3; aco");
        assertTrue(completions().contains("acorns"));
    }

    @Test
    void stubsAreKnownAndTheirCommentsStayText() throws IOException {
        file("donguri.toml", "stubs = ['host.nut']");
        file("host.nut", "/** Makes a `unit`. ![x](y) <b> */\nfunction Spawn(kind, count = 1) {}");
        open("a.nut", "Sp§awn(1); Spwan(1); Unheard(2)");
        assertEquals(
                "```squirrel\nfunction Spawn(kind, count = 1)\n```\nMakes a `unit`. !\\[x\\](y) \\<b\\>",
                ask("hover")
                        .getAsJsonObject()
                        .getAsJsonObject("contents")
                        .get("value")
                        .getAsString());
        assertEquals(List.of("misspelt-name"), strings(editor.diagnostics(uri), "code"));
        assertTrue(ask("rename").toString().contains("belongs to the host"));
    }

    @Test
    void signatureHelpKnowsConstructorsAndBuiltins() throws IOException {
        open("a.nut", "class A { constructor(a, ab) {} }\nA([1, 2], §");
        assertTrue(ask("signatureHelp").toString().contains("A.constructor(a, ab)"));
        assertEquals(
                1, ask("signatureHelp").getAsJsonObject().get("activeParameter").getAsInt());
        open("b.tjs", "Math.pow(§");
        assertTrue(ask("signatureHelp").toString().contains("Math.pow("));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.nut => class A { function §old() {} } class B extends A { function old() { base.old() } } B().old()
            a.nut => t <- { §old = 1 }; print(t["old"] + t.old); if ("old" in t) print("")
            a.nut => const §old = 1; function f() { return old }
            a.nut2 => function f(old) { return function() : (old) { return §old } }
            a.tjs => class §old { function old() {} } class B extends old { function B() { super.old(); } } new old();
            a.tjs => var s = "🌰どんぐり"; function f(§old) { return @"&old; ${old}"; }
            """)
    void renameChangesEveryMention(String name, String marked) throws IOException {
        open(name, marked);
        assertEquals(text.replace("old", "fresh"), edited(ask("rename").getAsJsonObject()));
    }

    @Test
    void renameSparesMereText() throws IOException {
        open("a.nut", "function §old() { print(\"old\"); throw \"old() failed\" } local s = \"old\"");
        assertEquals(
                text.replace("function old", "function fresh"),
                edited(ask("rename").getAsJsonObject()));
    }

    @Test
    void renameSparesAnotherClassesMember() throws IOException {
        open("a.nut", "class A { §size = 1 } class B { size = 2; function f() { return size } } A().size");
        assertEquals(
                "class A { fresh = 1 } class B { size = 2; function f() { return size } } A().fresh",
                edited(ask("rename").getAsJsonObject()));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.nut => §print(1) => built in
            a.nut => class A { §f = 1 } class B { f = 2 } local x = A(); x = B(); x.f => not certain
            a.nut => class A { f = 1 } class B { §f = 2 } x <- A(); x = B(); x.f => not certain
            a.nut => class A { f = 1 } class B { §f = 2 } function g(k) { if (k) return A(); return B() } g(1).f => not certain
            a.nut => class A { function §Info(s) {} } AILog.Info("") => not certain
            a.tjs => class A extends Layer { function §f() { super.f(); } } => not certain
            a.nut => const fresh = 1; class A { §a = 2; function f() { return a } } => already has a meaning
            a.nut => const §a = 1; class A { fresh = 2; function f() { return fresh } } => already has a meaning
            a.nut => t <- { §a = 1 }; if ("fresh" in t) f() => already has a meaning
            a.nut => t <- { §a = 1 }; foreach (k in ["a"]) print(t[k]) => looked up by its name
            a.nut => function §think() {} AddThinkToEnt(self, "think") => looked up by its name
            a.nut => function §a() {} EntFire("x", "RunScriptCode", "a(1)") => looked up by its name
            a.tjs => var §a = 1; f("a + 1"!); => looked up by its name
            a.nut => §Host(1) => no script here defines it
            a.nut => function f(§a) { local fresh = 1; return a + fresh } => already has a meaning
            a.nut => function f(§a) { return a + fresh } => already has a meaning
            a.nut => function §a() {} function fresh() {} => already has a meaning
            a.nut => function §a() {} function g(fresh) { a() } => already has a meaning
            a.nut => class A { function §f() {} } class B { function f() {} } function g(x) { x.f() } => not certain
            a.nut => class A { function §len() {} } function g(x) { x.len() } => not certain
            a.nut => class A { function §_add(o) {} } => the language calls it
            a.nut => t <- { §a = 1 }; t.rawget("a") => looked up by its name
            a.tjs => function §a() {} @if (0) a(); @endif => @if leaves out
            a.tjs => function f(layer) { layer.§left = 1; } => may belong to the host
            """)
    void renameRefusesWhatIsNotSafe(String name, String marked, String reason) throws IOException {
        open(name, marked);
        assertTrue(ask("rename").toString().contains(reason), ask("rename").toString());
    }

    @Test
    void quickFixesMendOrSilence() throws IOException {
        open("a.nut", "function f(health) {\r\n    return \"🌰\" + helth§\r\n}");
        Object here = LanguageClient.position(text, cursor);
        JsonElement actions = editor.ask(
                "codeAction",
                uri,
                text,
                cursor,
                Map.of("range", Map.of("start", here, "end", here), "context", Map.of("diagnostics", List.of())));
        List<String> results = actions.getAsJsonArray().asList().stream()
                .map(action -> edited(action.getAsJsonObject().getAsJsonObject("edit")))
                .toList();
        assertEquals(
                List.of(
                        text.replace("helth", "health"),
                        text.replace("    return", "    // donguri-ignore misspelt-name\r\n    return")),
                results);
    }

    @Test
    void foldingAndOutline() throws IOException {
        open("a.tjs", "// one\n// two\nclass A {\n  var x;\n  function f() {\n    var y;\n  }\n}\n");
        assertEquals(List.of("0", "2", "4"), strings(ask("foldingRange"), "startLine"));
        assertEquals(List.of("1", "6", "5"), strings(ask("foldingRange"), "endLine"));
        assertEquals(
                List.of("x", "f"),
                strings(
                        ask("documentSymbol")
                                .getAsJsonArray()
                                .get(0)
                                .getAsJsonObject()
                                .get("children"),
                        "name"));
    }

    @Test
    void aChangedProjectFileTakesEffectAndShowsItsMistakes() throws IOException {
        open("a.nut", "return @(x) x");
        assertEquals(0, editor.diagnostics(uri).size());
        Path project = Path.of(file("donguri.toml", "language = 'squirrel2'"));
        editor.notify("workspace/didChangeWatchedFiles", Map.of("changes", List.of()));
        assertEquals(1, editor.nextDiagnostics(uri).size());
        file("donguri.toml", "\n\nlanguage = 'lua'");
        editor.notify("workspace/didChangeWatchedFiles", Map.of("changes", List.of()));
        assertTrue(editor.nextDiagnostics(project.toUri().toString()).toString().contains("\"start\":{\"line\":2"));
    }

    @Test
    void openingAFolderRunsNothing() throws IOException {
        String script = "file(@\"" + folder.resolve("ran") + "\", \"w\").close()";
        file("donguri.toml", "stubs = ['host.nut']");
        file("host.nut", script);
        open("a_test.nut", script);
        assertEquals(0, editor.diagnostics(uri).size());
        assertFalse(Files.exists(folder.resolve("ran")));
    }

    @Test
    void malformedMessagesDoNotEndIt() throws IOException {
        for (String message :
                List.of("{", "[1]", "", "{\"method\":\"textDocument/hover\",\"params\":7}", "[".repeat(100_000))) {
            editor.send(message);
        }
        open("a.nut", "local a = ;");
        assertEquals(1, editor.diagnostics(uri).size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(",
                "{",
                "[",
                "a.",
                "a+",
                "a().",
                "!",
                "if (a) ",
                "function f() {",
                "a = ",
                "a ? b : ",
                "\"",
                "/*",
                "\0",
                "class A extends "
            })
    void noDepthEndsIt(String piece) throws IOException {
        for (String name : List.of("a.nut", "a.tjs")) {
            open(name, piece.repeat(5_000) + "a§");
            askEverything();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"maze.nut", "word-count.nut", "shop.tjs", "reading-time.tjs", "acorn-mod/src/shop.nut"})
    void typingAndDeletingThroughASampleNeverFails(String sample) throws IOException {
        String whole = Files.readString(Path.of("samples", sample));
        Random random = new Random(sample.hashCode());
        open(Path.of(sample).getFileName().toString(), "");
        while (text.length() < whole.length()) {
            edit(
                    text.length(),
                    text.length(),
                    whole.substring(text.length(), Math.min(whole.length(), text.length() + 1 + random.nextInt(25))));
            askEverything();
        }
        assertEquals(0, editor.diagnostics(uri).size());
        while (!text.isEmpty()) {
            int start = random.nextInt(text.length());
            edit(start, Math.min(text.length(), start + 1 + random.nextInt(40)), "");
            askEverything();
        }
        assertEquals(0, editor.diagnostics(uri).size());
    }

    private void askEverything() throws IOException {
        for (String method : List.of(
                "completion",
                "signatureHelp",
                "hover",
                "definition",
                "references",
                "rename",
                "documentSymbol",
                "foldingRange")) {
            ask(method);
            assertEquals(List.of(), editor.complaints, method + " in " + text);
        }
        editor.diagnostics(uri);
    }
}
