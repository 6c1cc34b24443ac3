package io.donguri.bench;

import java.nio.file.Path;
import java.util.List;

/**
 * @param engine the JSR-223 name; null for a native interpreter
 * @param path a class path, or the native executable
 * @param options Donguri's, each as {@code name=value}
 */
record Contestant(String label, Syntax syntax, String engine, String path, boolean freezes, List<String> options) {
    private static final String PLAIN = "-plain";

    Contestant(String label, Syntax syntax, String engine, String path, boolean freezes) {
        this(label, syntax, engine, path, freezes, List.of());
    }

    static Contestant ofNative(String label, Syntax syntax, String executable) {
        return new Contestant(label, syntax, null, executable, false);
    }

    /** The label is an engine's, and for Donguri any options after colons: {@code squirrel:integers=32}. */
    static Contestant onJvm(String label, Path project) {
        List<String> parts = List.of(label.split(":", -1));
        Contestant usual = named(parts.get(0), project);
        List<String> options = parts.subList(1, parts.size());
        for (String option : options) {
            if (!usual.speaksOurLanguage() || !option.matches("[a-z.]+=.+")) {
                throw new IllegalArgumentException("not an option of " + usual.label + ": " + option);
            }
        }
        return new Contestant(label, usual.syntax, usual.engine, usual.path, usual.freezes, options);
    }

    private static Contestant named(String label, Path project) {
        String peer = project.resolve("target/peers").resolve(label) + "/*";
        String ours = project.resolve("target/donguri-all.jar").toString();
        return switch (label) {
            case "nashorn", "rhino" -> new Contestant(label, Syntax.JAVASCRIPT, label, peer, false);
            case "graaljs" -> new Contestant(label, Syntax.JAVASCRIPT, "graal.js", peer, false);
            case "luaj" -> new Contestant(label, Syntax.LUA, label, peer, false);
            case "squirrel", "squirrel" + PLAIN ->
                new Contestant(label, Syntax.SQUIRREL, "squirrel", ours, !label.endsWith(PLAIN));
            case "tjs2", "tjs2" + PLAIN -> new Contestant(label, Syntax.TJS2, "tjs2", ours, !label.endsWith(PLAIN));
            default -> throw new IllegalArgumentException("unknown engine: " + label);
        };
    }

    boolean isJvm() {
        return engine != null;
    }

    /** Whether it is Donguri or one of the two references. */
    boolean speaksOurLanguage() {
        return syntax == Syntax.SQUIRREL || syntax == Syntax.TJS2;
    }

    Contestant withoutFreezing() {
        return new Contestant(label + PLAIN, syntax, engine, path, false, options);
    }
}
