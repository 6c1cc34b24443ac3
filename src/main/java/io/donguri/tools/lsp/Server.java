package io.donguri.tools.lsp;

import io.donguri.runtime.Poll;
import io.donguri.tools.project.Project;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The protocol's life cycle. */
final class Server implements LanguageServer {
    private static final List<String> WATCHED = List.of("**/*.{nut,nut2,tjs,ks}", "**/" + Project.FILE_NAME);

    private final Workspace workspace;
    private final Diagnostics diagnostics;
    private final DocumentService documents;
    private @Nullable LanguageClient client;
    private boolean canWatch;
    private boolean isShutDown;
    private boolean hasExited;

    Server(Workspace workspace) {
        this.workspace = workspace;
        this.diagnostics =
                new Diagnostics(workspace, published -> client().publishDiagnostics(published), this::complain);
        this.documents = new DocumentService(workspace, diagnostics);
    }

    void connect(LanguageClient editor) {
        client = editor;
    }

    private LanguageClient client() {
        return Objects.requireNonNull(client);
    }

    boolean hasIdleWork() {
        return !isShutDown && diagnostics.areDue();
    }

    void doIdleWork(Poll poll) {
        diagnostics.publish(poll);
    }

    boolean isShutDown() {
        return isShutDown;
    }

    boolean hasExited() {
        return hasExited;
    }

    /** Puts a fault of the server's own into the editor's log. */
    void complain(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        client().logMessage(new MessageParams(MessageType.Error, "internal error: " + trace));
    }

    @Override
    @SuppressWarnings("deprecation") // Some editors still name only a root.
    public CompletableFuture<InitializeResult> initialize(InitializeParams editor) {
        if (editor.getWorkspaceFolders() != null) {
            editor.getWorkspaceFolders().forEach(folder -> workspace.addFolder(folder.getUri()));
        } else if (editor.getRootUri() != null) {
            workspace.addFolder(editor.getRootUri());
        }
        Optional<ClientCapabilities> can = Optional.ofNullable(editor.getCapabilities());
        canWatch = can.map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        documents.nestsOutlines = can.map(ClientCapabilities::getTextDocument)
                .map(TextDocumentClientCapabilities::getDocumentSymbol)
                .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                .orElse(false);
        diagnostics.renew();
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("Donguri")));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(sync);
        can.setWorkspace(new WorkspaceServerCapabilities(folders));
        can.setCompletionProvider(new CompletionOptions(false, List.of(".", ":")));
        can.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
        can.setHoverProvider(true);
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setDocumentHighlightProvider(true);
        can.setRenameProvider(new RenameOptions(true));
        can.setDocumentSymbolProvider(true);
        can.setWorkspaceSymbolProvider(true);
        can.setFoldingRangeProvider(true);
        can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        return can;
    }

    @Override
    @SuppressWarnings(
            "FutureReturnValueIgnored") // Without watchers, the disk is looked at when a file is opened or saved.
    public void initialized(InitializedParams nothing) {
        if (canWatch) {
            DidChangeWatchedFilesRegistrationOptions watchers =
                    new DidChangeWatchedFilesRegistrationOptions(WATCHED.stream()
                            .map(glob -> new FileSystemWatcher(Either.forLeft(glob)))
                            .toList());
            client().registerCapability(new RegistrationParams(
                    List.of(new Registration("scripts", "workspace/didChangeWatchedFiles", watchers))));
        }
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        isShutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        hasExited = true;
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new FolderService(workspace, diagnostics);
    }
}
