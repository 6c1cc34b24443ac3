package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngineFactory;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.engine.Tjs2EngineFactory;
import io.donguri.runtime.Target;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The values of {@code --lang}. */
enum ScriptLanguage {
    SQUIRREL(new SquirrelEngineFactory()),
    SQUIRREL2(new Squirrel2EngineFactory()),
    TJS2(new Tjs2EngineFactory());

    @SuppressWarnings("ImmutableEnumChecker") // A factory has no state.
    final DonguriEngineFactory factory;

    ScriptLanguage(DonguriEngineFactory factory) {
        this.factory = factory;
    }

    /** The language that a file's extension stands for, in any case of letters. */
    static @Nullable ScriptLanguage ofFile(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (ScriptLanguage language : values()) {
            if (lowerCase.endsWith("." + language.factory.getExtensions().get(0))) {
                return language;
            }
        }
        return null;
    }

    /** The language of a file. A target says which Squirrel a .nut file is for. */
    static @Nullable ScriptLanguage ofFile(String name, Options options) {
        ScriptLanguage language = ofFile(name);
        return language == SQUIRREL ? squirrelFor(options) : language;
    }

    /** The Squirrel that the option or the system property {@code target} is for. */
    static ScriptLanguage squirrelFor(Options options) {
        Object word = options.get("target").orElse(System.getProperty("donguri.target", ""));
        Target target = Target.named(word.toString().strip());
        return target != null && target.engine().equals(SQUIRREL2.toString()) ? SQUIRREL2 : SQUIRREL;
    }

    /** The language of a file that the user named. */
    static ScriptLanguage ofNamedFile(String name, @Nullable ScriptLanguage chosen, Options options) {
        ScriptLanguage language = chosen != null ? chosen : ofFile(name, options);
        if (language == null && ScriptFiles.isBytecode(Path.of(name))) {
            return SQUIRREL; // Any engine refuses it as bytecode, so asking for --lang would mislead.
        }

        if (language == null) {
            throw new UsageException("cannot tell the language of " + name
                    + ": its name does not end in .nut, .nut2 or .tjs, so give --lang");
        }
        return language;
    }

    /** Whether the file's extension fits this language. Scripts for Squirrel 2.2 mostly end in .nut too. */
    boolean accepts(String fileName) {
        ScriptLanguage named = ofFile(fileName);
        return named != null && (named == TJS2) == (this == TJS2);
    }

    @Override
    public String toString() {
        return factory.getNames().get(0);
    }
}
