package io.donguri.tools.lsp;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The protocol's messages about all the files. */
record FolderService(Workspace workspace, Diagnostics diagnostics) implements WorkspaceService {
    private static final int MOST_SYMBOLS = 500;

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams settings) {
        // All settings are in the project file, where check finds them too.
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams changes) {
        workspace.noteDiskChanged();
        diagnostics.renew();
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams change) {
        change.getEvent().getRemoved().forEach(folder -> workspace.removeFolder(folder.getUri()));
        change.getEvent().getAdded().forEach(folder -> workspace.addFolder(folder.getUri()));
        diagnostics.renew();
    }

    @Override
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams asked) {
        String query = Objects.requireNonNullElse(asked.getQuery(), "");
        workspace.update(() -> {});
        List<WorkspaceSymbol> found = workspace.files().stream()
                .flatMap(file -> file.symbols().stream())
                .filter(symbol -> Outline.lists(symbol) && Matching.isAbbreviation(query, symbol.name()))
                .sorted(Comparator.comparingInt(symbol -> Matching.rank(query, symbol.name())))
                .limit(MOST_SYMBOLS)
                .map(symbol -> new WorkspaceSymbol(
                        symbol.name(),
                        Outline.kindOf(symbol),
                        Either.forLeft(Places.of(symbol.file(), symbol.node())),
                        symbol.ownerName()))
                .toList();
        return CompletableFuture.completedFuture(Either.forRight(found));
    }
}
