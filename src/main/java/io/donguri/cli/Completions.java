package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.interop.HostRealm;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import java.util.Collection;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes the names of globals, and of members after a path such as {@code game.player.}. */
final class Completions implements Completer {
    private final Session session;
    private final Inspector inspector;

    Completions(Session session) {
        this.session = session;
        this.inspector = session.inspector();
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        for (String name : after(line.line().substring(0, line.cursor() - line.wordCursor()))) {
            candidates.add(new Candidate(name, name, null, null, null, null, false));
        }
    }

    /** The names that may follow this text. */
    List<String> after(String text) {
        int start = text.length();
        while (start > 0 && (text.charAt(start - 1) == '.' || Inspector.isInName(text.charAt(start - 1)))) {
            start--;
        }
        List<String> path = List.of(text.substring(start).split("\\.", -1));
        try {
            return session.enter(frame -> namesIn(frame, path.subList(0, path.size() - 1)).stream()
                    .filter(key -> key instanceof String name && Inspector.isName(name))
                    .map(Object::toString)
                    .distinct()
                    .sorted()
                    .toList());
        } catch (DonguriException e) {
            return List.of();
        }
    }

    private Collection<Object> namesIn(Frame frame, List<String> path) {
        HostRealm realm = HostRealm.of(frame);
        Object holder = realm.root;
        for (String name : path) {
            Object member = holder == realm.root && isRoot(name) ? holder : inspector.peek(frame, holder, name);
            if (member == null) {
                return List.of();
            }
            holder = member;
        }
        return holder == realm.root ? realm.globalKeys() : realm.embedding.guest.visibleNames(frame, holder);
    }

    private boolean isRoot(String name) {
        return name.equals("this") || (name.equals("global") && session.language == ScriptLanguage.TJS2);
    }
}
