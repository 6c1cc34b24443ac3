package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** A script for one engine, frozen or not. */
record Case(Lang lang, String freeze, String script) {
    private static final int LONGEST_NAME = 160;

    /**
     * Reads one script from each line, after the letters of the engines that it is for: 3 and 2 for the Squirrels, T for
     * TJS2.
     */
    static List<Case> table(String lines) {
        return table(lines, "never", "always");
    }

    static List<Case> table(String lines, String... freezeModes) {
        List<Case> cases = new ArrayList<>();
        for (String line : lines.lines().toList()) {
            String[] parts = line.split(" +", 2);
            for (char letter : parts[0].toCharArray()) {
                for (String freeze : freezeModes) {
                    cases.add(new Case(List.of(Lang.values()).get("32T".indexOf(letter)), freeze, parts[1]));
                }
            }
        }
        return cases;
    }

    static Object onSmallStack(Callable<Object> work) throws Exception {
        FutureTask<Object> task = new FutureTask<>(work);
        Thread thread = new Thread(null, task, "1 MB of stack", 1 << 20);
        thread.setDaemon(true);
        thread.start();
        return task.get();
    }

    static void assertUsable(DonguriEngine engine) throws DonguriException {
        assertEquals(3L, engine.eval("function add(a, b) { return a + b; } return add(1, 2);"));
    }

    DonguriEngine engine(Options options) {
        DonguriEngine engine = lang.newEngine(options.with("freeze", freeze));
        engine.getContext().setWriter(Writer.nullWriter());
        return engine;
    }

    /** The script, made to return the text of the error that it catches. */
    String catching() {
        return "try { " + script + "\n} catch (e) { return " + (lang == Lang.TJS2 ? "e.message" : "e") + "; }\n"
                + "return \"no error\";";
    }

    /** Evaluates the script with default limits, and checks that the engine works afterwards. */
    Object eval() throws DonguriException {
        return eval(script);
    }

    Object eval(String text) throws DonguriException {
        DonguriEngine engine = engine(Options.none());
        Object result = engine.eval(text);
        assertUsable(engine);
        return result;
    }

    @Override
    public String toString() {
        return lang.engineName + " freeze=" + freeze + ": "
                + script.substring(0, Math.min(script.length(), LONGEST_NAME));
    }
}
