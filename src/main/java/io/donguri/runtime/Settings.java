package io.donguri.runtime;

import io.donguri.api.ScriptLoader;
import io.donguri.api.Usage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An engine's options, checked and parsed.
 *
 * @param ownDirectory for scripts that a tool runs inside its own process: their working directory. The process's
 *     standard input is then the tool's
 */
public record Settings(
        Set<Permission> allowed,
        @Nullable Path filesRoot,
        @Nullable Path ownDirectory,
        Encodings encodings,
        boolean exactDecimals,
        Limits limits,
        CodeOptions code,
        @Nullable ScriptLoader loader,
        @Nullable Consumer<Usage> usageListener) {
    public static final Settings DEFAULT = new Settings(
            Set.of(),
            null,
            null,
            new Encodings(StandardCharsets.UTF_8, null),
            false,
            Limits.DEFAULT,
            CodeOptions.DEFAULT,
            null,
            null);

    /** These settings, but with no limit higher and nothing allowed beyond what the others have. */
    public Settings within(Settings other) {
        Set<Permission> both = new HashSet<>(allowed);
        both.retainAll(other.allowed);
        Path root = filesRoot;
        if (root == null || (other.filesRoot != null && liesIn(other.filesRoot, root))) {
            root = other.filesRoot;
        } else if (other.filesRoot != null && !liesIn(root, other.filesRoot)) {
            both.remove(Permission.FILES);
        }
        Limits lower = limits.within(other.limits);
        return new Settings(
                Set.copyOf(both),
                root,
                ownDirectory,
                encodings,
                exactDecimals,
                lower,
                code.within(lower),
                Objects.equals(loader, other.loader) ? loader : null,
                usageListener);
    }

    /** That of a file for which no other is set. */
    public Charset encoding() {
        return encodings.usual();
    }

    public Settings withCode(CodeOptions other) {
        return new Settings(
                allowed, filesRoot, ownDirectory, encodings, exactDecimals, limits, other, loader, usageListener);
    }

    public Settings inDirectory(Path directory) {
        return new Settings(
                allowed, filesRoot, directory, encodings, exactDecimals, limits, code, loader, usageListener);
    }

    private static boolean liesIn(Path inner, Path outer) {
        try {
            return inner.toRealPath().startsWith(outer.toRealPath());
        } catch (IOException gone) {
            return false;
        }
    }

    /** Refuses {@code what}, the name of a built-in, unless the host allowed it. */
    public void require(Permission permission, String what) {
        if (!allowed.contains(permission)) {
            throw ScriptError.of(what + " is not allowed: it needs the option allow=" + permission.optionValue());
        }
    }
}
