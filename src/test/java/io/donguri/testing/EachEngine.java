package io.donguri.testing;

import io.donguri.api.DonguriException;
import io.donguri.engine.DonguriEngine;
import java.io.StringWriter;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test of a subclass on a fresh engine of each language, and writes the snippets in which they differ. */
@ParameterizedClass
@EnumSource(Lang.class)
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class EachEngine {
    @Parameter
    protected Lang lang;

    protected DonguriEngine engine;

    @BeforeEach
    protected final void makeEngine() {
        engine = lang.newEngine();
    }

    protected final <T> T either(T squirrel, T tjs2) {
        return lang == Lang.TJS2 ? tjs2 : squirrel;
    }

    /** Defines a global. */
    protected final String define(String name, String value) {
        return either(name + " <- " + value + ";", "var " + name + " = " + value + ";");
    }

    protected final String local(String name, String value) {
        return either("local ", "var ") + name + " = " + value + ";";
    }

    /** Prints text, to which TJS2 adds a line break. */
    protected final String print(String text) {
        return either("print", "Debug.message") + "(" + quoted(text) + ");";
    }

    protected final String raise(String message) {
        return either("throw " + quoted(message) + ";", "throw new Exception(" + quoted(message) + ");");
    }

    /** The text of the error that a {@code catch (e)} caught. */
    protected final String caughtText() {
        return either("e", "e.message");
    }

    protected final String repeat(int times, String body) {
        return "for (" + local("i", "0") + " i < " + times + "; i++) { " + body + " }";
    }

    /** A table or dictionary of names and values that alternate. */
    protected final String table(String... namesAndValues) {
        StringBuilder members = new StringBuilder();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.append(i == 0 ? "" : ", ");
            members.append(either(namesAndValues[i] + " = ", quoted(namesAndValues[i]) + " => "));
            members.append(namesAndValues[i + 1]);
        }
        return either("({ " + members + " })", "%[" + members + "]");
    }

    protected final String root() {
        return either("getroottable()", "global");
    }

    protected final String isNull(String value) {
        return either(value + " == null", value + " === null || " + value + " === void");
    }

    protected final String construct(String call) {
        return either("", "new ") + call;
    }

    /** Defines the global {@code obj}, whose method {@code plus(n)} gives 10 + n. */
    protected final String counterObject() {
        return lines(
                "class Counter { " + either("", "var ") + "start = 10; function plus(n) { return start + n; } }",
                define("obj", construct("Counter()")));
    }

    /** Evaluates a script that must fail. */
    protected final DonguriException failureOf(String script) {
        return Assertions.assertThrows(DonguriException.class, () -> engine.eval(script), script);
    }

    /** The text that a script catches when the statement fails; null if it does not. */
    protected final Object caughtFrom(String statement) throws DonguriException {
        return engine.eval("try { " + statement + "; } catch (e) { return " + caughtText() + "; } return null;");
    }

    /** Declares a function that returns one expression. */
    protected static String fn(String name, String parameters, String result) {
        return function(name, parameters, "return " + result + ";");
    }

    protected static String function(String name, String parameters, String body) {
        return "function " + name + "(" + parameters + ") { " + body + " }";
    }

    protected static String lambda(String parameters, String result) {
        return "function(" + parameters + ") { return " + result + "; }";
    }

    protected static String quoted(String text) {
        return '"' + text + '"';
    }

    protected static String lines(String... lines) {
        return String.join("\n", lines);
    }

    protected static Bindings bindings(Object... namesAndValues) {
        Bindings bindings = new SimpleBindings();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            bindings.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return bindings;
    }

    protected static StringWriter capture(ScriptContext context) {
        StringWriter out = new StringWriter();
        context.setWriter(out);
        return out;
    }

    protected static void assertContains(String part, Object text) {
        Assertions.assertTrue(String.valueOf(text).contains(part), () -> "expected '" + part + "' in: " + text);
    }
}
