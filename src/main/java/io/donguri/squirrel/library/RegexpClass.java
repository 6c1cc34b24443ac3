package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.payload;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Shape;
import io.donguri.squirrel.library.regexp.Regexp;
import io.donguri.squirrel.library.regexp.Regexp.Match;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The class {@code regexp}. */
final class RegexpClass {
    private static final Shape SPAN = Shape.of("begin", "end");

    private final ClassObject type = new ClassObject(null);

    private RegexpClass() {}

    static ClassObject create(Root root) {
        return new RegexpClass().define(root);
    }

    private ClassObject define(Root root) {
        Methods methods = new Methods(root.dialect);
        methods.add("constructor", 2, "xs", (frame, self, args) -> {
            Instance instance = (Instance) self;
            if (instance.payload != null || !instance.type.extendsOrIs(type)) {
                throw ScriptError.of(instance.payload instanceof Regexp ? "invalid regexp object" : "invalid type tag");
            }
            frame.run.work(((String) args[0]).length());
            instance.payload = new Regexp((String) args[0], root.dialect, frame.run.limits.nesting());
            return Nil.NULL;
        });
        methods.add("match", 2, "xs", (frame, self, args) -> regexp(self).matches((String) args[0], frame.run::step));
        methods.add("search", -2, "xsn", (frame, self, args) -> {
            Match match = search(frame, self, args);
            return match == null ? Nil.NULL : span(match.begin, match.end);
        });
        methods.add("capture", -2, "xsn", (frame, self, args) -> {
            Match match = search(frame, self, args);
            if (match == null) {
                return Nil.NULL;
            }
            Object[] groups = new Object[regexp(self).groupCount()];
            Arrays.setAll(groups, group -> span(match.begin(group), match.end(group)));
            return new ScriptArray(groups);
        });
        methods.add("subexpcount", 1, "x", (frame, self, args) ->
                (long) regexp(self).groupCount());
        methods.add("_typeof", 1, "x", (frame, self, args) -> "regexp");
        return methods.defineIn(type, root);
    }

    private @Nullable Match search(Frame frame, Object self, Object[] args) {
        Regexp regexp = regexp(self);
        String text = (String) args[0];
        long start = integer(args, 1, 0);
        return start < 0 || start >= text.length() ? null : regexp.search(text, (int) start, frame.run::step);
    }

    private Regexp regexp(Object self) {
        return payload(self, Regexp.class, type, "invalid regexp object");
    }

    private static Table span(long begin, long end) {
        return new Table(SPAN, new Object[] {begin, end});
    }
}
