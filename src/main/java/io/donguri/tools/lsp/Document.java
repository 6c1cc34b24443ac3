package io.donguri.tools.lsp;

import io.donguri.runtime.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/** A file that the editor has open, whose text wins over the disk's. */
final class Document {
    final String uri;
    final String language;

    /** Null for one that has not been saved anywhere. */
    final @Nullable Path path;

    private Source source;
    private int version;

    Document(TextDocumentItem item) {
        this.uri = item.getUri();
        this.language = Objects.requireNonNullElse(item.getLanguageId(), "");
        this.path = Places.pathOf(uri);
        this.source = sourceOf(item.getText());
        this.version = item.getVersion();
    }

    /** A new one after each change. Its name is the URI. */
    Source source() {
        return source;
    }

    int version() {
        return version;
    }

    void change(List<TextDocumentContentChangeEvent> changes, int newVersion) {
        for (TextDocumentContentChangeEvent change : changes) {
            String text = source.text();
            int start = change.getRange() == null
                    ? 0
                    : Places.offsetOf(source, change.getRange().getStart());
            int end = change.getRange() == null
                    ? text.length()
                    : Places.offsetOf(source, change.getRange().getEnd());
            source = sourceOf(
                    text.substring(0, Math.min(start, end)) + change.getText() + text.substring(Math.max(start, end)));
        }
        version = newVersion;
    }

    /**
     * Where an offset was in an earlier text, or -1 if the two differ by more than a few words around it. Within those
     * bounds the earlier text's tree still tells what is in scope, and completion need not wait for a new one.
     */
    int offsetIn(String earlier, int offset) {
        String text = source.text();
        int shorter = Math.min(text.length(), earlier.length());
        int prefix = 0;
        while (prefix < shorter && text.charAt(prefix) == earlier.charAt(prefix)) {
            prefix++;
        }
        int suffix = 0;
        while (prefix + suffix < shorter
                && text.charAt(text.length() - 1 - suffix) == earlier.charAt(earlier.length() - 1 - suffix)) {
            suffix++;
        }
        String changed =
                text.substring(prefix, text.length() - suffix) + earlier.substring(prefix, earlier.length() - suffix);
        if (changed.isEmpty()) {
            return offset;
        }
        boolean isSlight = changed.length() < 80
                && changed.chars().noneMatch(c -> "{};=@".indexOf(c) >= 0)
                && !changed.strip().contains("\n");
        return isSlight && prefix <= offset && offset <= text.length() - suffix ? prefix : -1;
    }

    /** The editor counts a byte-order mark as a column, and a {@link Source} would drop it. */
    private Source sourceOf(String text) {
        return new Source(uri, text.startsWith("\uFEFF") ? " " + text.substring(1) : text);
    }
}
