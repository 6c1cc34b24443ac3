package io.donguri.tools.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about one file. */
final class DocumentService implements TextDocumentService {
    private final Workspace workspace;
    private final Diagnostics diagnostics;
    boolean nestsOutlines;

    DocumentService(Workspace workspace, Diagnostics diagnostics) {
        this.workspace = workspace;
        this.diagnostics = diagnostics;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams opened) {
        workspace.open(new Document(opened.getTextDocument()));
        diagnostics.renew();
    }

    @Override
    public void didChange(DidChangeTextDocumentParams changed) {
        Document document = workspace.document(changed.getTextDocument().getUri());
        if (document != null) {
            document.change(
                    changed.getContentChanges(), changed.getTextDocument().getVersion());
            diagnostics.renew();
        }
    }

    @Override
    public void didSave(DidSaveTextDocumentParams saved) {
        workspace.noteDiskChanged();
        diagnostics.renew();
    }

    @Override
    public void didClose(DidCloseTextDocumentParams closed) {
        workspace.close(closed.getTextDocument().getUri());
        diagnostics.renew();
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams asked) {
        Typing typing = typingAt(asked);
        return completedFuture(
                typing == null ? Either.forLeft(List.of()) : Either.forRight(new Completion(typing).list()));
    }

    @Override
    public CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams asked) {
        Typing typing = typingAt(asked);
        return completedFuture(typing == null ? null : Signatures.helpAt(typing));
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams asked) {
        Target target = targetAt(asked);
        return completedFuture(target == null ? null : Descriptions.hoverOf(target));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams asked) {
        Target target = targetAt(asked);
        return completedFuture(Either.forLeft(target == null ? List.of() : target.definitions()));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams asked) {
        Target target = targetAt(asked);
        boolean withDefinitions =
                asked.getContext() == null || asked.getContext().isIncludeDeclaration();
        return completedFuture(
                target == null
                        ? List.of()
                        : new References(target)
                                .all().stream()
                                        .filter(mention -> withDefinitions || !mention.isDefinition())
                                        .map(Mention::location)
                                        .toList());
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams asked) {
        Target target = targetAt(asked);
        return completedFuture(
                target == null
                        ? List.of()
                        : new References(target)
                                .in(List.of(target.file())).stream()
                                        .map(mention -> new DocumentHighlight(
                                                mention.location().getRange()))
                                        .toList());
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams asked) {
        return completedFuture(Either3.forFirst(renamingAt(asked).range()));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams asked) {
        return completedFuture(renamingAt(asked).to(asked.getNewName()));
    }

    /** Its edits must fit the files as they are now, whatever the editor has told of them. */
    private Renaming renamingAt(TextDocumentPositionParams asked) {
        workspace.noteDiskChanged();
        Target target = targetAt(asked);
        if (target == null) {
            throw Guard.refusal("there is no name here");
        }
        return new Renaming(target, workspace.isWhole());
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams asked) {
        View view = viewOf(asked.getTextDocument());
        return completedFuture(view == null ? List.of() : Outline.of(view.file(), nestsOutlines));
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams asked) {
        View view = viewOf(asked.getTextDocument());
        return completedFuture(view == null ? List.of() : Folding.of(view.file().script()));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams asked) {
        View view = viewOf(asked.getTextDocument());
        return completedFuture(view == null ? List.of() : Diagnostics.fixesFor(view, asked.getRange()));
    }

    private @Nullable View viewOf(TextDocumentIdentifier named) {
        return workspace.currentView(named.getUri());
    }

    private @Nullable Target targetAt(TextDocumentPositionParams asked) {
        View view = viewOf(asked.getTextDocument());
        return view == null
                ? null
                : Target.at(view, Places.offsetOf(view.file().script().source(), asked.getPosition()));
    }

    private @Nullable Typing typingAt(TextDocumentPositionParams asked) {
        Document document = workspace.document(asked.getTextDocument().getUri());
        if (document == null) {
            return null;
        }
        int offset = Places.offsetOf(document.source(), asked.getPosition());
        View last = workspace.lastView(document);
        int before = last == null ? -1 : document.offsetIn(last.file().script().text(), offset);
        View view = before >= 0 ? last : viewOf(asked.getTextDocument());
        return view == null ? null : Typing.at(document.source().text(), offset, view, before >= 0 ? before : offset);
    }
}
