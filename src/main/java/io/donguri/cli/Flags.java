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
        return valueOf(options, option) != null;
    }

    /** As an engine would see it: from the options, or else from the system property. */
    static @Nullable Object valueOf(Options options, String option) {
        return options.get(option).orElse(System.getProperty("donguri." + option));
    }

    /** Gives the option this value, unless it has one. */
    static Options orElse(Options options, String option, Object value) {
        return valueOf(options, option) != null ? options : options.with(option, value);
    }

    /** For an engine that runs nothing, so that no system property makes it open a port or write a report. */
    static Options withoutTools(Options options) {
        return options.with("debug", "none").with("coverage", "none").with("profile", "none");
    }
}
