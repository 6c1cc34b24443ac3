package io.donguri.safety.fuzz;

import io.donguri.testing.Lang;
import java.nio.charset.StandardCharsets;

/** A Jazzer target: compiles the input as TJS2, and runs it if it compiles. */
public final class Tjs2Target {
    private static final Probe TJS2 = new Probe(Lang.TJS2, Probe.TIGHT);

    private Tjs2Target() {}

    public static void fuzzerTestOneInput(byte[] input) {
        TJS2.run(new String(input, StandardCharsets.UTF_8));
    }
}
