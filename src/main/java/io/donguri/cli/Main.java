package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.engine.Tjs2EngineFactory;
import java.nio.file.Path;

/** Runs a script file. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws DonguriException {
        (arguments[0].endsWith(".tjs") ? new Tjs2EngineFactory() : new SquirrelEngineFactory())
                .getScriptEngine(Options.none().with("allow", "all"))
                .evalFile(Path.of(arguments[0]));
    }
}
