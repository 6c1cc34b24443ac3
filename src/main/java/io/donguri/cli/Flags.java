package io.donguri.cli;

import io.donguri.api.Options;
import org.jspecify.annotations.Nullable;

/**
 * What the command line, or an editor's launch, says about engines.
 *
 * @param language the value of {@code --lang}
 */
record Flags(@Nullable ScriptLanguage language, Options options, boolean isSandboxed) {
    /** Whether a flag or a system property sets the option, which then wins over a project file. */
    boolean sets(String option) {
        return options.get(option).isPresent() || System.getProperty("donguri." + option) != null;
    }
}
