package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.tools.NamePaths;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes the names of globals, and of members after a path such as {@code game.player.}. */
final class Completions implements Completer {
    private final Session session;

    Completions(Session session) {
        this.session = session;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        for (String name : after(line.line().substring(0, line.cursor() - line.wordCursor()))) {
            candidates.add(new Candidate(name, name, null, null, null, null, false));
        }
    }

    /** The names that may follow this text. */
    List<String> after(String text) {
        try {
            return session.enter(frame -> new NamePaths(frame, frame).completions(text));
        } catch (DonguriException e) {
            return List.of();
        }
    }
}
