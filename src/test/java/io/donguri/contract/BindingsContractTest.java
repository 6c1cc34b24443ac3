package io.donguri.contract;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import io.donguri.api.Options;
import java.math.BigDecimal;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.script.Bindings;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;

/** The Bindings are the globals. */
class BindingsContractTest extends ContractFixture {
    @Test
    void javaAndScriptsShareGlobals() throws Exception {
        engine.put("n", 20);
        engine.eval(lines(define("made", "n + 1"), "n = n * 2;"));
        assertValue(21, engine.get("made"));
        assertValue(40, engine.get("n"));
        engine.put("made", 5);
        assertValue(5, engine.eval("made"));
        engine.getBindings(ENGINE_SCOPE).remove("n");
        assertAbsent(() -> engine.eval("n"), "a removed variable");
    }

    @Test
    void aKeyBoundToNullExists() throws Exception {
        engine.getBindings(GLOBAL_SCOPE).put("blank", "global");
        String script = lines(define("r", "0"), "if (" + isNull("blank") + ") { r = 1; }", "r");
        assertValue(1, engine.eval(script, bindings("blank", null)));
        engine.put("blank", null);
        assertValue(1, engine.eval(script));
    }

    @Test
    void engineScopeHidesGlobalScope() throws Exception {
        Bindings global = engine.getBindings(GLOBAL_SCOPE);
        global.put("g", 1);
        assertValue(1, engine.eval("g"));
        global.put("g", 2);
        assertValue(2, engine.eval("g"));
        assertValue(2, engine.eval("g", bindings()));
        engine.put("g", 3);
        assertValue(3, engine.eval("g"));
        engine.getBindings(ENGINE_SCOPE).remove("g");
        assertValue(2, engine.eval("g"));
    }

    @Test
    void globalScopeIsNeverWritten() throws Exception {
        engine.getBindings(GLOBAL_SCOPE).put("g", 1);
        assertValue(2, engine.eval(lines("g = g + 1;", "g")));
        assertValue(1, engine.getBindings(GLOBAL_SCOPE).get("g"));
    }

    @Test
    void differentBindingsShareNothing() throws Exception {
        engine.put("outer", 1);
        engine.eval(lines(define("inner", "2"), fn("private_fn", "", "3")), bindings());
        assertAbsent(() -> engine.eval("outer", bindings()), "the default ENGINE_SCOPE");
        assertAbsent(() -> engine.eval("inner", bindings()), "a variable of other Bindings");
        assertAbsent(() -> engine.eval("inner"), "a variable of other Bindings");
        assertAbsent(() -> engine.eval("private_fn()", bindings()), "a function of other Bindings");
    }

    @Test
    void writesReachTheHostsMap() throws Exception {
        Map<String, Object> map = new HashMap<>(Map.of("n", 20));
        engine.eval(lines(define("made", "\"a\" + \"b\""), "n = n + 1;"), new SimpleBindings(map));
        assertValue("ab", map.get("made"));
        assertValue(21, map.get("n"));
    }

    @Test
    void bothSidesSeeAWriteAtOnce() throws Exception {
        // Both sides see a write at once, not when eval ends.
        Host host = new Host();
        Bindings b = bindings("host", host, "n", 1);
        host.hook = () -> b.put("n", 3);
        assertValue(3, engine.eval(lines("n = 2;", "host.runHook();", "n"), b));
        assertValue(2, host.seen);
    }

    @Test
    void definitionsStayInTheirBindings() throws Exception {
        Bindings b = bindings();
        engine.eval(lines(define("rate", "2"), fn("scale", "n", "n * rate")), b);
        engine.eval(define("rate", "100"), bindings());
        assertValue(42, engine.eval("scale(21)", b));
    }

    @Test
    void nothingOfTheEnginesIsStored() throws Exception {
        Bindings b = bindings("n", 1);
        engine.eval(lines(print("x"), "n + 1"), b);
        assertValue(Set.of("n"), new TreeSet<>(b.keySet()));
    }

    @Test
    void onlyTheNamesUsedAreResolved() throws Exception {
        LazyBindings b = new LazyBindings();
        assertValue(42, engine.eval("price * 2", b));
        assertTrue(!b.resolved.contains("costly"), "resolved a name the script never used");
        assertTrue(!b.stored.containsKey("price"), "stored a name the script only read");
    }

    @Test
    void readOnlyBindingsGetAnOverlay() throws Exception {
        // Spring wraps the caller's map, which may be Map.of(...).
        assertValue(42, engine.eval("n * 2", new SimpleBindings(Map.of("n", 21))));
        String script = lines(fn("dbl", "x", "x * 2"), local("t", "dbl(n)"), "t");
        assertValue(42, engine.eval(script, new SimpleBindings(Map.of("n", 21))));
    }

    @Test
    void theRootObjectReachesAnyKey() throws Exception {
        assertValue(7, engine.eval(root() + "[\"app.port\"]", bindings("app.port", 7)));
    }

