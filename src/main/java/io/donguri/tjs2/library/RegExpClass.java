package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.ClassDeclaration.Member;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** The class {@code RegExp}. */
final class RegExpClass {
    static final ClassDefinition DEFINITION = declare();

    /** The object on which a realm last called {@code test} or {@code exec}. */
    private static final class LastUsed {
        Object regExp = Nil.VOID;
    }

    private RegExpClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("RegExp", "A regular expression");
        type.state(RegExp::new);
        type.declareFinalizer();
        type.declare("RegExp(pattern?: String, flags?: String)", "Compiles the pattern, if there is one")
                .as((frame, self, args) -> args.length == 0 ? Nil.VOID : compile(frame, self, args));
        type.declare("compile(pattern: String, flags?: String)", "Changes the pattern")
                .as(RegExpClass::compile);
        Member literal = type.declare("_compile(literal: String)", "What a literal calls, with `//flags/pattern`");
        literal.as((frame, self, args) -> {
            literal.refuseMore(args);
            return compileLiteral(frame, self, args);
        });
        type.declare("test(text: String): Integer", "As `exec`, but gives 1 or 0")
                .as((frame, self, args) -> Values.bool(exec(frame, self, args)));
        type.declare(
                        "match(text: String): Array",
                        "The first match from `start` on, then its groups; an empty array if there is none. A group that took no part is `\"\"`. Changes nothing")
                .as((frame, self, args) -> regExp(self).match(frame.run, Values.toText(frame, args[0])));
        type.declare(
                        "exec(text: String): Array",
                        "As `match`, and sets the properties below. With `g` it moves `start` past the match, and nothing moves it back")
                .as(RegExpClass::execForMatches);
        type.declare(
                        "replace(text: String, with: String|Function): String",
                        "Replaces the first match, or with `g` all. A string is inserted as it is (there is no `$1`); a function gets the match's array")
                .as(RegExpClass::replace);
        type.declare("split(text: String, unused?, dropEmpty?): Array", "The parts between the matches")
                .as(RegExpClass::split);
        type.declare("readonly matches: Array|void", "The array of the last `exec` or `test`")
                .asProperty((frame, self) -> regExp(self).matches);
        type.declare("start: Integer", "Where `match`, `exec` and `test` begin")
                .asProperty((frame, self) -> regExp(self).start, RegExpClass::setStart);
        type.declare("readonly index: Integer", "Where the match starts")
                .asProperty((frame, self) -> regExp(self).index);
        type.declare("readonly lastIndex: Integer", "Where the match ends")
                .asProperty((frame, self) -> regExp(self).lastIndex);
        type.declare("readonly input: String", "The text that was searched")
                .asProperty((frame, self) -> regExp(self).input);
        type.declare("readonly lastMatch: String", "The match").asProperty((frame, self) -> regExp(self).lastMatch);
        type.declare("readonly lastParen: String", "The last group of the match")
                .asProperty((frame, self) -> regExp(self).lastParen);
        type.declare("readonly leftContext: String", "The text before the match")
                .asProperty((frame, self) -> regExp(self).leftContext(frame.run));
        type.declare("readonly rightContext: String", "The text after the match")
                .asProperty((frame, self) -> regExp(self).rightContext(frame.run));
        type.declare("static readonly last: RegExp|void", "The object that last ran `exec` or `test`")
                .asProperty((frame, self) -> lastUsed(frame).regExp);
        return type.build();
    }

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

    private static Object compileLiteral(Frame frame, TjsObject self, Object[] args) {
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
