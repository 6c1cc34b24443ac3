package io.donguri.engine;

import io.donguri.api.Options;
import io.donguri.interop.ClassLookup;
import io.donguri.interop.Embedding;
import io.donguri.interop.Guest;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Settings;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;

/**
 * What the three factories have in common. Hosts make every factory that they find, so a factory does no work and loads
 * nothing of its language until it is asked for an engine.
 */
public abstract sealed class DonguriEngineFactory implements ScriptEngineFactory
        permits SquirrelEngineFactory, Squirrel2EngineFactory, Tjs2EngineFactory {
    private static final String VERSION = "0.1.0";

    private final String languageName;
    private final String languageVersion;
    private final List<String> names;
    private final String extension;
    private final String printFunction;

    DonguriEngineFactory(
            String languageName, String languageVersion, List<String> names, String extension, String printFunction) {
        this.languageName = languageName;
        this.languageVersion = languageVersion;
        this.names = names;
        this.extension = extension;
        this.printFunction = printFunction;
    }

    abstract Guest guest(Profile profile);

    /** What comes before four hexadecimal digits in a string literal. */
    String escape() {
        return "\\x";
    }

    /**
     * Makes an engine whose options come from the system properties. If one of those is bad, the engine's first
     * {@code eval} says so, because {@link javax.script.ScriptEngineManager} would swallow an exception from here.
     */
    @Override
    public final DonguriEngine getScriptEngine() {
        try {
            return getScriptEngine(Options.none());
        } catch (IllegalArgumentException e) {
            return new DonguriEngine(
                    this, new Embedding(guest(Profile.DEFAULT), Settings.DEFAULT, null, null), e.getMessage());
        }
    }

    /**
     * Makes an engine.
     *
     * @param options those that it does not set come from the system properties
     * @return a new engine
     * @throws IllegalArgumentException if an option has a bad value, or does not concern this language
     */
    public final DonguriEngine getScriptEngine(Options options) {
        Settings settings = OptionReader.read(options, this);
        ClassLookup classes = settings.allowed().isEmpty()
                ? null
                : new ClassLookup(options.classLoader().orElse(null));
        return new DonguriEngine(
                this,
                new Embedding(
                        guest(settings.code().profile()),
                        settings,
                        options.memberFilter().orElse(null),
                        classes),
                null);
    }

    @Override
    public final String getEngineName() {
        return "Donguri " + languageName;
    }

    @Override
    public final String getEngineVersion() {
        return VERSION;
    }

    @Override
    public final List<String> getExtensions() {
        return List.of(extension);
    }

    @Override
    public final List<String> getMimeTypes() {
        return List.of("application/x-" + names.get(0), "text/x-" + names.get(0));
    }

    @Override
    public final List<String> getNames() {
        return names;
    }

    @Override
    public final String getLanguageName() {
        return languageName;
    }

    @Override
    public final String getLanguageVersion() {
        return languageVersion;
    }

    /** {@code THREADING} is {@code MULTITHREADED}: threads may share an engine, and see each other's globals. */
    @Override
    public final @Nullable Object getParameter(String key) {
        return switch (Objects.requireNonNull(key, "key")) {
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> VERSION;
            case ScriptEngine.LANGUAGE -> languageName;
            case ScriptEngine.LANGUAGE_VERSION -> languageVersion;
            case ScriptEngine.NAME -> names.get(0);
            case "THREADING" -> "MULTITHREADED";
            default -> null;
        };
    }

    /** A method whose name cannot follow a dot is named in brackets. */
    @Override
    public final String getMethodCallSyntax(String object, String method, String... arguments) {
        Objects.requireNonNull(object, "object");
        boolean isName = Pattern.matches("[A-Za-z_]\\w*", method)
                && guest(Profile.DEFAULT).mayFollowDot(method);
        String member = isName ? "." + method : "[" + quoted(method) + "]";
        return object + member + "(" + String.join(", ", List.of(arguments)) + ")";
    }

    /** The text is quoted and escaped, so it is printed as it is. */
    @Override
    public final String getOutputStatement(@Nullable String text) {
        return printFunction + "(" + quoted(String.valueOf(text)) + ")";
    }

    private String quoted(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\' -> literal.append('\\').append(c);
                case '\n' -> literal.append("\\n");
                case '\r' -> literal.append("\\r");
                case '\0', '\uFFFF' -> literal.append(escape()).append(c == 0 ? "0000" : "ffff");
                default -> literal.append(c);
            }
        }
        return literal.append('"').toString();
    }

    @Override
    public final String getProgram(String... statements) {
        StringBuilder program = new StringBuilder();
        for (String statement : List.of(statements)) {
            program.append(statement).append(";\n");
        }
        return program.toString();
    }
}