    @Test
    void aBindingHidesABuiltIn() throws Exception {
        assertValue(7, engine.eval(either("type", "Date"), bindings(either("type", "Date"), 7)));
        engine.eval(define(either("type", "Date"), "8"), bindings());
        Object builtin = engine.eval(either("type", "Date"), bindings());
        assertTrue(builtin != null && !(builtin instanceof Number), "the built-in is now " + builtin);
    }

    @Test
    void aFunctionKeepsTheGlobalsItWasDefinedUnder() throws Exception {
        Host host = new Host();
        engine.eval("host.keep(function() { return tenant; });", bindings("host", host, "tenant", "first"));
        engine.put("tenant", "default");
        engine.eval("tenant", bindings("tenant", "second"));
        assertValue("first", host.kept.get());
    }

    @Test
    void keysThatBindingsRefuseLiveElsewhere() throws Exception {
        Bindings b = bindings();
        engine.eval(
                either("getroottable()[1] <- 20; getroottable()[\"\"] <- 22;", "global[1] = 20; global[2] = 22;"), b);
        assertValue(42, engine.eval(root() + "[1] + " + root() + either("[\"\"]", "[2]"), b));
        assertEquals(either(Set.of(), Set.of("1", "2")), b.keySet());
    }

    @Test
    void stateOutsideTheBindingsLastsFromOneEvalToTheNext() throws Exception {
        Bindings b = new LazyBindings();
        engine.eval(either("const RATE = 2;", "@set(RATE = 2)"), b);
        System.gc();
        String script = either("price * RATE", "price * @if(RATE) 2 @endif");
        assertValue(42, engine.eval(script, b));
        assertAbsent(() -> engine.eval(script, new LazyBindings()), "the state of other Bindings");
    }

    @Test
    void theOverlayOfReadOnlyBindingsLasts() throws Exception {
        Bindings b = new SimpleBindings(Map.of("n", 20));
        engine.eval("n = n + 1;", b);
        assertValue(42, engine.eval("n * 2", b));
        assertValue(20, b.get("n"));
    }

    @Test
    void aChangedBuiltInStaysInItsBindings() throws Exception {
        Bindings b = bindings();
        engine.eval(either("regexp.mine <- 1;", "Math.mine = 1;"), b);
        String read = either("regexp.mine", "Math.mine");
        assertValue(1, engine.eval(read, b));
        assertAbsent(() -> engine.eval(read, bindings()), "a change to a built-in");
    }

    @Test
    void aVariableWithoutAValueReadsBackAsItWas() throws Exception {
        Bindings b = bindings();
        engine.eval(either("x <- null;", "var x;"), b);
        assertEquals(either("null", "void"), engine.eval("typeof x", b));
    }

    @Test
    void aMisspeltNameDoesNotMakeTheEngineListTheBindings() {
        Bindings b = mock();
        assertThrows(ScriptException.class, () -> engine.eval("prise", b));
        verify(b, never()).keySet();
        verify(b, never()).entrySet();
    }

    @Test
    void aFailureOfTheBindingsIsTheScriptsFailure() {
        Bindings b = mock();
        IllegalStateException broken = new IllegalStateException("no such process");
        when(b.containsKey("order")).thenReturn(true);
        when(b.get("order")).thenThrow(broken);
        assertSame(
                broken,
                assertThrows(ScriptException.class, () -> engine.eval("order", b))
                        .getCause());
    }

    @Test
    void theEnginesOwnBindingsAreAWholeMap() throws Exception {
        Bindings b = engine.createBindings();
        BigDecimal price = new BigDecimal("1.10");
        b.putAll(Map.of("n", 1, "price", price, "flag", true));
        engine.eval(define("made", "n + 1"), b);
        assertEquals(Map.of("n", 1, "price", price, "flag", true, "made", 2L), b);
        b.keySet().removeIf(name -> !name.equals("made"));
        assertEquals(Map.of("made", 2L), b);
        b.clear();
        assertAbsent(() -> engine.eval("made", b), "a cleared variable");
        assertThrows(NullPointerException.class, () -> b.put(null, 1));
        assertThrows(IllegalArgumentException.class, () -> b.get(""));
    }

    @Test
    void bindingsMadeByAnEngineWithOtherOptionsDoNotBringThem() throws Exception {
        Bindings b = lang.newEngine(Options.none().with("allow", "all")).createBindings();
        b.put("n", 41);
        assertValue(42, engine.eval("n + 1", b));
        assertAbsent(() -> engine.eval("Java.type(\"java.lang.System\")", b), "a class");
    }

    /** Like a process engine's Bindings: names resolve on demand and cannot be listed. */
    private static final class LazyBindings extends AbstractMap<String, Object> implements Bindings {
        final Map<String, Object> stored = new HashMap<>();
        final Set<Object> resolved = new HashSet<>();

        @Override
        public boolean containsKey(Object key) {
            return "price".equals(key) || "costly".equals(key) || stored.containsKey(key);
        }

        @Override
        public Object get(Object key) {
            resolved.add(key);
            return "price".equals(key) || "costly".equals(key) ? (Object) 21 : stored.get(key);
        }

        @Override
        public Object put(String key, Object value) {
            return stored.put(key, value);
        }

        @Override
        public Object remove(Object key) {
            return stored.remove(key);
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            throw new UnsupportedOperationException("entrySet");
        }
    }
}
