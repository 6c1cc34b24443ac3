package io.donguri.safety.fuzz;

import io.donguri.testing.Lang;
import java.nio.charset.StandardCharsets;

/** A Jazzer target: compiles the input in both dialects of Squirrel, and runs it if it compiles. */
public final class SquirrelTarget {
    private static final Probe V3 = new Probe(Lang.SQUIRREL, Probe.TIGHT);
    private static final Probe V2 = new Probe(Lang.SQUIRREL2, Probe.TIGHT);

    private SquirrelTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        V3.run(text);
        V2.run(text);
    }
}
