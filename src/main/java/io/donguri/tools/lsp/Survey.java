package io.donguri.tools.lsp;

import io.donguri.tools.ScriptFolders;
import io.donguri.tools.project.FileSetup;
import io.donguri.tools.project.Project;
import io.donguri.tools.project.ProjectMistake;
import io.donguri.tools.project.Setups;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One look at the disk: which scripts there are, which of them belong together, and how each is to be read. */
final class Survey {
    /** The trees of more than this would fill the heap. */
    private static final long MOST_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 40);

    /**
     * A script in a group. A stub may be in several.
     *
     * @param home the group's folder
     * @param file its path, or the URI of a document that has none
     */
    record Member(Object home, Object file) {}

    /** @param stamp changes with the file on disk */
    record Entry(
            Path path,
            FileSetup setup,
            Object stamp,
            @Nullable Document document) {}

    private final Setups setups;
    private final Map<Member, Entry> entries = new LinkedHashMap<>();
    private final Map<String, Member> byUri = new HashMap<>();
    private final Map<Path, ProjectMistake> mistakes = new LinkedHashMap<>();
    private final Set<Project> projects = new HashSet<>();

    /** For each place where a project file was looked for, what was there. */
    private final Map<Path, Object> projectStamps = new HashMap<>();

    private long bytes;

    Survey(Setups setups) {
        this.setups = setups;
    }

    Map<Member, Entry> entries() {
        return entries;
    }

    Collection<ProjectMistake> mistakes() {
        return mistakes.values();
    }

    boolean isWhole() {
        return bytes <= MOST_BYTES;
    }

    @Nullable
    Member memberOf(Document document) {
        return byUri.get(document.uri);
    }

    @Nullable
    Member memberAt(@Nullable Path file) {
        return entries.keySet().stream()
                .filter(member -> member.file.equals(file))
                .findFirst()
                .orElse(null);
    }

    /** A mistake may lie outside the project file, as a missing stub does. */
    boolean haveProjectsChanged() {
        return !mistakes.isEmpty()
                || projectStamps.entrySet().stream()
                        .anyMatch(seen -> !stampOf(seen.getKey()).equals(seen.getValue()));
    }

    Survey again(Collection<Path> folders, Collection<Document> documents) {
        Survey next = new Survey(setups);
        documents.forEach(document -> next.addOpen(document, folders));
        for (Path folder : folders) {
            next.addBelow(folder, folders);
        }
        return next;
    }

    private void addOpen(Document document, Collection<Path> folders) {
        Path path = document.path != null ? document.path : Path.of("untitled");
        Path folder = path.resolveSibling("");
        Project project = document.path == null ? null : projectOf(folder);
        Member member = document.path == null
                ? new Member(document.uri, document.uri)
                : new Member(project != null ? project.root() : homeOf(folder, folders), path);
        entries.put(member, new Entry(path, setups.of(path, project, document.language), "", document));
        byUri.put(document.uri, member);
        if (project != null) {
            addProject(project);
        } else if (document.path != null && folders.stream().noneMatch(folder::startsWith)) {
            ScriptFolders.around(path).forEach(file -> add(folder, file, null));
        }
    }

    private void addBelow(Path folder, Collection<Path> folders) {
        try {
            for (Path file : ScriptFolders.below(folder, ScriptFolders::isSourceName, this::isCoveredByProject)) {
                add(homeOf(file, folders), file, null);
            }
        } catch (IOException unreadable) {
            // Its files are then known only while they are open.
        }
    }

    private boolean isCoveredByProject(Path path) {
        Project project = projectOf(Files.isDirectory(path) ? path : path.resolveSibling(""));
        if (project != null) {
            addProject(project);
        }
        return project != null;
    }

    private void addProject(Project project) {
        try {
            for (Path file : projects.add(project) ? project.scripts() : List.<Path>of()) {
                Project own = project.stubs().contains(file) ? project : projectOf(file.resolveSibling(""));
                if (own == project) {
                    add(project.root(), file, project);
                } else if (own != null) {
                    addProject(own);
                }
            }
        } catch (IOException unreadable) {
            // As for a folder.
        }
    }

    private void add(Path home, Path file, @Nullable Project project) {
        Member member = new Member(home, file);
        if (!entries.containsKey(member) && Files.isRegularFile(file) && isWhole()) {
            bytes += file.toFile().length();
            if (isWhole()) {
                entries.put(member, new Entry(file, setups.of(file, project, ""), stampOf(file), null));
            }
        }
    }

    private static Path homeOf(Path path, Collection<Path> folders) {
        return folders.stream()
                .filter(path::startsWith)
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElse(path);
    }

    /** Under a project file with a mistake, scripts are read as if there were none. */
    private @Nullable Project projectOf(Path folder) {
        for (Path above = folder; above != null; above = above.getParent()) {
            projectStamps.computeIfAbsent(above.resolve(Project.FILE_NAME), Survey::stampOf);
        }
        if (mistakes.keySet().stream().anyMatch(file -> folder.startsWith(file.resolveSibling("")))) {
            return null;
        }
        try {
            return setups.projectOf(folder);
        } catch (ProjectMistake mistake) {
            mistakes.put(mistake.file, mistake);
            return null;
        }
    }

    private static Object stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(attributes.lastModifiedTime(), attributes.size());
        } catch (IOException absent) {
            return "";
        }
    }
}
