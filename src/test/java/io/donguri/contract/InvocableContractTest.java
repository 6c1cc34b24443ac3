package io.donguri.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Calling scripts from Java. */
class InvocableContractTest extends ContractFixture {
    @Test
    void invokesAFunction() throws Exception {
        engine.eval(lines(fn("add", "a, b", "a + b + bonus"), fn("answer", "", "42")));
        engine.put("bonus", 100);
        assertValue(103, engine.invokeFunction("add", 1, 2));
        assertValue(42, engine.invokeFunction("answer"));
    }

    @Test
    void invokesAMethod() throws Exception {
        engine.eval(counterObject());
        assertValue(15, engine.invokeMethod(engine.get("obj"), "plus", 5));
        assertValue(16, engine.invokeMethod(engine.eval("obj"), "plus", 6));
    }

    @Test
    void noSuchMethodMeansMissingAndNeverFailed() throws Exception {
        engine.eval(lines(counterObject(), define("plain", "1"), fn("broken", "", "nosuch()")));
        assertThrows(NoSuchMethodException.class, () -> engine.invokeFunction("nosuch"));
        assertThrows(NoSuchMethodException.class, () -> engine.invokeFunction("plain"));
        assertThrows(NoSuchMethodException.class, () -> engine.invokeMethod(engine.get("obj"), "nosuch"));
        assertThrows(ScriptException.class, () -> engine.invokeFunction("broken"));
        assertThrows(IllegalArgumentException.class, () -> engine.invokeMethod(null, "plus", 1));
        assertThrows(IllegalArgumentException.class, () -> engine.getInterface(String.class));
    }

    @Test
    void globalsImplementAnInterface() throws Exception {
        engine.eval(
                lines(fn("add", "a, b", "a + b"), fn("greet", "who", "\"hi \" + who"), fn("accepts", "n", "n > 3")));
        Calc calc = engine.getInterface(Calc.class);
        assertValue(5, calc.add(2, 3));
        assertValue("hi Ann", calc.greet("Ann"));
        Rule rule = engine.getInterface(Rule.class);
        assertTrue(rule.accepts(4) && !rule.accepts(3), "wrong boolean result");
    }

    @Test
    void anObjectImplementsAnInterface() throws Exception {
        engine.eval(counterObject());
        assertValue(15, engine.getInterface(engine.get("obj"), Plus.class).plus(5));
    }

    @Test
    void defaultMethodsRunUnlessTheScriptDefinesThem() throws Exception {
        engine.eval(lines(fn("add", "a, b", "a + b"), fn("origin", "", "\"script\"")));
        WithDefaults d = engine.getInterface(WithDefaults.class);
        assertValue(8, d.doubled(4));
        assertValue("script", d.origin());
    }

    @Test
    void anInterfaceHasObjectsMethods() throws Exception {
        // Containers log their beans and put them in maps.
        engine.eval(fn("greet", "who", "who"));
        Greeter g = engine.getInterface(Greeter.class);
        assertEquals(1, new HashSet<>(List.of(g, g)).size());
        assertNotEquals(g, new Object());
        assertContains("Greeter", g);
    }

    @Test
    void thereIsNoInterfaceIfAMethodIsMissing() throws Exception {
        engine.eval(lines(counterObject(), fn("add", "a, b", "a + b")));
        assertTrue(engine.getInterface(Calc.class) == null, "got a Calc without greet");
        assertTrue(engine.getInterface(engine.get("obj"), Greeter.class) == null, "got a Greeter without greet");
    }

    @Test
    void aBeanCanBeRedefinedInTheSameEngine() throws Exception {
        // The steps of a refreshable lang:std bean, loaded twice.
        for (String word : List.of("hi ", "bye ")) {
            Object result = engine.eval(lines(fn("greet", "who", "prefix() + who"), fn("prefix", "", quoted(word))));
            Greeter bean = result == null ? null : engine.getInterface(result, Greeter.class);
            if (bean == null) {
                bean = engine.getInterface(Greeter.class);
            }
            assertValue(word + "Ann", bean.greet("Ann"));
        }
    }

    @Test
    void aRuleCanGiveARealBoolean() throws Exception {
        assertEquals(true, engine.eval("Java.toBoolean(1 < 2)"));
    }

    @Test
    void aResultThatIsNoObjectCannotImplementAnInterface() {
        assertThrows(IllegalArgumentException.class, () -> engine.getInterface(5L, Greeter.class));
        assertThrows(IllegalArgumentException.class, () -> engine.getInterface(null, Greeter.class));
    }

    @Test
    void anInterfaceNeedNotBePublic() throws Exception {
        engine.eval(fn("half", "", "21"));
        assertEquals(42, engine.getInterface(Hidden.class).whole());
    }

    public interface Calc {
        int add(int a, int b);

        String greet(String who);
    }

    public interface Greeter {
        String greet(String who);
    }

    public interface Rule {
        boolean accepts(int n);
    }

    public interface WithDefaults {
        int add(int a, int b);

        default int doubled(int n) {
            return add(n, n);
        }

        default String origin() {
            return "java";
        }
    }

    interface Hidden {
        int half();

        default int whole() {
            return 2 * half();
        }
    }
}
