package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.interop.Conversions;
import io.donguri.interop.Failure;
import io.donguri.interop.HostRealm;
import io.donguri.interop.Task;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.squirrel.SquirrelLanguage;
import io.donguri.squirrel.value.Root;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * One engine, driven from inside its realm. {@code javax.script} would do for most of this, but it cannot pass
 * {@code vargv}, and it shows the REPL TJS2's {@code void} as null.
 */
final class Session {
    final ScriptLanguage language;

    private final DonguriEngine engine;
    private final Object argumentArray;
    private final HostRealm realm;
    private List<String> arguments = List.of();

    Session(ScriptLanguage language, Options options) {
        this.language = language;
        try {
            engine = language.factory.getScriptEngine(options);
            argumentArray = Objects.requireNonNull(engine.eval("[]"));
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        } catch (DonguriException e) {
            throw new UsageException("no script can run with these options: " + e.reason());
        }
        realm = Objects.requireNonNull(Conversions.realmOf(argumentArray));
    }

    /** The command line trusts its scripts, unless an option or a system property says otherwise. */
    static Options allowingAll(Options options) {
        boolean isSet = options.get("allow").isPresent() || System.getProperty("donguri.allow") != null;
        return isSet ? options : options.with("allow", "all");
    }

    void connect(Reader in, Output out, Output err) {
        ScriptContext context = engine.getContext();
        context.setReader(in);
        context.setWriter(out);
        context.setErrorWriter(err);
    }

    /** Puts the arguments where the language's own interpreter does. TJS2 has none, so it follows jrunscript. */
    @SuppressWarnings("unchecked") // The view of an array is a list of objects.
    void setArguments(List<String> values) {
        if (language == ScriptLanguage.SQUIRREL) {
            arguments = values;
        } else {
            ((List<Object>) argumentArray).addAll(values);
            engine.put(language == ScriptLanguage.TJS2 ? "arguments" : "ARGS", argumentArray);
        }
    }

    Source decode(String name, byte[] bytes) throws DonguriException {
        try {
            return SourceLoader.load(name, bytes, realm.settings.encoding());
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
            if (language == ScriptLanguage.TJS2) {
                evaluate(frame, source);
                return ExitCode.OK;
            }
            SquirrelLanguage squirrel = (SquirrelLanguage) realm.language;
            Object[] values = arguments.toArray(new Object[0]);
            Object result = squirrel.call(frame, squirrel.load(frame, source), Root.of(frame), values);
            return result instanceof Long code ? code.intValue() : ExitCode.OK;
        }
    }
}
