package io.donguri.tools.lsp;

import io.donguri.runtime.Poll;
import io.donguri.runtime.Source;
import io.donguri.tools.lint.Linter;
import io.donguri.tools.lint.Rule;
import io.donguri.tools.lint.Silences;
import io.donguri.tools.project.Project;
import io.donguri.tools.project.ProjectMistake;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.reading.Script;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Keeps the editor's lists of problems current: those of open documents, and of project files. */
final class Diagnostics {
    private static final String SOURCE = "donguri";

    private final Workspace workspace;
    private final Consumer<PublishDiagnosticsParams> editor;
    private final Consumer<Throwable> complain;
    private final Map<String, PublishDiagnosticsParams> shown = new HashMap<>();
    private boolean areDue;

    Diagnostics(Workspace workspace, Consumer<PublishDiagnosticsParams> editor, Consumer<Throwable> complain) {
        this.workspace = workspace;
        this.editor = editor;
        this.complain = complain;
    }

    /** A change to one file may define or remove what another uses, so all are looked at again. */
    void renew() {
        areDue = true;
        shown.keySet().stream()
                .filter(uri -> workspace.document(uri) == null && !uri.endsWith(Project.FILE_NAME))
                .toList()
                .forEach(this::clear);
    }

    boolean areDue() {
        return areDue;
    }

    void publish(Poll poll) {
        try {
            workspace.update(poll);
            List<Document> documents = new ArrayList<>(workspace.documents());
            documents.sort(Comparator.comparing(this::isCurrent));
            for (Document document : documents) {
                poll.poll();
                View view = workspace.lastView(document);
                if (view != null) {
                    List<Diagnostic> found = findingsOf(view).stream()
                            .map(finding -> diagnosticOf(finding, document.source()))
                            .toList();
                    show(new PublishDiagnosticsParams(document.uri, found, document.version()));
                }
            }
            publishMistakes();
        } catch (CancellationException | UncheckedIOException notOurs) {
            throw notOurs;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            complain.accept(fault);
        }
        areDue = false;
    }

    private boolean isCurrent(Document document) {
        PublishDiagnosticsParams last = shown.get(document.uri);
        return last != null && Objects.equals(last.getVersion(), document.version());
    }

    private void publishMistakes() {
        Set<String> mended = new HashSet<>(shown.keySet());
        mended.removeIf(uri -> workspace.document(uri) != null);
        for (ProjectMistake mistake : workspace.mistakes()) {
            String uri = mistake.file.toUri().toString();
            Range line = new Range(new Position(mistake.line - 1, 0), new Position(mistake.line, 0));
            show(new PublishDiagnosticsParams(
                    uri, List.of(new Diagnostic(line, mistake.reason, DiagnosticSeverity.Error, SOURCE))));
            mended.remove(uri);
        }
        mended.forEach(this::clear);
    }

    private void show(PublishDiagnosticsParams list) {
        if (!list.equals(shown.put(list.getUri(), list))) {
            editor.accept(list);
        }
    }

    private void clear(String uri) {
        shown.remove(uri);
        editor.accept(new PublishDiagnosticsParams(uri, List.of()));
    }

    private static List<Finding> findingsOf(View view) {
        return Linter.check(view.file(), view.index(), view.lint());
    }

    private static Diagnostic diagnosticOf(Finding finding, Source source) {
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case HINT -> DiagnosticSeverity.Hint;
        };
        Diagnostic diagnostic = new Diagnostic(
                Places.rangeOf(source, finding.range()), finding.fullMessage(), severity, SOURCE, finding.rule());
        if (finding.rule().equals(Rule.UNUSED_LOCAL.id()) || finding.rule().equals(Rule.UNREACHABLE.id())) {
            diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
        }
        return diagnostic;
    }

    /** For the findings in the lines of the range. */
    static List<Either<Command, CodeAction>> fixesFor(View view, Range range) {
        Script script = view.file().script();
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (Finding finding : findingsOf(view)) {
            Diagnostic diagnostic = diagnosticOf(finding, script.source());
            if (finding.severity() != Finding.Severity.ERROR
                    && diagnostic.getRange().getStart().getLine()
                            <= range.getEnd().getLine()
                    && range.getStart().getLine()
                            <= diagnostic.getRange().getEnd().getLine()) {
                Stream.of(finding.fix(), Silences.fixFor(finding, script))
                        .filter(Objects::nonNull)
                        .forEach(fix -> actions.add(Either.forRight(
                                actionOf(fix, fix.equals(finding.fix()), diagnostic, script.source()))));
            }
        }
        return actions;
    }

    private static CodeAction actionOf(Finding.Fix fix, boolean isPreferred, Diagnostic diagnostic, Source source) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setIsPreferred(isPreferred);
        action.setDiagnostics(List.of(diagnostic));
        action.setEdit(new WorkspaceEdit(Map.of(
                Places.uriOf(source), List.of(new TextEdit(Places.rangeOf(source, fix.range()), fix.replacement())))));
        return action;
    }
}
