package io.donguri.cli;

import io.donguri.engine.DonguriEngineFactory;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.engine.Tjs2EngineFactory;
import io.donguri.runtime.Target;
import io.donguri.tools.ScriptFolders;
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

    static @Nullable ScriptLanguage named(String name) {
        for (ScriptLanguage language : values()) {
            if (language.toString().equalsIgnoreCase(name)) {
                return language;
            }
        }
        return null;
    }

    /** The language of a value of the option {@code target}. */
    static @Nullable ScriptLanguage ofTarget(String word) {
        Target target = Target.named(word.strip());
        return target == null ? null : named(target.engine());
    }

    /** Whether the file's extension fits this language. Scripts for Squirrel 2.2 mostly end in .nut too. */
    boolean accepts(String fileName) {
        ScriptLanguage named = ofFile(fileName);
        return named != null && (named == TJS2) == (this == TJS2);
    }

    /** As {@link #accepts}, and for TJS2 scenarios too, which can be checked but not run. */
    boolean reads(String fileName) {
        return accepts(fileName) || (this == TJS2 && ScriptFolders.isScenarioName(fileName));
    }

    @Override
    public String toString() {
        return factory.getNames().get(0);
    }
}
