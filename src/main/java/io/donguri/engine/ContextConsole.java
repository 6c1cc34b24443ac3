package io.donguri.engine;

import io.donguri.runtime.Console;
import java.io.Reader;
import java.io.Writer;
import javax.script.ScriptContext;

/** A context's streams, as they are at each use. One that the host set to null is empty. */
final class ContextConsole implements Console {
    final ScriptContext context;

    ContextConsole(ScriptContext context) {
        this.context = context;
    }

    @Override
    public Writer out() {
        Writer writer = context.getWriter();
        return writer != null ? writer : Writer.nullWriter();
    }

    @Override
    public Writer err() {
        Writer writer = context.getErrorWriter();
        return writer != null ? writer : Writer.nullWriter();
    }

    @Override
    public Reader in() {
        Reader reader = context.getReader();
        return reader != null ? reader : Reader.nullReader();
    }
}
