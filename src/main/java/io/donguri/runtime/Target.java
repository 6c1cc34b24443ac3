package io.donguri.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values of the option {@code target}: Kirikiri, and each host's build of Squirrel. All those builds have 32-bit floats and byte strings. */
public enum Target {
    OPENTTD("2.2", "64"),
    PORTAL2("2.2", "32"),
    SIMUTRANS("3.2", "64"),
    TF2("3.2", "32"),
    L4D2("3.0", "32"),
    BATTLE_BROTHERS("3.0", "32"),
    IMP("3.0", "32"),
    KIRIKIRI("", "64");

    private final String version;
    private final String integers;

    Target(String version, String integers) {
        this.version = version;
        this.integers = integers;
    }

    public static @Nullable Target named(String word) {
        for (Target target : values()) {
            if (target.word().equals(word)) {
                return target;
            }
        }
        return null;
    }

    public static String wordsFor(String engine) {
        return Arrays.stream(values())
                .filter(target -> target.engine().equals(engine))
                .map(Target::word)
                .collect(Collectors.joining(", "));
    }

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The engines that an option with this value concerns. If it concerns all, just {@code any}. */
    public static List<String> enginesOf(String option, String value, String any) {
        Target target = option.equals("target") ? named(value) : null;
        List<String> squirrels = List.of("squirrel", "squirrel2");
        return switch (option) {
            case "integers", "floats", "strings", "tables", "syntax" -> squirrels;
            case "version" -> List.of("squirrel");
            case "target" ->
                target != null ? List.of(target.engine()) : value.equals("none") ? List.of(any) : squirrels;
            default -> List.of(any);
        };
    }

    public String engine() {
        return this == KIRIKIRI ? "tjs2" : version.equals("2.2") ? "squirrel2" : "squirrel";
    }

    /** The value that this target gives an option which is not set. */
    public String valueOf(String option, String otherwise) {
        return this == KIRIKIRI
                ? otherwise
                : switch (option) {
                    case "integers" -> integers;
                    case "floats" -> "32";
                    case "strings" -> "bytes";
                    case "tables" -> "hashed";
                    case "version" -> version.equals("2.2") ? otherwise : version;
                    case "syntax" -> "strict";
                    default -> otherwise;
                };
    }
}
