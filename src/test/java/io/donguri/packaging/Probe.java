package io.donguri.packaging;

import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

/** A host that knows only {@code javax.script}. Its scripts need the parsers, freezing and the regular expression tables. */
public final class Probe {
    private Probe() {}

    public static void main(String[] arguments) throws ScriptException {
        String squirrel =
                "local sum = 0; for (local i = 1; i <= 100; i++) sum += i; return JSON.parse(JSON.stringify({ a = [sum, 0.5] }, null, 1)).a[0]";
        String tjs2 =
                "var sum = 0; for (var i = 1; i <= 100; i++) sum += i; return /\\w+/i.match('!é' + sum)[0].length;";
        ScriptEngineManager manager = new ScriptEngineManager();
        for (String name : new String[] {"squirrel", "squirrel2", "tjs2"}) {
            ScriptEngine engine = manager.getEngineByName(name);
            System.out.println("result " + name + " " + engine.eval(name.equals("tjs2") ? tjs2 : squirrel));
        }
        System.out.println("module "
                + manager.getEngineByName("tjs2").getClass().getModule().getName());
    }
}
