package io.donguri.kirikiri.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Values;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;

/** {@code Storages} and {@code Scripts}, with what Kirikiri adds to them. */
public final class FileClasses {
    public static final ClassDefinition STORAGES = storages();
    public static final ClassDefinition SCRIPTS = scripts();

    private static final String ENCODING = "Scripts.textEncoding";

    private FileClasses() {}

    private static ClassDefinition storages() {
        ClassDeclaration type = ClassDeclaration.extending("Storages");
        type.declare("static getLocalName(name: String): String", "The name that the system has for it")
                .as((frame, self, args) -> GameStorage.of(frame).localName(frame.run, Arguments.text(args, 0)));
        type.declare("static clearArchiveCache()", "Lets archives be read anew")
                .asAction((frame, self, args) -> GameStorage.of(frame).forgetArchives());
        // A game that finds a plug-in's file counts on the plug-in, and one that does not find it does without.
        type.wrap(
                "isExistentStorage",
                body -> (frame, self, args) -> Values.bool(Values.isTrue(body.call(frame, self, args))
                        && !PluginsClass.isUnusable(frame, Arguments.text(args, 0))));
        type.wrap("getPlacedPath", body -> (frame, self, args) -> {
            Object placed = body.call(frame, self, args);
            return PluginsClass.isUnusable(frame, placed.toString()) ? "" : placed;
        });
        type.declare("static selectFile(options: Dictionary): Integer", "Is always cancelled")
                .as((frame, self, args) -> Values.FALSE);
        type.declare("static searchCD(label: String): String", "Finds none").as((frame, self, args) -> "");
        return type.build();
    }

    private static ClassDefinition scripts() {
        ClassDeclaration type = ClassDeclaration.extending("Scripts");
        for (String name : List.of("exec", "eval", "execStorage", "evalStorage")) {
            type.wrap(
                    name,
                    body -> (frame, self, args) ->
                            Journal.of(frame).watching(frame, () -> body.call(frame, self, args)));
        }
        type.declare("static textEncoding: String", "`UTF-8` or `Shift_JIS`: that of scripts without a byte-order mark")
                .asProperty(
                        (frame, self) -> HostClass.statics(frame)
                                .get(
                                        ENCODING,
                                        frame.realm().settings.encoding().name().replace("windows-31j", "Shift_JIS")),
                        (frame, self, value) -> setEncoding(frame, Values.toText(frame, value)));
        type.declare("static compileStorage(...arguments)", "Throws, since there is no bytecode")
                .as((frame, self, args) -> {
                    throw ScriptError.of("Donguri makes no TJS2 bytecode");
                });
        HostClass.inert(type, "static ", "dump dumpStringHeap");
        return type.build();
    }

    private static void setEncoding(Frame frame, String name) {
        GameStorage.of(frame)
                .setScriptEncoding(
                        switch (name.toLowerCase(Locale.ROOT)) {
                            case "utf-8", "utf8" -> UTF_8;
                            case "shift_jis", "shift-jis", "shiftjis", "sjis" -> Charset.forName("windows-31j");
                            default ->
                                throw ScriptError.of(
                                        "Scripts.textEncoding must be UTF-8 or Shift_JIS, not '" + name + "'");
                        });
        HostClass.statics(frame).set(ENCODING, name);
    }
}
