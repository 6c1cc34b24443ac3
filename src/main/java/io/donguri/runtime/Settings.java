package io.donguri.runtime;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An engine's options, checked and parsed. */
public record Settings(
        Set<Permission> allowed, @Nullable Path filesRoot, Charset encoding, Limits limits, CodeOptions code) {
    public static final Settings DEFAULT =
            new Settings(Set.of(), null, StandardCharsets.UTF_8, Limits.DEFAULT, CodeOptions.DEFAULT);

    /** Refuses {@code what}, the name of a built-in, unless the host allowed it. */
    public void require(Permission permission, String what) {
        if (!allowed.contains(permission)) {
            throw ScriptError.of(what + " is not allowed: it needs the option allow=" + permission.optionValue());
        }
    }
}
