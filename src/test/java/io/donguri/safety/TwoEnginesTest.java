package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.EachEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptContext;
import javax.script.ScriptException;
import javax.script.SimpleScriptContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Code that one engine runs with the Bindings or the context of another is held to the rules of both. */
class TwoEnginesTest extends EachEngine {
    private static final Options LAX = Options.none().with("allow", "all");

    @TempDir
    Path folder;

    /** Each way in which the two engines can meet, with either as the one that compiles. */
    private void assertFailsEachWay(Options strictOptions, String script, String cause) throws ScriptException {
        DonguriEngine lax = lang.newEngine(LAX);
        DonguriEngine strict = lang.newEngine(strictOptions);
        for (List<DonguriEngine> pair : List.of(List.of(lax, strict), List.of(strict, lax))) {
            DonguriEngine compiler = pair.get(0);
            DonguriEngine owner = pair.get(1);
            CompiledScript compiled = compiler.compile(script);
            ScriptContext plain = new SimpleScriptContext();
            plain.setBindings(owner.createBindings(), ScriptContext.ENGINE_SCOPE);
            assertFails(cause, () -> compiled.eval(owner.createBindings()));
            assertFails(cause, () -> compiled.eval(plain));
            assertFails(cause, () -> compiled.eval(owner.getContext()));
            assertFails(cause, () -> compiler.eval(script, owner.createBindings()));
            owner.setBindings(bindings(), ScriptContext.ENGINE_SCOPE);
            assertFails(cause, () -> compiled.eval(owner.getContext()));
        }
    }

    private static void assertFails(String cause, org.junit.jupiter.api.function.Executable run) {
        assertContains(cause, assertThrows(DonguriException.class, run).reason());
    }

    @Test
    void theLowerLimitApplies() throws ScriptException {
        assertFailsEachWay(Options.none().with("limit.steps", 1000), repeat(5000, ""), "limit.steps");
        assertFailsEachWay(Options.none().with("limit.time", 20), "while (true) {}", "limit.time");
        assertFailsEachWay(
                Options.none().with("limit.size", 100), local("a", "[]") + repeat(500, "a.push(1);"), "limit.size");
    }

    @Test
    void onlyWhatBothAllowIsAllowed() throws ScriptException {
        assertFailsEachWay(Options.none(), "Java.type(\"java.lang.System\")", "allow=classes");
    }

    @Test
    void bothMemberFiltersApply() throws ScriptException {
        assertFailsEachWay(
                LAX.withMemberFilter((type, member) -> false), "Java.type(\"java.lang.Math\").abs(1)", "member filter");
    }

    @Test
    void theNarrowerRootAppliesAndTwoThatDoNotMeetAllowNoFile() throws Exception {
        String reading = either("dofile(\"%s\")", "Scripts.evalStorage(\"%s\")");
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(inner.resolve("f"), either("return 1", "1"));
        Path secret = Files.writeString(folder.resolve("secret"), either("return 2", "2"));
        assertFailsEachWay(
                LAX.with("files.root", inner),
                reading.formatted(secret.toString().replace('\\', '/')),
                "files.root");

        Bindings confined = lang.newEngine(LAX.with("files.root", inner)).createBindings();
        assertEquals(1L, lang.newEngine(LAX.with("files.root", folder)).eval(reading.formatted("f"), confined));
        DonguriEngine elsewhere =
                lang.newEngine(LAX.with("files.root", Files.createDirectory(folder.resolve("other"))));
        assertFails("allow=files", () -> elsewhere.eval(reading.formatted("f"), confined));
    }

    @Test
    void aFunctionDefinedThatWayKeepsTheStricterRules() throws ScriptException {
        DonguriEngine lax = lang.newEngine(LAX.with("limit.depth", 5000));
        DonguriEngine strict = lang.newEngine(Options.none().with("limit.steps", 1000));
        lax.compile(function("spin", "", repeat(5000, "")) + fn("one", "", "1")).eval(strict.getContext());
        assertFails("limit.steps", () -> ((ScriptFunction) strict.get("spin")).call());
        assertEquals(1L, lax.compile("one()").eval(strict.getContext()));
    }
}
