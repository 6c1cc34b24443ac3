package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Snippet;
import io.donguri.runtime.Source;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Text of the user's that is evaluated in a frame, of whatever language. */
final class Formula {
    private final Source source;
    private final Map<Language, Snippet> snippets = new ConcurrentHashMap<>(2);

    Formula(String text) {
        source = Source.generated("<debugger>", text, 0);
    }

    Object valueIn(Frame caller, Frame target) {
        Language language = target.realm().language;
        return snippets.computeIfAbsent(
                        language, unknown -> language.inspector().snippet(source))
                .run(caller, target);
    }
}
