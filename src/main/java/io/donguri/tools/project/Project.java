package io.donguri.tools.project;

import io.donguri.tools.ScriptFolders;
import io.donguri.tools.lint.LintSettings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a project file says. Its paths are absolute. */
public final class Project {
    public static final String FILE_NAME = "donguri.toml";

    /** An option, or the language, with the line that sets it. */
    public record Setting(String name, String value, int line) {}

    final Path root;
    final List<Setting> options = new ArrayList<>();
    final Map<PathPattern, Charset> encodings = new LinkedHashMap<>();
    final List<PathPattern> skipped = new ArrayList<>();
    final List<Path> stubs = new ArrayList<>();
    LintSettings lint = LintSettings.USUAL;

    @Nullable
    Setting language;

    Project(Path root) {
        this.root = root;
    }

    public Path root() {
        return root;
    }

    public Path file() {
        return root.resolve(FILE_NAME);
    }

    public @Nullable Setting language() {
        return language;
    }

    public List<Setting> options() {
        return options;
    }

    /** In the order in which they run. */
    public List<Path> stubs() {
        return stubs;
    }

    public LintSettings lint() {
        return lint;
    }

    public boolean hasEncodings() {
        return !encodings.isEmpty();
    }

    /** That of the longest pattern that covers the file. */
    public @Nullable Charset encodingOf(Path file) {
        return encodings.keySet().stream()
                .filter(pattern -> pattern.covers(file))
                .max(Comparator.comparingInt(pattern -> pattern.written().length()))
                .map(encodings::get)
                .orElse(null);
    }

    public boolean skips(Path file) {
        return skipped.stream().anyMatch(pattern -> pattern.covers(file));
    }

    /** Its stubs, and the scripts below its folder that it does not skip. Some may belong to a project within it. */
    public List<Path> scripts() throws IOException {
        Set<Path> scripts = new LinkedHashSet<>(stubs);
        scripts.addAll(ScriptFolders.below(root, ScriptFolders::isSourceName, this::skips));
        return List.copyOf(scripts);
    }
}
