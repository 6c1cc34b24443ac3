package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.library.regex.Patterns;
import io.donguri.tjs2.library.regex.Search;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Global;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state of one RegExp object: its pattern, where the next search starts, and what the last one found. */
final class RegExp {
    long start;
    long index;
    long lastIndex;
    Object matches = Nil.VOID;
    String input = "";
    String lastMatch = "";
    String lastParen = "";

    private Patterns.@Nullable Pattern pattern;
    private boolean global;
    // The contexts are cut on demand, or a loop over the matches of a long text would be quadratic.
    private int leftEnd;
    private String rightOf = "";
    private int rightStart;

    void compile(Frame frame, String source, String flags) {
        frame.run.work(source.length());
        pattern = Global.of(frame)
                .service(Patterns.class, Patterns::new)
                .compile(frame.run, source, flags.indexOf('i') >= 0);
        global = flags.indexOf('g') >= 0;
    }

    /** The groups of the first match from {@link #start} on. */
    ArrayObject match(Run run, String text) {
        Search search = search(run, text);
        return start < text.length() && search.find((int) start) ? groups(run, search) : ArrayClass.newArray();
    }

    /** Searches as {@link #match} does, and records the outcome. */
    boolean exec(Run run, String text) {
        Search search = search(run, text);
        boolean found = start < text.length() && search.find((int) start);
        matches = found ? groups(run, search) : ArrayClass.newArray();
        input = text;
        index = found ? search.start() : start;
        lastIndex = found ? search.furthestEnd() : start;
        lastMatch = found ? search.group(0) : "";
        lastParen = found ? search.group(search.groups() - 1) : "";
        leftEnd = (int) Math.min(index, text.length());
        if (found) {
            rightOf = text;
            rightStart = (int) lastIndex;
            start = global ? lastIndex : start;
        }
        return found;
    }

    String leftContext(Run run) {
        run.work(leftEnd);
        return input.substring(0, leftEnd);
    }

    String rightContext(Run run) {
        run.work(rightOf.length() - rightStart);
        return rightOf.substring(rightStart);
    }

    String replace(Run run, String text, Function<Search, String> replacement) {
        Search search = search(run, text);
        boolean all = global;
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (boolean more = true; more && search.find(done); more = all) {
            String inserted = replacement.apply(search);
            run.checkSize((long) result.length() + search.start() - done + inserted.length());
            result.append(text, done, search.start()).append(inserted);
            done = search.end();
        }
        run.checkSize((long) result.length() + text.length() - done);
        return done == 0 ? text : result.append(text, done, text.length()).toString();
    }

    void split(Run run, String text, boolean dropEmpty, ValueList parts) {
        Search search = search(run, text);
        int done = 0;
        for (; search.find(done); done = search.end()) {
            if (search.start() > done || !dropEmpty) {
                parts.add(run, text.substring(done, search.start()));
            }
        }
        if (done == 0 || done < text.length() || !dropEmpty) {
            parts.add(run, text.substring(done));
        }
    }

    static ArrayObject groups(Run run, Search search) {
        Object[] groups = new Object[search.groups()];
        long characters = 0;
        for (int i = 0; i < groups.length; i++) {
            String group = search.group(i);
            characters += group.length();
            // Groups may overlap, so together they can be far longer than the text.
            run.checkSize(characters / 4);
            groups[i] = group;
        }
        return ArrayClass.DEFINITION.newArray(groups);
    }

    private Search search(Run run, String text) {
        if (pattern == null) {
            throw ScriptError.of("this RegExp has no pattern; call compile first");
        }
        return pattern.in(run, text);
    }
}
