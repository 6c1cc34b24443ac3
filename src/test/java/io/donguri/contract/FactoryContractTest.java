package io.donguri.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.testing.Lang;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;

/** What a host learns from the factory. */
class FactoryContractTest extends ContractFixture {
    @Test
    void isFoundByEveryNameExtensionAndMimeType() throws Exception {
        ScriptEngineFactory f = engine.getFactory();
        assertTrue(f.getNames().contains(lang.engineName), "getNames lacks " + lang.engineName);
        assertTrue(!f.getExtensions().isEmpty() && !f.getMimeTypes().isEmpty(), "no extension or no MIME type");
        ScriptEngineManager m = new ScriptEngineManager();
        for (String n : f.getNames()) {
            assertTrue(m.getEngineByName(n) != null, "not found by name " + n);
        }
        for (String n : f.getExtensions()) {
            assertTrue(m.getEngineByExtension(n) != null, "not found by extension " + n);
        }
        for (String n : f.getMimeTypes()) {
            assertTrue(m.getEngineByMimeType(n) != null, "not found by MIME type " + n);
        }
        for (String n : f.getExtensions()) {
            assertTrue(!n.startsWith("."), "extension starts with a dot: " + n);
        }
    }

    @Test
    void parametersAgreeWithTheGetters() throws Exception {
        ScriptEngineFactory f = engine.getFactory();
        for (String text :
                Arrays.asList(f.getEngineName(), f.getEngineVersion(), f.getLanguageName(), f.getLanguageVersion()))
            assertTrue(text != null && !text.isBlank(), "a name or version is blank");
        assertValue(f.getEngineName(), f.getParameter(ScriptEngine.ENGINE));
        assertValue(f.getEngineVersion(), f.getParameter(ScriptEngine.ENGINE_VERSION));
        assertValue(f.getLanguageName(), f.getParameter(ScriptEngine.LANGUAGE));
        assertValue(f.getLanguageVersion(), f.getParameter(ScriptEngine.LANGUAGE_VERSION));
        Object name = f.getParameter(ScriptEngine.NAME);
        assertTrue(name != null && f.getNames().contains(name), "NAME is not one of getNames: " + name);
        assertNull(f.getParameter("no.such.key"));
    }

    @Test
    void outputStatementQuotesItsText() throws Exception {
        ScriptEngineFactory f = engine.getFactory();
        StringWriter out = capture(engine.getContext());
        String text = "say \"hi\", it's c:\\new\n$x &y; 100%";
        engine.eval(f.getProgram(f.getOutputStatement(text), f.getOutputStatement("|end")));
        assertValue(
                text + "|end",
                out.toString().replace("\r", "").replace("\n|end", "|end").strip());
    }

    @Test
    void methodCallSyntaxRuns() throws Exception {
        ScriptEngineFactory f = engine.getFactory();
        Host host = bindHost();
        engine.put("label", "n=");
        engine.put("amount", 7);
        engine.eval(f.getProgram(f.getMethodCallSyntax("host", "note", "label", "amount")));
        assertValue("n=7", host.seen);
    }

    @Test
    void enginesShareNoGlobals() throws Exception {
        ScriptEngine other = engine.getFactory().getScriptEngine();
        engine.eval(define("mine", "1"));
        assertAbsent(() -> other.eval("mine"), "another engine's variable");
        assertValue(3, other.eval("1 + 2"));
    }

    @Test
    void hasTheProjectsVersion() throws Exception {
        assertContains(
                "<artifactId>donguri</artifactId><version>"
                        + engine.getFactory().getEngineVersion() + "</version>",
                Files.readString(Path.of("pom.xml")).replaceAll("\\s", ""));
    }

    @Test
    void saysThatThreadsMayShareAnEngine() {
        assertEquals("MULTITHREADED", engine.getFactory().getParameter("THREADING"));
    }

    @Test
    void nullsAreRefused() {
        ScriptEngineFactory f = engine.getFactory();
        assertThrows(NullPointerException.class, () -> f.getParameter(null));
        assertThrows(NullPointerException.class, () -> f.getMethodCallSyntax(null, "m"));
        assertThrows(NullPointerException.class, () -> f.getMethodCallSyntax("o", null));
        assertThrows(NullPointerException.class, () -> f.getMethodCallSyntax("o", "m", (String) null));
        assertThrows(NullPointerException.class, () -> f.getMethodCallSyntax("o", "m", (String[]) null));
        assertThrows(NullPointerException.class, () -> f.getProgram("a", null));
        assertThrows(NullPointerException.class, () -> f.getProgram((String[]) null));
    }

    @Test
    void aMethodMayBeNamedLikeAKeyword() throws Exception {
        ScriptEngineFactory f = engine.getFactory();
        for (String name :
                "delete clone resume in function parent base constructor true this int else a$b 名前".split(" ", -1)) {
            engine.put("host", Map.of(name, (UnaryOperator<String>) text -> name + text));
            assertEquals(name + "!", engine.eval(f.getProgram(f.getMethodCallSyntax("host", name, quoted("!")))));
        }
        engine.put("list", new ArrayList<>(List.of(1)));
        assertEquals(List.of(1), engine.eval(f.getMethodCallSyntax("list", "clone")));
    }

    @Test
    void hasALanguageNameAndAnEngineNameOfItsOwn() {
        for (Lang other : Lang.values()) {
            assertEquals(
                    other == lang,
                    other.factory().getLanguageName().equals(lang.factory().getLanguageName()));
            assertEquals(
                    other == lang,
                    other.factory().getEngineName().equals(lang.factory().getEngineName()));
        }
    }

    @Test
    void outputStatementKeepsControlCharactersAndWhatFollowsThem() throws Exception {
        StringWriter out = capture(engine.getContext());
        String text = "a\rb\tc\u0001d\uFFFFbeef\");print(\"";
        engine.eval(engine.getFactory().getOutputStatement(text));
        assertEquals(text, out.toString().strip());
    }
}
