package io.donguri.tools.debug;

import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.tools.Fingerprint;
import io.donguri.tools.ScriptFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the editor's file for a script. The editor may be on another machine, so its paths are text here, and may name
 * no file. A script that cannot be matched is shown as the text that runs, never as a file with other lines.
 */
public final class SourceMap {
    private static final int LARGEST_FILE = 16 << 20;
    private static final int MOST_FILES = 20_000;
    private static final Pattern SCHEME = Pattern.compile("^(classpath\\*?:/*|\\./)");
    private static final Pattern ABSOLUTE = Pattern.compile("^([A-Za-z]:)?/.*");

    /**
     * What the editor said about its files.
     *
     * @param isLaunch whether the editor named the scripts itself, so that each file is the one that it means
     * @param root the editor's folder
     * @param prefixes from the start of a host's name or path to the editor's folder that stands for it
     */
    public record Settings(boolean isLaunch, @Nullable String root, Map<String, String> prefixes) {}

    private final Settings settings;
    private final Set<Charset> encodings;

    /** The files that have had breakpoints: the editor's spelling by {@link #keyOf}. */
    private final Map<String, String> named = new LinkedHashMap<>();

    private final Map<String, Set<Fingerprint>> texts = new HashMap<>();
    private final Map<Source, Document> found = new WeakHashMap<>();
    private final Map<List<String>, Document> byText = new HashMap<>();
    private final List<String> referenced = new ArrayList<>();
    private @Nullable List<String> belowRoot;
    private boolean isEditorElsewhere;

    SourceMap(Settings settings, Set<Charset> encodings) {
        this.settings = settings;
        this.encodings = encodings;
        this.isEditorElsewhere = settings.root != null && onDisk(settings.root) == null;
    }

    /** Notes a file of the editor's, which may have changed since it was last named. */
    synchronized Document name(String path) {
        named.put(keyOf(path), path);
        texts.remove(path);
        found.clear();
        isEditorElsewhere |= onDisk(path) == null;
        return fileNamed(path);
    }

    /** Null if no text has that number. */
    public synchronized @Nullable String textOf(int reference) {
        return reference >= 1 && reference <= referenced.size() ? referenced.get(reference - 1) : null;
    }

    /** Gives a number to a text that has no file. */
    synchronized Document documentOf(Source source, @Nullable ClassLoader loader) {
        Document document = existingDocumentOf(source, loader);
        if (document == null) {
            referenced.add(source.text());
            document = new Document(source.name(), null, referenced.size());
            byText.put(List.of(source.name(), source.text()), document);
        }
        return document;
    }

    /** Null for a text that the editor has not been told of. */
    synchronized @Nullable Document existingDocumentOf(Source source, @Nullable ClassLoader loader) {
        Document document = found.get(source);
        if (document == null) {
            String path = pathOf(source, loader);
            document = path != null ? fileNamed(path) : byText.get(List.of(source.name(), source.text()));
        }
        if (document != null) {
            found.put(source, document);
        }
        return document;
    }

    private static Document fileNamed(String path) {
        return new Document(lastPart(path), path, 0);
    }

    private @Nullable String pathOf(Source source, @Nullable ClassLoader loader) {
        if (source.isGenerated() && !lastPart(source.name()).contains(".")) {
            return null;
        }
        Path read = source.file();
        String file = read == null ? null : read.toAbsolutePath().normalize().toString();
        String mapped = mapped(source.name());
        mapped = mapped == null && file != null ? mapped(file) : mapped;
        if (mapped != null) {
            return named.getOrDefault(keyOf(mapped), mapped);
        }
        if (file != null && (settings.isLaunch || named.containsKey(keyOf(file)))) {
            return named.getOrDefault(keyOf(file), file);
        }
        String original = originalOf(source, file != null ? file : source.name(), loader);
        return original != null || isEditorElsewhere ? original : file;
    }

    private @Nullable String mapped(String name) {
        String slashed = slashed(name);
        return settings.prefixes.entrySet().stream()
                .filter(prefix -> slashed.startsWith(slashed(prefix.getKey())))
                .max(Comparator.comparingInt(prefix -> prefix.getKey().length()))
                .map(prefix -> {
                    String rest = slashed.substring(prefix.getKey().length()).replaceFirst("^/", "");
                    String folder = prefix.getValue().replaceFirst("[/\\\\]$", "");
                    String path = rest.isEmpty() ? folder : folder + "/" + rest;
                    return folder.contains("\\") ? path.replace('/', '\\') : path;
                })
                .orElse(null);
    }

