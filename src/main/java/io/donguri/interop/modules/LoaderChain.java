package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first of several loaders that has the script. */
public record LoaderChain(List<ScriptLoader> loaders) implements ScriptLoader {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        for (ScriptLoader loader : loaders) {
            InputStream in = loader.open(name);
            if (in != null) {
                return in;
            }
        }
        return null;
    }

    @Override
    public @Nullable Object version(String name) throws IOException {
        List<Object> versions = new ArrayList<>();
        for (ScriptLoader loader : loaders) {
            Object version = loader.version(name);
            if (version == null) {
                return null;
            }
            versions.add(version);
        }
        return versions;
    }
}
