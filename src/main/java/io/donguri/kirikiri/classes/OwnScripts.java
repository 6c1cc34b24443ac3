package io.donguri.kirikiri.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The parts of the host that are written in TJS2, and its table of constants. */
public final class OwnScripts {
    private OwnScripts() {}

    public static Source named(String name) {
        try (InputStream in = OwnScripts.class.getResourceAsStream("/io/donguri/kirikiri/" + name)) {
            return Source.generated(
                    "<" + name + ">",
                    new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8),
                    0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
