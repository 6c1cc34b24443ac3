package io.donguri.engine;

import io.donguri.api.DonguriException;
import io.donguri.api.UncheckedScriptException;
import io.donguri.interop.Failure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import javax.script.Bindings;
import javax.script.ScriptEngine;
import org.jspecify.annotations.Nullable;

/** Gets a script's text and name from what the host passed. */
final class Sources {
    private static final String UNNAMED = "<eval>";

    private Sources() {}

    static Source of(String text, @Nullable Bindings engineScope, @Nullable Bindings globalScope)
            throws DonguriException {
        Objects.requireNonNull(text, "script");
        Object name = fileName(engineScope);
        if (name == null) {
            name = fileName(globalScope);
        }
        return new Source(name == null ? UNNAMED : name.toString(), text);
    }

    static String read(Reader reader) throws DonguriException {
        StringWriter text = new StringWriter();
        try {
            reader.transferTo(text);
        } catch (IOException e) {
            throw Failure.of(ScriptError.causedBy("cannot read the script: " + e, e));
        }
        return text.toString();
    }

    static Source load(Path file, Charset encoding) throws DonguriException {
        try {
            stopIfInterrupted();
            return SourceLoader.load(file.toString(), ZipGuard.read(file, Integer.MAX_VALUE), encoding)
                    .readFrom(file);
        } catch (IOException e) {
            stopIfInterrupted();
            throw Failure.of(ScriptError.causedBy("cannot read " + file + ": " + e, e));
        } catch (ScriptError e) {
            throw Failure.of(e);
        }
    }

    private static void stopIfInterrupted() throws DonguriException {
        if (Thread.currentThread().isInterrupted()) {
            throw Failure.of(ScriptError.interrupted());
        }
    }

    private static @Nullable Object fileName(@Nullable Bindings bindings) throws DonguriException {
        if (bindings instanceof RealmBindings own) {
            return own.fileName();
        }
        try {
            return bindings != null && bindings.containsKey(ScriptEngine.FILENAME)
                    ? bindings.get(ScriptEngine.FILENAME)
                    : null;
        } catch (UncheckedScriptException interruptedInWait) {
            throw interruptedInWait.getCause();
        }
    }
}
