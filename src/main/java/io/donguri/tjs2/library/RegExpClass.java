package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** The class {@code RegExp}. */
final class RegExpClass {
    static final ClassDefinition DEFINITION = ClassDefinition.named("RegExp")
            .state(RegExp::new)
            .method("finalize", 0, Builtins::doNothing)
            .method("RegExp", 0, (frame, self, args) -> args.length == 0 ? Nil.VOID : compile(frame, self, args))
            .method("compile", 1, RegExpClass::compile)
            .method("_compile", 1, RegExpClass::compileLiteral)
            .method("test", 1, (frame, self, args) -> Values.bool(exec(frame, self, args)))
            .method("match", 1, (frame, self, args) -> regExp(self).match(frame.run, Values.toText(frame, args[0])))
            .method("exec", 1, RegExpClass::execForMatches)
            .method("replace", 2, RegExpClass::replace)
            .method("split", 1, RegExpClass::split)
            .property("matches", (frame, self) -> regExp(self).matches, null)
            .property("start", (frame, self) -> regExp(self).start, RegExpClass::setStart)
            .property("index", (frame, self) -> regExp(self).index, null)
            .property("lastIndex", (frame, self) -> regExp(self).lastIndex, null)
            .property("input", (frame, self) -> regExp(self).input, null)
            .property("lastMatch", (frame, self) -> regExp(self).lastMatch, null)
            .property("lastParen", (frame, self) -> regExp(self).lastParen, null)
            .property("leftContext", (frame, self) -> regExp(self).leftContext(), null)
            .property("rightContext", (frame, self) -> regExp(self).rightContext(), null)
            .staticProperty("last", (frame, self) -> lastUsed(frame).regExp, null)
            .build();

    /** The object on which a realm last called {@code test} or {@code exec}. */
    private static final class LastUsed {
        Object regExp = Nil.VOID;
    }

    private RegExpClass() {}

    private static RegExp regExp(TjsObject self) {
        return Arguments.state(self, RegExp.class, "RegExp");
    }

    private static LastUsed lastUsed(Frame frame) {
        return Global.of(frame).service(LastUsed.class, LastUsed::new);
    }

    private static Object compile(Frame frame, TjsObject self, Object[] args) {
        String flags = Arguments.text(args, 1);
        int slash = flags.indexOf('/');
        regExp(self).compile(frame, Values.toText(frame, args[0]), slash < 0 ? flags : flags.substring(0, slash));
        return Nil.VOID;
    }

    /** What a literal calls, with {@code //flags/pattern}. */
    private static Object compileLiteral(Frame frame, TjsObject self, Object[] args) {
        Arguments.count("_compile", args, 1, 1);
        String literal = Values.toText(frame, args[0]);
        int slash = literal.indexOf('/', 2);
        if (!literal.startsWith("//") || slash < 0) {
            throw ScriptError.of("_compile takes text of the form //flags/pattern");
        }
        regExp(self).compile(frame, literal.substring(slash + 1), literal.substring(2, slash));
        return Nil.VOID;
    }

    private static boolean exec(Frame frame, TjsObject self, Object[] args) {
        boolean found = regExp(self).exec(frame.run, Values.toText(frame, args[0]));
        lastUsed(frame).regExp = self.asThis();
        return found;
    }

    private static Object execForMatches(Frame frame, TjsObject self, Object[] args) {
        exec(frame, self, args);
        return regExp(self).matches;
    }

    private static Object replace(Frame frame, TjsObject self, Object[] args) {
        String text = Values.toText(frame, args[0]);
        if (Values.isObject(args[1])) {
            return regExp(self)
                    .replace(
                            frame.run,
                            text,
                            match -> Values.toText(Values.call(frame, args[1], self, RegExp.groups(frame.run, match))));
        }
        String replacement = Values.toText(frame, args[1]);
        return regExp(self).replace(frame.run, text, match -> replacement);
    }

    private static Object split(Frame frame, TjsObject self, Object[] args) {
        ArrayObject parts = ArrayClass.newArray();
        regExp(self).split(frame.run, Values.toText(frame, args[0]), Arguments.flag(args, 2), parts.list);
        return parts;
    }

    private static void setStart(Frame frame, TjsObject self, Object value) {
        regExp(self).start = Integer.toUnsignedLong(Values.toInt(value));
    }
}
