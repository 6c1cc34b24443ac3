package io.donguri.tjs2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;

/** Where TJS2's own rules meet the host. */
class EmbeddingTest {
    private final DonguriEngine engine = new Tjs2EngineFactory().getScriptEngine(Options.none());

    @Test
    void aScriptRunsOnAChosenContext() throws ScriptException {
        Object hero = engine.eval("var bonus = 2; class Hero { var hp = 10; } new Hero()");
        assertEquals(12L, engine.eval("hp + bonus", "rule", hero));
        engine.eval("var mp = 3; function total { return hp + mp; }", "patch", hero);
        assertEquals(13L, engine.eval("total()", "rule", hero));
        assertNull(engine.get("mp"));
    }

    @Test
    void theLastExpressionStatementGivesTheResult() throws ScriptException {
        assertEquals(2L, engine.eval("1; 2;;"));
        assertEquals("b", engine.eval("if (0) 'a'; else { 'b'; }"));
        assertEquals(3L, engine.eval("'1 + 2'!"));
        assertNull(engine.eval("1; var x = 2"));
        assertNull(engine.eval("x = 1 if x"));
        assertThrows(ScriptException.class, () -> engine.eval("Scripts.exec('return 1')"));
    }

    @Test
    void aCompiledScriptFollowsEachRealmsPreprocessor() throws ScriptException {
        CompiledScript script = engine.compile("@if(runs) 'again' @endif @if(!runs) 'first' @endif @set(runs = 1)");
        assertEquals("first", script.eval());
        assertEquals("again", script.eval());
        assertEquals("first", script.eval(engine.createBindings()));
    }

    @Test
    void compilingDefinesNothing() throws ScriptException {
        engine.compile("@set(debug = 1)");
        assertEquals(0L, engine.eval("0 @if(debug) + 1 @endif"));
    }

    @Test
    void realmsShareNothingThatAScriptCanChange() throws ScriptException {
        CompiledScript script = engine.compile("""
                var seen = [((const)[]).add(1), typeof Array.mark, typeof [].mark, typeof f.mark].join(" ");
                function f {}
                Array.mark = f.mark = 1;
                try Math.abs.mark = 1; catch return seen;
                """);
        assertEquals("0 undefined undefined undefined", script.eval(engine.createBindings()));
        assertEquals("0 undefined undefined undefined", script.eval(engine.createBindings()));
    }

    @Test
    void changesToBuiltinsStayInTheirEngine() throws ScriptException {
        String probe = """
                [typeof RegExp.last, Math.PI, Math.abs(-1), [3].pop(), "a,b".split(",").count, /b/.test("b"),
                 typeof %[].mark, typeof (new Date()).getDay, typeof Math.RandomGenerator.mark, isvalid Exception,
                 Scripts.getClassNames(Math.abs).count, typeof Math.abs.absent, 0 @if(mark) + 1 @endif].join(" ")
                """;
        String pristine = "void 3.14159265358979 1 3 2 1 undefined Object undefined 1 0 undefined 0";
        assertEquals(pristine, engine.eval(probe));
        engine.eval("""
                @set(mark = 1)
                class Mixin { function missing(isSet, name, value) { return true; } }
                try (Mixin incontextof Math.abs)(); catch;
                try (Date incontextof Math.abs)(); catch;
                try Scripts.setCallMissing(Math.abs); catch;
                invalidate Math.abs;
                invalidate &Math.PI;
                &Math.PI = Dictionary.mark = Math.RandomGenerator.mark = 3;
                var parts = "a".split(",");
                &parts.count = parts.pop = Array.pop = RegExp.test = 0;
                delete Date.getDay;
                invalidate Exception;
                """);
        assertEquals(
                pristine,
                new Tjs2EngineFactory().getScriptEngine(Options.none()).eval(probe));
        assertEquals(pristine, engine.eval(probe, engine.createBindings()));
    }

    @Test
    void foreignBindingsHoldPropertiesAndVoid() throws ScriptException {
        Bindings bindings = new SimpleBindings();
        engine.eval(
                "var nothing, n = 1; property twice { getter { return n * 2; } setter(v) { n = v \\ 2; } }", bindings);
        assertEquals("void 12", engine.eval("twice += 10; typeof nothing + ' ' + twice", bindings));
        assertEquals(6L, bindings.get("n"));
        assertEquals(1L, engine.eval("delete n", bindings));
        assertFalse(bindings.containsKey("n"));
    }

    @Test
    void javaObjectsTakePartInTheLanguage() throws ScriptException {
        List<String> list = new ArrayList<>(List.of("a"));
        Map<String, Object> map = new HashMap<>(Map.of("n", 1));
        engine.put("list", list);
        engine.put("map", map);
        engine.put("array", new String[] {"x", "y"});
        engine.put("next", (IntUnaryOperator) n -> n + 1);
        assertEquals(
                "Object 1 1 1",
                engine.eval("@'&typeof list; &list === list; &isvalid list; &next instanceof 'Function';'"));
        assertEquals("a[a]", engine.eval("list[0] + list"));
        assertEquals(3L, engine.eval("%[f: next].f(next(1))"));
        assertEquals(2L, engine.eval("function count(all*) { return all.count; } count(array, [1]*)"));
        assertEquals(
                "void undefined", engine.eval("map.n++; map.m = 5; typeof (0, map.absent) + ' ' + typeof map.absent"));
        assertEquals(7L, engine.eval("(function { return n + this.m + Math.abs(0) \\ 1; } incontextof map)()"));
        assertEquals(1L, engine.eval("delete map.m"));
        assertEquals(Set.of("n"), map.keySet());
        assertSame(list, engine.eval("(function { add('b'); return this; } incontextof list)()"));
        assertEquals(List.of("a", "b"), list);
    }
}
