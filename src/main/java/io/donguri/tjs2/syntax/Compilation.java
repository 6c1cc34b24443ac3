package io.donguri.tjs2.syntax;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;

/** What the functions of one script share while it is lowered. */
final class Compilation {
    /** The frame that asked for the script. Nothing of it may end up in the tree. */
    final Frame frame;

    final Source source;
    final CodeOptions options;
    private int blueprints;

    Compilation(Frame frame, Source source, CodeOptions options) {
        this.frame = frame;
        this.source = source;
        this.options = options;
    }

    int nextBlueprint() {
        return blueprints++;
    }

    int blueprintCount() {
        return blueprints;
    }
}
