package io.donguri.tools.lsp;

import io.donguri.runtime.Poll;
import io.donguri.tools.project.FileSetup;
import io.donguri.tools.project.ProjectMistake;
import io.donguri.tools.project.Setups;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.SymbolIndex;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The open documents, the scripts on disk, and the symbols of both.
 *
 * <p>Scripts that may run together form a group with one index: those of one language in one project, or else in one of
 * the editor's folders, or else in one directory. A {@link Survey} of the disk says which there are. It is repeated when
 * the editor hints at a change, and only the files whose size or time differs are read again.
 */
final class Workspace {
    /** What has been read of one file for one group, and from what: a document's source, or a file's stamp. */
    private record Reading(Object edition, FileSetup setup, FileSymbols symbols, SymbolIndex index) {}

    private record Group(Object home, boolean isSquirrel) {}

    private final Supplier<Setups> newSetups;
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<String, Document> documents = new LinkedHashMap<>();
    private final Map<Survey.Member, Reading> readings = new HashMap<>();
    private final Map<Group, SymbolIndex> indexes = new HashMap<>();
    private Survey survey;
    private boolean isSurveyed;

    Workspace(Supplier<Setups> newSetups) {
        this.newSetups = newSetups;
        this.survey = new Survey(newSetups.get());
    }

    void addFolder(String uri) {
        Optional.ofNullable(Places.pathOf(uri)).ifPresent(folders::add);
        noteDiskChanged();
    }

    void removeFolder(String uri) {
        folders.remove(Places.pathOf(uri));
        noteDiskChanged();
    }

    void open(Document document) {
        documents.put(document.uri, document);
        noteDiskChanged();
    }

    void close(String uri) {
        documents.remove(uri);
        noteDiskChanged();
    }

    void noteDiskChanged() {
        isSurveyed = false;
    }

    @Nullable
    Document document(String uri) {
        return documents.get(uri);
    }

    Collection<Document> documents() {
        return documents.values();
    }

    Collection<FileSymbols> files() {
        return readings.values().stream().map(Reading::symbols).toList();
    }

    Collection<ProjectMistake> mistakes() {
        return survey.mistakes();
    }

    /** False if there were too many files to read them all. */
    boolean isWhole() {
        return survey.isWhole();
    }

    /** Null unless the file is open, or is one of the workspace's. */
    @Nullable
    View currentView(String uri) {
        update(() -> {});
        Document document = documents.get(uri);
        return viewOf(document != null ? survey.memberOf(document) : survey.memberAt(Places.pathOf(uri)));
    }

    /** Of the document as it was last read. */
    @Nullable
    View lastView(Document document) {
        return isSurveyed ? viewOf(survey.memberOf(document)) : null;
    }

    private @Nullable View viewOf(Survey.@Nullable Member member) {
        Reading reading = readings.get(member);
        return reading == null ? null : new View(reading.symbols, reading.index, reading.setup.lint());
    }

    /** Reads whatever has changed. If the poll throws, what is done stays done. */
    void update(Poll poll) {
        if (!isSurveyed) {
            survey = (survey.haveProjectsChanged() ? new Survey(newSetups.get()) : survey)
                    .again(folders, documents.values());
            for (Survey.Member gone : List.copyOf(readings.keySet())) {
                if (!survey.entries().containsKey(gone)) {
                    forget(gone);
                }
            }
            isSurveyed = true;
        }
        survey.entries().forEach((member, entry) -> {
            Reading known = readings.get(member);
            Object edition = entry.document() != null ? entry.document().source() : entry.stamp();
            if (known == null || !known.edition.equals(edition) || !known.setup.equals(entry.setup())) {
                poll.poll();
                FileSymbols symbols = read(entry, poll);
                forget(member);
                SymbolIndex index = indexes.computeIfAbsent(
                        new Group(member.home(), symbols.script().dialect().isSquirrel()), group -> new SymbolIndex());
                index.add(symbols);
                readings.put(member, new Reading(edition, entry.setup(), symbols, index));
            }
        });
    }

    private static FileSymbols read(Survey.Entry entry, Poll poll) {
        FileSetup setup = entry.setup();
        Document document = entry.document();
        return document == null
                ? setup.read(entry.path(), poll)
                : new FileSymbols(setup.reader().read(document.source(), poll), setup.isStub(entry.path()));
    }

    private void forget(Survey.Member member) {
        Reading old = readings.remove(member);
        if (old != null) {
            old.index.remove(old.symbols);
        }
    }
}
