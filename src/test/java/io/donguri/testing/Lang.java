package io.donguri.testing;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.DonguriEngineFactory;
import javax.script.ScriptEngineManager;

/** An engine under test. */
public enum Lang {
    SQUIRREL("squirrel", "nut"),
    SQUIRREL2("squirrel2", "nut2"),
    TJS2("tjs2", "tjs");

    public final String engineName;
    public final String extension;

    Lang(String engineName, String extension) {
        this.engineName = engineName;
        this.extension = extension;
    }

    /** As most hosts get one: by name, with a GLOBAL_SCOPE. */
    public DonguriEngine newEngine() {
        return (DonguriEngine) new ScriptEngineManager().getEngineByName(engineName);
    }

    public DonguriEngine newEngine(Options options) {
        return factory().getScriptEngine(options);
    }

    public DonguriEngineFactory factory() {
        return newEngine().getFactory();
    }
}
