package io.donguri.squirrel.lifetime;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeFunction;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeRelease;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.ScriptException;

/** An engine with exact lifetimes. {@code Guard(log, name)} logs its name when it is released, and {@code note} its text. */
final class Fixture implements AutoCloseable {
    static final Options EXACT = Options.none().with("lifetimes", "exact");

    /** What the hooks write to. It is no list, so that a script is not tempted to look into it. */
    public static final class Log {
        private final List<String> entries = Collections.synchronizedList(new ArrayList<>());
    }

    @NativeClass
    public static class Guard {
        private final Log log;
        private final String name;

        @NativeMember
        public Guard(Log log, String name) {
            this.log = log;
            this.name = name;
        }

        @NativeMember
        public Guard(Guard other) {
            this(other.log, other.name + "'");
        }

        @NativeMember
        public Guard self() {
            return this;
        }

        @NativeMember
        public String name() {
            return name;
        }

        @NativeMember
        public int meet(List<Guard> others) {
            return others.size();
        }

        @NativeMember
        public int meet(Guard other) {
            return 1;
        }

        @NativeRelease
        public void release() {
            log.entries.add("~" + name);
            if (name.equals("bad")) {
                throw new IllegalStateException("as the test wants");
            }
        }
    }

    final DonguriEngine engine;
    private final Log log = new Log();

    Fixture() {
        this("squirrel", EXACT);
    }

    Fixture(String language, Options options) {
        engine = (language.equals("squirrel") ? new SquirrelEngineFactory() : new Squirrel2EngineFactory())
                .getScriptEngine(options);
        furnish(engine.getBindings(ScriptContext.ENGINE_SCOPE));
    }

    /** Also defines {@code G(name)}, for short. */
    void furnish(Bindings bindings) {
        bindings.put("Guard", Guard.class);
        bindings.put("log", log);
        bindings.put("note", (NativeFunction) call -> {
            log.entries.add(call.getString(0));
            return null;
        });
        try {
            engine.eval("function G(name) { return ::Guard(::log, name) }", bindings);
        } catch (ScriptException e) {
            throw new AssertionError(e);
        }
    }

    /** What was logged since the last time. */
    String take() {
        String text = String.join(" ", log.entries);
        log.entries.clear();
        return text;
    }

    boolean hasLogged(String entry) {
        return log.entries.contains(entry);
    }

    @Override
    public void close() {
        engine.close();
    }
}
