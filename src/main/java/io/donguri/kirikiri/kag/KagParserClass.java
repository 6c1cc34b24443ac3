package io.donguri.kirikiri.kag;

import io.donguri.kirikiri.clock.Journal;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;

/** {@code KAGParser} as scripts see it. */
public final class KagParserClass {
    public static final ClassDefinition DEFINITION = declare();

    private KagParserClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("KAGParser", "Turns a scenario into tags");
        type.state(KagParser::new);
        type.declareFinalizer();
        type.declare("KAGParser()", "Starts with no scenario").asNothing();
        type.declare("getNextTag(): Dictionary", "The next tag, in the same dictionary each time; void at the end")
                .as((frame, self, args) ->
                        Journal.of(frame).watching(frame, () -> parser(self).nextTag(frame, self)));
        declareMoves(type);
        declareProperties(type);
        return type.build();
    }

    private static void declareMoves(ClassDeclaration type) {
        type.declare("loadScenario(storage: String)", "Goes to the start of a scenario")
                .asAction((frame, self, args) -> cursor(self).load(frame, self, Arguments.text(args, 0)));
        type.declare("goToLabel(label: String)", "Goes to a label, whose name begins with `*`")
                .asAction((frame, self, args) -> cursor(self).goTo(Arguments.text(args, 0)));
        type.declare("callLabel(label: String)", "As `goToLabel`, with a way back for `return`")
                .asAction((frame, self, args) -> {
                    cursor(self).pushCall();
                    cursor(self).goTo(Arguments.text(args, 0));
                });
        type.declare("clear()", "Forgets the scenario and the calls, but not the macros")
                .asAction((frame, self, args) -> {
                    Scenarios.forget(frame);
                    cursor(self).unload();
                    cursor(self).clearCalls();
                });
        type.declare("clearCallStack()", "Forgets the calls")
                .asAction((frame, self, args) -> cursor(self).clearCalls());
        type.declare("popMacroArgs()", "Ends the macro in progress")
                .asAction((frame, self, args) -> cursor(self).macros.pop());
        type.declare("interrupt()", "Makes the next tag `interrupt`")
                .asAction((frame, self, args) -> parser(self).isInterrupted = true);
        type.declare("resetInterrupt()", "Takes that back")
                .asAction((frame, self, args) -> parser(self).isInterrupted = false);
        type.declare("assign(other: KAGParser)", "Copies another parser's state")
                .asAction((frame, self, args) -> {
                    KagParser other = parser(Values.toObject(args[0]));
                    cursor(self).assign(other.cursor);
                    parser(self).ignoresLineEnds = other.ignoresLineEnds;
                    parser(self).debugLevel = other.debugLevel;
                });
        type.declare("store(): Dictionary", "The state, as bookmarks hold it")
                .as((frame, self, args) -> cursor(self).store(frame).asThis());
        type.declare("restore(state: Dictionary)", "Takes that state back, at its label")
                .asAction((frame, self, args) ->
                        cursor(self).restore(frame, self, new Bookmark(frame, Values.toObject(args[0]))));
    }

    private static void declareProperties(ClassDeclaration type) {
        type.declare("readonly curLine: Integer", "The line, from 0")
                .asProperty((frame, self) -> (long) cursor(self).line);
        type.declare("readonly curPos: Integer", "The column, from 0")
                .asProperty((frame, self) -> (long) cursor(self).column);
        type.declare("readonly curLineStr: String", "The line's text, with macros pasted in")
                .asProperty((frame, self) -> cursor(self).text());
        type.declare("readonly curLabel: String", "The last label passed")
                .asProperty((frame, self) -> cursor(self).label);
        type.declare("readonly callStackDepth: Integer", "The calls in progress")
                .asProperty((frame, self) -> (long) cursor(self).calls.size());
        type.declare("readonly macros: Dictionary", "The text of each macro")
                .asProperty((frame, self) -> cursor(self).macros.bodies.asThis());
        for (String name : List.of("macroParams", "mp")) {
            type.declare("readonly " + name + ": Dictionary", "The arguments of the macro in progress, or null")
                    .asProperty((frame, self) -> {
                        Dictionary arguments = cursor(self).macros.current();
                        return arguments == null ? Nil.NULL : arguments.asThis();
                    });
        }
        type.declare("curStorage: String", "The scenario's name. Setting it loads one")
                .asProperty(
                        (frame, self) -> cursor(self).storage,
                        (frame, self, name) -> cursor(self).load(frame, self, Values.toText(frame, name)));
        type.declare("ignoreCR: Integer", "Whether the end of a line gives no `r` tag")
                .asProperty(
                        (frame, self) -> Values.bool(parser(self).ignoresLineEnds),
                        (frame, self, value) -> parser(self).ignoresLineEnds = Values.isTrue(value));
        type.declare(
                        "processSpecialTags: Integer",
                        "Whether the parser itself handles `if`, `jump`, `macro` and their kin")
                .asProperty(
                        (frame, self) -> Values.bool(parser(self).handlesOwnTags),
                        (frame, self, value) -> parser(self).handlesOwnTags = Values.isTrue(value));
        type.declare("debugLevel: Integer", "Is kept, but the parser logs nothing")
                .asProperty(
                        (frame, self) -> parser(self).debugLevel,
                        (frame, self, value) -> parser(self).debugLevel = Values.toInteger(value));
    }

    private static KagParser parser(TjsObject self) {
        return Arguments.state(self, KagParser.class, "KAGParser");
    }

    private static Cursor cursor(TjsObject self) {
        return parser(self).cursor;
    }
}