    /** Of the editor's files: one with the same text, or else one that the name stands for. */
    private @Nullable String originalOf(Source source, String name, @Nullable ClassLoader loader) {
        Fingerprint text = Fingerprint.of(source);
        String relative = SCHEME.matcher(slashed(name)).replaceFirst("");
        Comparator<String> likeness = Comparator.comparingInt(path -> ScriptFolders.commonTail(path, relative));
        List<String> files =
                Stream.concat(named.values().stream(), belowRoot().stream()).toList();
        return files.stream()
                .filter(path ->
                        source.lineOffset() == 0 && textsOf(path, loader).contains(text))
                .max(likeness)
                .or(() -> files.stream()
                        .filter(path -> !ABSOLUTE.matcher(relative).matches()
                                && slashed(path).endsWith("/" + relative))
                        .filter(path -> mayHold(textsOf(path, loader), source, text))
                        .findFirst())
                .map(path -> named.getOrDefault(keyOf(path), path))
                .orElse(null);
    }

    /** A build may have filled in a script's placeholders, and a piece of a scenario has only its first line to go by. */
    private static boolean mayHold(Set<Fingerprint> file, Source source, Fingerprint text) {
        return file.isEmpty()
                || source.lineOffset() > 0
                || (!source.isGenerated() && file.iterator().next().lines() == text.lines());
    }

    private List<String> belowRoot() {
        List<String> files = belowRoot;
        if (files == null) {
            Path root = settings.root == null ? null : onDisk(settings.root);
            try {
                files = root == null
                        ? List.of()
                        : ScriptFolders.below(root, ScriptFolders::isScriptName).stream()
                                .limit(MOST_FILES)
                                .map(Path::toString)
                                .toList();
            } catch (IOException unreadable) {
                files = List.of();
            }
            belowRoot = files;
        }
        return files;
    }

    /** In each encoding that an engine has; none if the file cannot be read here. */
    private Set<Fingerprint> textsOf(String path, @Nullable ClassLoader loader) {
        Set<Fingerprint> known = texts.get(path);
        if (known == null) {
            known = new HashSet<>();
            try (InputStream in = open(path, loader)) {
                byte[] bytes = in.readNBytes(LARGEST_FILE);
                for (Charset encoding : encodings) {
                    known.add(Fingerprint.of(SourceLoader.load(path, bytes, encoding)));
                }
                texts.put(path, known);
            } catch (IOException | ScriptError unreadable) {
                return Set.of();
            }
        }
        return known;
    }

    /** A file on another machine is taken to be the resource that is named like the most of its path. */
    private static InputStream open(String path, @Nullable ClassLoader loader) throws IOException {
        Path file = onDisk(path);
        if (file != null && Files.isRegularFile(file)) {
            return Files.newInputStream(file);
        }
        String slashed = slashed(path);
        for (int slash = slashed.indexOf('/'); slash >= 0 && loader != null; slash = slashed.indexOf('/', slash + 1)) {
            InputStream resource = loader.getResourceAsStream(slashed.substring(slash + 1));
            if (resource != null) {
                return resource;
            }
        }
        throw new NoSuchFileException(path);
    }

    /** The same for all spellings of a file. Editors differ in the case of a drive's letter. */
    private static String keyOf(String path) {
        Path file = onDisk(path);
        String key = slashed(file == null ? path : ScriptFolders.real(file).toString());
        return key.startsWith(":", 1) ? Character.toLowerCase(key.charAt(0)) + key.substring(1) : key;
    }

    private static @Nullable Path onDisk(String path) {
        try {
            return Files.exists(Path.of(path)) ? Path.of(path) : null;
        } catch (InvalidPathException ofAnotherSystem) {
            return null;
        }
    }

    private static String lastPart(String path) {
        return path.substring(slashed(path).lastIndexOf('/') + 1);
    }

    private static String slashed(String path) {
        return path.replace('\\', '/');
    }
}
