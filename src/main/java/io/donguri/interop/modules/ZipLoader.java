package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The scripts in a zip or a jar. It is open only while one is read, so it can be replaced at any time. */
public record ZipLoader(Path zip) implements ScriptLoader {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        ZipFile archive = new ZipFile(zip.toFile());
        boolean isHandedOn = false;
        try {
            ZipEntry entry = archive.getEntry(name);
            InputStream in = entry == null || entry.isDirectory() ? null : archive.getInputStream(entry);
            isHandedOn = in != null;
            return in == null
                    ? null
                    : new FilterInputStream(in) {
                        @Override
                        public void close() throws IOException {
                            archive.close();
                        }
                    };
        } finally {
            if (!isHandedOn) {
                archive.close();
            }
        }
    }

    @Override
    public @Nullable Object version(String name) throws IOException {
        return FolderLoader.versionOf(zip.toRealPath());
    }
}
