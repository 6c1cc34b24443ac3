package io.donguri.engine;

import io.donguri.interop.Embedding;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * An engine's first context. It acts like {@link javax.script.SimpleScriptContext}, but makes its streams on first use,
 * since their buffers would weigh ten times as much as the rest of an engine.
 */
final class DefaultContext implements ScriptContext {
    private static final List<Integer> SCOPES = List.of(ENGINE_SCOPE, GLOBAL_SCOPE);

    /** Of the engine that made it. Its limits hold for any other engine's code that runs here. */
    final Embedding embedding;

    private volatile Bindings engineScope;
    private volatile @Nullable Bindings globalScope;
    private volatile @Nullable Writer writer;
    private volatile @Nullable Writer errorWriter;
    private volatile @Nullable Reader reader;

    DefaultContext(Embedding embedding, Bindings engineScope) {
        this.embedding = embedding;
        this.engineScope = engineScope;
    }

    @Override
    public void setBindings(@Nullable Bindings bindings, int scope) {
        if (checked(scope) == ENGINE_SCOPE) {
            engineScope = Objects.requireNonNull(bindings, "the ENGINE_SCOPE bindings cannot be null");
        } else {
            globalScope = bindings;
        }
    }

    @Override
    public @Nullable Bindings getBindings(int scope) {
        return checked(scope) == ENGINE_SCOPE ? engineScope : globalScope;
    }

    @Override
    public void setAttribute(String name, @Nullable Object value, int scope) {
        Bindings bindings = bindingsFor(name, scope);
        if (bindings != null) {
            bindings.put(name, value);
        }
    }

    @Override
    public @Nullable Object getAttribute(String name, int scope) {
        Bindings bindings = bindingsFor(name, scope);
        return bindings == null ? null : bindings.get(name);
    }

    @Override
    public @Nullable Object removeAttribute(String name, int scope) {
        Bindings bindings = bindingsFor(name, scope);
        return bindings == null ? null : bindings.remove(name);
    }

    @Override
    public @Nullable Object getAttribute(String name) {
        int scope = getAttributesScope(name);
        return scope < 0 ? null : getAttribute(name, scope);
    }

    @Override
    public int getAttributesScope(String name) {
        for (int scope : SCOPES) {
            Bindings bindings = bindingsFor(name, scope);
            if (bindings != null && bindings.containsKey(name)) {
                return scope;
            }
        }
        return -1;
    }

    @Override
    public List<Integer> getScopes() {
        return SCOPES;
    }

    @Override
    public Writer getWriter() {
        Writer current = writer;
        if (current == null) {
            current = writerOn(System.out);
            writer = current;
        }
        return current;
    }

    @Override
    public Writer getErrorWriter() {
        Writer current = errorWriter;
        if (current == null) {
            current = writerOn(System.err);
            errorWriter = current;
        }
        return current;
    }

    @Override
    public Reader getReader() {
        Reader current = reader;
        if (current == null) {
            current = new InputStreamReader(System.in, Charset.defaultCharset());
            reader = current;
        }
        return current;
    }

    @Override
    public void setWriter(@Nullable Writer writer) {
        this.writer = writer != null ? writer : Writer.nullWriter();
    }

    @Override
    public void setErrorWriter(@Nullable Writer writer) {
        this.errorWriter = writer != null ? writer : Writer.nullWriter();
    }

    @Override
    public void setReader(@Nullable Reader reader) {
        this.reader = reader != null ? reader : Reader.nullReader();
    }

    @SuppressWarnings("DefaultCharset") // From Java 18 on, this constructor takes the stream's own charset.
    private static Writer writerOn(PrintStream stream) {
        return new PrintWriter(stream, true);
    }

    private @Nullable Bindings bindingsFor(String name, int scope) {
        RealmBindings.checkedName(name);
        return getBindings(scope);
    }

    private static int checked(int scope) {
        if (scope != ENGINE_SCOPE && scope != GLOBAL_SCOPE) {
            throw new IllegalArgumentException("there is no scope " + scope);
        }
        return scope;
    }
}
