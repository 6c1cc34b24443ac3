package io.donguri.bench;

import java.nio.file.Path;

/**
 * @param engine the JSR-223 name; null for a native interpreter
 * @param path a class path, or the native executable
 */
record Contestant(String label, Syntax syntax, String engine, String path, boolean freezes) {
    private static final String PLAIN = "-plain";

    static Contestant ofNative(String label, Syntax syntax, String executable) {
        return new Contestant(label, syntax, null, executable, false);
    }

    static Contestant onJvm(String label, Path project) {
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
        return new Contestant(label + PLAIN, syntax, engine, path, false);
    }
}
