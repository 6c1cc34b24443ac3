package io.donguri.tools.coverage;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Source;
import io.donguri.tools.Fingerprint;
import io.donguri.tools.ScriptFolders;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which files a report is about, and which counted text belongs to each. */
public final class Project {
    /** Reads and compiles a file as the engine that would run it does. */
    public interface Compiler {
        Source read(Path file) throws DonguriException;

        /** With the counter as its instrument, and without running anything. */
        void compile(Source source) throws DonguriException;
    }

    private final Counter counter;
    private final Compiler compiler;
    private final Map<Path, Source> files = new TreeMap<>();
    private final Map<Fingerprint, List<Path>> byText = new HashMap<>();
    private final SortedMap<String, FileCounts> counts = new TreeMap<>();

    private Project(Counter counter, Compiler compiler) {
        this.counter = counter;
        this.compiler = compiler;
    }

    /**
     * The counts of all that has run and of the included files, by name.
     *
     * @param excluded real paths of files and folders
     */
    public static List<FileCounts> counts(
            Counter counter, Compiler compiler, List<Path> included, List<Path> excluded) {
        Project project = new Project(counter, compiler);
        included.stream().map(ScriptFolders::real).distinct().forEach(project::read);
        project.compileThoseNeverLoaded();
        project.copiesByName()
                .forEach((name, copies) -> project.counts.put(name, new FileCounts(name, copies, counter)));
        return project.counts.values().stream()
                .filter(file -> excluded.stream()
                        .noneMatch(path -> (file.name + File.separator).startsWith(path + File.separator)))
                .toList();
    }

    private void read(Path file) {
        try {
            Source source = compiler.read(file);
            files.put(file, source);
            byText.computeIfAbsent(Fingerprint.of(source), unknown -> new ArrayList<>())
                    .add(file);
        } catch (DonguriException e) {
            noteFault(file, e);
        }
    }

    private void compileThoseNeverLoaded() {
        Set<String> loaded = copiesByName().keySet();
        files.forEach((file, source) -> {
            try {
                if (!loaded.contains(file.toString())) {
                    compiler.compile(source);
                }
            } catch (DonguriException e) {
                noteFault(file, e);
            }
        });
    }

    private void noteFault(Path file, DonguriException fault) {
        counts.put(file.toString(), new FileCounts(file.toString(), fault.getLineNumber(), fault.reason()));
    }

    /** Of a file that changed between two loads, only the later text counts: the lines of the other are gone. */
    private Map<String, List<CountedScript>> copiesByName() {
        Map<String, List<CountedScript>> copies = new HashMap<>();
        Map<String, Fingerprint> texts = new HashMap<>();
        for (CountedScript script : counter.scripts()) {
            Fingerprint text = Fingerprint.of(script.source);
            String name = nameOf(script, text);
            if (name != null) {
                if (!text.equals(texts.put(name, text))) {
                    copies.put(name, new ArrayList<>());
                }
                Objects.requireNonNull(copies.get(name)).add(script);
            }
        }
        return copies;
    }

    /** Null for a text that is no file. */
    private @Nullable String nameOf(CountedScript script, Fingerprint text) {
        Source source = script.source;
        if (script.file != null && files.containsKey(script.file)) {
            return script.file.toString();
        }
        // A build copies scripts to the class path, and a host may pass their text under any name or none.
        String name = script.file != null ? script.file.toString() : source.name();
        Comparator<String> likeness = Comparator.comparingInt(path -> ScriptFolders.commonTail(path, name));
        Optional<String> original = byText.getOrDefault(text, List.of()).stream()
                .map(Path::toString)
                .filter(path -> script.file == null || ScriptFolders.commonTail(path, name) > 0)
                .max(likeness);
        if (original.isPresent() && source.lineOffset() == 0) {
            return original.get();
        }
        return script.file != null || (!source.isGenerated() && !name.startsWith("<")) ? name : null;
    }
}
