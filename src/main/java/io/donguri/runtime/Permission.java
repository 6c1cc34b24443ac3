package io.donguri.runtime;

import java.util.Locale;

/** The values of the {@code allow} option. */
public enum Permission {
    FILES,
    PROCESS,
    CLASSES;

    public String optionValue() {
        return name().toLowerCase(Locale.ROOT);
    }
}
