package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeFunction;
import io.donguri.api.NativeMember;
import io.donguri.api.Options;
import io.donguri.api.ScriptValue;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.script.ScriptContext;
import org.junit.jupiter.api.Test;

/** What implements an interface, and which interface a function is taken for. */
public class InterfaceChoiceTest extends EachMode {
    public interface Labeller {
        String format(String text);
    }

    @SuppressWarnings("MemberName") // Named like a built-in of TJS2.
    public interface Maker {
        Object Date();
    }

    public interface Plugin {
        String title();

        default String format(String text) {
            return "[" + text + "]";
        }

        default String remove(String key) {
            return "default";
        }

        default String flush() {
            return "default";
        }
    }

    @NativeClass
    public static final class NativeLabeller {
        @NativeMember
        public String format(String text) {
            return "native " + text;
        }
    }

    public static final class Scheduler {
        public String plug(Plugin plugin) {
            return plugin.format("x") + plugin.remove("scores");
        }

        public String later(Runnable job, long ticks) {
            return "0";
        }

        public String later(Consumer<String> job, int ticks) {
            return "1";
        }

        public String later(BiConsumer<String, String> job, long ticks) {
            return "2";
        }

        public String map(Supplier<String> job) {
            return "0";
        }

        public String map(BiFunction<String, String, String> job) {
            return "2";
        }

        public String map(Object other) {
            return "object";
        }
    }

    public static final class Both implements Supplier<String>, Function<String, String> {
        @Override
        public String get() {
            return "none";
        }

        @Override
        public String apply(String argument) {
            return "one " + argument;
        }
    }

    @Test
    void aBuiltInImplementsNoMethod() throws Exception {
        engine.put("scheduler", new Scheduler());
        engine.eval(fn("title", "", quoted("demo")));
        ScriptValue root = (ScriptValue) engine.eval(root());
        assertNull(engine.getInterface(Labeller.class));
        assertNull(engine.getInterface(Maker.class));
        assertNull(engine.getInterface(root, Labeller.class));
        assertThrows(ClassCastException.class, () -> root.as(Labeller.class));
        for (Plugin plugin : List.of(engine.getInterface(Plugin.class), root.as(Plugin.class))) {
            assertEquals("[x]default", plugin.format("x") + plugin.remove("scores"));
        }
        assertEquals("[x]default", engine.eval("scheduler.plug(this)"));
        assertNotNull(engine.invokeFunction(either("format", "Date"), "x") + "");
    }

    @Test
    void norDoesOneThatIsDelegatedOrInherited() throws Exception {
        String title = fn("title", "", quoted("demo"));
        List<String> scripts = switch (lang) {
            case SQUIRREL ->
                List.of(
                        "return {" + title + "}.setdelegate(getroottable())",
                        "class A extends blob {" + title + "}; return A(0)");
            case SQUIRREL2 ->
                List.of(
                        "return delegate getroottable() : {" + title + "}",
                        "class A extends blob {" + title + "}; return A(0)");
            case TJS2 -> List.of("class A extends Array {" + title + "} new A()");
        };
        for (String script : scripts) {
            Plugin plugin = engine.getInterface(engine.eval(script), Plugin.class);
            assertEquals("[x]defaultdefault", plugin.format("x") + plugin.remove("scores") + plugin.flush());
        }
    }

    @Test
    void whatAScriptOrTheHostDefinesUnderThatNameDoes() throws Exception {
        engine.setBindings(
                bindings("format", (NativeFunction) call -> "host " + call.getString(0)), ScriptContext.GLOBAL_SCOPE);
        Labeller labeller = engine.getInterface(Labeller.class);
        assertEquals("host x", labeller.format("x"));
        engine.eval(fn("format", "text", quoted("script ") + " + text"));
        assertEquals("script x", labeller.format("x"));
        engine.put("made", new NativeLabeller());
        assertEquals(
                "native x",
                engine.getInterface(engine.eval("made"), Labeller.class).format("x"));
    }

    @Test
    void aFunctionGoesToTheInterfaceWithAsManyParameters() throws Exception {
        Map<String, Object> globals = Map.of("s", new Scheduler());
        assertGives(
                "012",
                "s.later(function() {}, 1) + s.later(function(a) {}, 1) + s.later(function(a, b) {}, 1)",
                Options.none(),
                globals);
        assertGives("02", "s.map(function() {}) + s.map(function(a, b) {})", Options.none(), globals);
        assertGives("2", either("s.map(function(a, b = 1) {})", "s.map(function(a) {})"), Options.none(), globals);
    }

    @Test
    void soDoesAFunctionOfAnotherLanguageOrOfJava() throws Exception {
        Object foreign = either(Lang.TJS2, Lang.SQUIRREL).newEngine().eval("return function(a, b) {};");
        Function<String, String> lambda = text -> text;
        assertGives(
                "21",
                "s.later(foreign, 1) + s.later(lambda, 1)",
                Options.none(),
                Map.of("s", new Scheduler(), "foreign", foreign, "lambda", lambda));
    }

    @Test
    void anObjectWithSeveralFunctionalInterfacesIsCalledByTheNumberOfArguments() throws Exception {
        assertGives(List.of("none", "one x"), "[both(), both(\"x\")]", Options.none(), Map.of("both", new Both()));
    }
}
