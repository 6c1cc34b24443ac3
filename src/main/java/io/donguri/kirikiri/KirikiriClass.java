package io.donguri.kirikiri;

import io.donguri.kirikiri.classes.PluginsClass;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.storage.GameFolder;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Values;
import java.io.IOException;

/** {@code Kirikiri}, through which a script drives a {@link Game}. The real Kirikiri has no such class. */
final class KirikiriClass {
    static final ClassDefinition DEFINITION = declare();

    private KirikiriClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = ClassDeclaration.namespace("Kirikiri", "Drives the game");
        type.declare(
                        "static start(game: String)",
                        "Runs the `startup.tjs` of a project folder, a game's folder or an archive")
                .asAction((frame, self, args) -> {
                    String name = Arguments.text(args, 0);
                    try {
                        Game.of(frame)
                                .start(
                                        frame,
                                        GameFolder.at(
                                                FileAccess.resolve(frame.realm().settings, name, "starting a game")),
                                        null);
                    } catch (IOException e) {
                        throw ScriptError.causedBy("cannot start '" + name + "': " + FileAccess.reason(e), e);
                    }
                });
        type.declare("static advance(milliseconds: Integer)", "Lets so much time pass")
                .asAction((frame, self, args) -> Game.of(frame).advance(frame, Values.toInteger(args[0])));
        type.declare(
                        "static run(): String",
                        "Lets time pass until the game waits for a `click` or a `choice`, or is at its `end`")
                .as((frame, self, args) -> Game.of(frame).run(frame).word());
        type.declare("static click()", "Clicks")
                .asAction((frame, self, args) -> Game.of(frame).click(frame));
        type.declare("static read(): String", "Runs and clicks until there is a choice or the end, and gives the text")
                .as((frame, self, args) -> Game.of(frame).read(frame));
        type.declare("static readonly choices: Array", "The text of each choice")
                .asProperty((frame, self) -> Global.of(frame)
                        .library
                        .newArray(Game.of(frame).choices(frame).toArray())
                        .asThis());
        type.declare("static choose(number: Integer)", "Takes a choice, counting from 1")
                .asAction((frame, self, args) -> Game.of(frame).choose(frame, Values.toInt(args[0])));
        type.declare("static takeText(): String", "What the game has shown since this was last asked")
                .as((frame, self, args) -> Journal.of(frame).takeText());
        type.declare("static readonly notices: Array", "The plug-ins, pictures and sounds that were missing")
                .asProperty((frame, self) -> Global.of(frame)
                        .library
                        .newArray(Journal.of(frame).notices().toArray())
                        .asThis());
        type.declare("static stubPlugin(name: String)", "Says that a script stands in for this plug-in")
                .asAction((frame, self, args) -> PluginsClass.markStubbed(frame, Arguments.text(args, 0)));
        type.declare(
                        "static list(folder: String): Array",
                        "The names in a folder or an archive. Those of folders end with `/`")
                .as((frame, self, args) -> Global.of(frame)
                        .library
                        .newArray(GameStorage.of(frame)
                                .list(frame.run, Arguments.text(args, 0))
                                .toArray())
                        .asThis());
        return type.build();
    }
}
