package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.cString;
import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.payload;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Shape;
import io.donguri.squirrel.library.regexp.Regexp;
import io.donguri.squirrel.library.regexp.Regexp.Match;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Version;
import org.jspecify.annotations.Nullable;

/** The class {@code regexp}. */
final class RegexpClass {
    private static final Shape SPAN = Shape.of("begin", "end");

    private RegexpClass() {}

    static void declare(Declarations methods) {
        methods.declare("constructor(pattern: string)", "Compiles the pattern").as((frame, self, args) -> {
            Instance instance = (Instance) self;
            boolean refusesSecond = instance.payload != null && !methods.build.hasDefectMendedIn(Version.V3_2);
            if (refusesSecond || !Arguments.isOfClass(instance, "regexp")) {
                throw ScriptError.of(instance.payload instanceof Regexp ? "invalid regexp object" : "invalid type tag");
            }
            instance.payload = new Regexp(frame.run, cString(frame, args[0]), methods.build);
            return Nil.NULL;
        });
        methods.declare("match(text: string): bool", "Whether the pattern matches all of `text`")
                .as((frame, self, args) -> regexp(self).matches(frame.run, cString(frame, args[0])));
        methods.declare(
                        "search(text: string, start?: number): table|null",
                        "`{begin, end}` of the first match, or null")
                .as((frame, self, args) -> {
                    Match match = search(frame, self, args);
                    return match == null ? Nil.NULL : span(frame, match);
                });
        methods.declare(
                        "capture(text: string, start?: number): array|null",
                        "`{begin, end}` of the first match and of each group. An empty group is `{begin = 0, end = 0}`. One that the match never enters keeps its last span in the same text")
                .as(RegexpClass::capture);
        methods.declare("subexpcount(): integer", "The number of groups, plus one")
                .as((frame, self, args) -> (long) regexp(self).groupCount());
        methods.declare("_typeof(): string", "Makes `typeof` give `regexp`").as((frame, self, args) -> "regexp");
    }

    private static Object capture(Frame frame, Object self, Object[] args) {
        if (search(frame, self, args) == null) {
            return Nil.NULL;
        }
        Object[] groups = new Object[regexp(self).groupCount()];
        String text = cString(frame, args[0]);
        for (int group = 0; group < groups.length; group++) {
            frame.run.work(1);
            groups[group] = span(frame, regexp(self).group(frame.run, group, text));
        }
        return new ScriptArray(groups);
    }

    private static @Nullable Match search(Frame frame, Object self, Object[] args) {
        Regexp regexp = regexp(self);
        String text = cString(frame, args[0]);
        long start = integer(frame, args, 1, 0);
        return start < 0 || start >= text.length() ? null : regexp.search(frame.run, text, (int) start);
    }

    private static Regexp regexp(Object self) {
        return payload(self, Regexp.class, "regexp", "invalid regexp object");
    }

    private static Table span(Frame frame, Match match) {
        return Root.of(frame).build.newTable(SPAN, new Object[] {(long) match.begin(), (long) match.end()});
    }
}
