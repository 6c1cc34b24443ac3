package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.interop.Conversions;
import io.donguri.interop.Failure;
import io.donguri.interop.HostRealm;
import io.donguri.interop.InRealm;
import io.donguri.interop.Task;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.tools.reading.ScriptReader;
import io.donguri.tools.testing.Harness;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * One engine, driven from inside its realm. {@code javax.script} would do for most of this, but it cannot pass
 * {@code vargv}, and it shows the REPL TJS2's {@code void} as null.
 */
final class Session {
    final ScriptLanguage language;

    private final DonguriEngine engine;

    private final HostRealm realm;
    private List<String> arguments = List.of();

    Session(ScriptLanguage language, Options options) {
        this.language = language;
        try {
            engine = language.factory.getScriptEngine(options);

        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        realm = ((InRealm) Objects.requireNonNull(engine.getBindings(ScriptContext.ENGINE_SCOPE))).realm();
    }

    void connect(Reader in, Streams streams) {
        if (hasByteStrings()) {
            streams.passBytes();
        }
        ScriptContext context = engine.getContext();
        context.setReader(in);
        context.setWriter(streams.out());
        context.setErrorWriter(streams.err());
    }

    /** For output that Java reads as text. */
    void connect(Reader in, Writer out) {
        ScriptContext context = engine.getContext();
        context.setReader(in);
        context.setWriter(out);
        context.setErrorWriter(out);
    }

    Harness newHarness(Supplier<String> output) {
        return new Harness(realm, (frame, value) -> new ValuePrinter(frame, inspector()).print(value), output);
    }

    void close() {
        engine.close();
    }

    boolean hasByteStrings() {
        return realm.codeOptions().profile().byteStrings();
    }

    /** Puts the arguments where the language's own interpreter does. TJS2 has none, so it follows jrunscript. */
    void setArguments(List<String> values) throws DonguriException {
        if (language == ScriptLanguage.SQUIRREL) {
            arguments = values;
        } else {
            enter(new Arguments(language == ScriptLanguage.TJS2 ? "arguments" : "ARGS", values));
        }
    }

    /** Tells an attached editor that the run is over. Other engines are left to the end of the process. */
    void closeDebugPort() {
        if (realm.codeOptions().showsLocals()) {
            engine.close();
        }
    }

    Inspector inspector() {
        return realm.language.inspector();
    }

    ScriptReader reader() {
        return new ScriptReader(realm.language, realm.codeOptions());
    }

    Charset encodingOf(@Nullable Path file) {
        return realm.settings.encodings().of(file);
    }

    Source read(String name) throws DonguriException, IOException {
        Path file = Path.of(name);
        return decode(name, Files.readAllBytes(file), file).readFrom(file);
    }

    Source decode(String name, byte[] bytes, @Nullable Path file) throws DonguriException {
        try {
            return SourceLoader.load(name, bytes, encodingOf(file));
        } catch (ScriptError e) {
            throw Failure.of(e);
        }
    }

    /** Compiles a script, which changes nothing in the session. */
    void compile(Source source) throws DonguriException {
        enter(frame -> realm.language.compile(frame, source));
    }

    /** Runs a script, and gives the exit code that it asks for. */
    int run(Source source) throws DonguriException {
        return enter(new Execution(source));
    }

    /** Runs a script inside {@link #enter}, and gives the value of its last expression. */
    Object evaluate(Frame frame, Source source) {
        return realm.language.compile(frame, source).run(frame, realm.root);
    }

    <T extends @Nullable Object> T enter(Task<T> task) throws DonguriException {
        return realm.enter(task);
    }

    /** Not a lambda, since the first one costs a cold JVM tens of milliseconds. */
    private final class Execution implements Task<Integer> {
        private final Source source;

        Execution(Source source) {
            this.source = source;
        }

        @Override
        public Integer run(Frame frame) {
            return realm.language.runMain(frame, source, Conversions.toScript(realm, arguments.toArray()));
        }
    }

    /** Makes a global array of the command line's arguments. */
    private record Arguments(String name, List<String> values) implements Task<Object> {
        @Override
        public Object run(Frame frame) {
            HostRealm realm = HostRealm.of(frame);
            Object array = realm.embedding.guest.newArray(frame, Conversions.toScript(realm, values.toArray()));
            realm.leaveToCollector(array);
            realm.putGlobal(name, array);
            return array;
        }
    }
}
