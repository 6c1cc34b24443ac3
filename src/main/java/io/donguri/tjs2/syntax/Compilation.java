package io.donguri.tjs2.syntax;

import io.donguri.parsing.PollingTokenStream;
import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import io.donguri.tjs2.value.Library;
import org.jspecify.annotations.Nullable;

/** What the functions of one script share while it is lowered. */
final class Compilation {
    final Source source;
    final CodeOptions options;
    final Poll poll;
    final NameTable names;

    /** Null if the code will never run. */
    final @Nullable Library library;

    private final PollingTokenStream tokens;
    private int blueprints;

    Compilation(
            Source source,
            CodeOptions options,
            @Nullable Library library,
            Poll poll,
            NameTable names,
            PollingTokenStream tokens) {
        this.source = source;
        this.options = options;
        this.library = library;
        this.poll = poll;
        this.names = names;
        this.tokens = tokens;
    }

    /** An error about the token that starts at the position. */
    SyntaxError error(String message, int position) {
        return new SyntaxError(message, tokens.rangeAt(position));
    }

    int nextBlueprint() {
        return blueprints++;
    }

    int blueprintCount() {
        return blueprints;
    }
}
