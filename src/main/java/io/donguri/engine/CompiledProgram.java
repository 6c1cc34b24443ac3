package io.donguri.engine;

import io.donguri.runtime.Program;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** It holds nothing of any run, so any number of threads may share it. */
final class CompiledProgram extends CompiledScript {
    private final DonguriEngine engine;
    private final Tasks.Execute task;

    CompiledProgram(DonguriEngine engine, Program program) {
        this.engine = engine;
        this.task = new Tasks.Execute(program);
    }

    @Override
    public @Nullable Object eval(ScriptContext context) throws ScriptException {
        return engine.runIn(context, task);
    }

    /** Overridden to avoid the heavy context that the superclass makes. */
    @Override
    public @Nullable Object eval(@Nullable Bindings bindings) throws ScriptException {
        return bindings == null ? eval() : engine.runIn(bindings, task);
    }

    @Override
    public ScriptEngine getEngine() {
        return engine;
    }
}
