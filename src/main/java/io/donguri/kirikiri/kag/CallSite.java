package io.donguri.kirikiri.kag;

import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@code return} leads. It counts from a label, so that a bookmark survives changes elsewhere in the file.
 *
 * @param line as it was written, to notice a change
 * @param expanded the line with its macros pasted in; null if there were none
 */
record CallSite(
        String storage,
        String label,
        int offset,
        String line,
        @Nullable String expanded,
        int column,
        int callersMacroDepth,
        int macroDepth,
        Branches branches) {
    Dictionary stored() {
        Dictionary mark = new Dictionary();
        mark.define("storage", storage);
        mark.define("label", label);
        mark.define("offset", (long) offset);
        mark.define("orgLineStr", line);
        mark.define("lineBuffer", Objects.requireNonNullElse(expanded, ""));
        mark.define("pos", (long) column);
        mark.define("lineBufferUsing", Values.bool(expanded != null));
        mark.define("macroArgStackBase", (long) callersMacroDepth);
        mark.define("macroArgStackDepth", (long) macroDepth);
        branches.storeIn(mark);
        return mark;
    }

    static CallSite restored(Bookmark mark) {
        if (mark.integer("offset") < 0 || mark.integer("pos") < 0) {
            throw Bookmark.malformed("a call has a negative position");
        }
        return new CallSite(
                mark.text("storage"),
                mark.text("label"),
                mark.integer("offset"),
                mark.text("orgLineStr"),
                mark.integer("lineBufferUsing") != 0 ? mark.text("lineBuffer") : null,
                mark.integer("pos"),
                mark.integer("macroArgStackBase"),
                mark.integer("macroArgStackDepth"),
                Branches.restored(mark));
    }
}
