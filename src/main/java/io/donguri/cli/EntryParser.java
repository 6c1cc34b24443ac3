package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Source;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells the line editor whether an entry is finished, and which name the cursor is in. */
final class EntryParser implements Parser {
    private final Session session;

    EntryParser(Session session) {
        this.session = session;
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && isUnfinished(line)) {
            throw new EOFError(-1, -1, "more lines are needed");
        }
        int start = cursor;
        while (start > 0 && Inspector.isInName(line.charAt(start - 1))) {
            start--;
        }
        return new NameAtCursor(line, cursor, line.substring(start, cursor));
    }

    /** A backslash is the script's, not the editor's. */
    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }

    private boolean isUnfinished(String entry) {
        try {
            session.compile(new Source("", entry));
            return false;
        } catch (DonguriException e) {
            return e.kind() == DonguriException.Kind.INCOMPLETE;
        }
    }

    private record NameAtCursor(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }
}
