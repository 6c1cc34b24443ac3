package io.donguri.tjs2.library;

import io.donguri.interop.modules.LoadedFile;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.storage.BinaryStructReader;
import io.donguri.tjs2.library.storage.Mode;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.library.storage.TextStreams;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Errors;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Kirikiri's {@code Scripts}, which runs text and files. */
final class ScriptsClass {
    static final ClassDefinition DEFINITION = declare();

    private ScriptsClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = ClassDeclaration.namespace("Scripts", "Runs text and files");
        type.declare(
                        "static exec(text: String, name?: String, lineOffset?: Integer, context?: Object): any",
                        "Runs statements with `context`, or `global`, as `this`. Gives the value of a top-level `return`")
                .as((frame, self, args) -> runText(frame, args, false));
        type.declare(
                        "static eval(text: String, name?: String, lineOffset?: Integer, context?: Object): any",
                        "As `exec`, for an expression")
                .as((frame, self, args) -> runText(frame, args, true));
        type.declare("static execStorage(file: String, mode?: String, context?: Object): any", "As `exec`, for a file")
                .as((frame, self, args) -> runFile(frame, args, false));
        type.declare("static evalStorage(file: String, mode?: String, context?: Object): any", "As `eval`, for a file")
                .as((frame, self, args) -> runFile(frame, args, true));
        type.declare(
                        "static setCallMissing(object: Object)",
                        "Sends unknown members to `object.missing(isSet, name, value)`. `*value` is the value, and a true result means handled")
                .as(ScriptsClass::setCallMissing);
        type.declare("static getClassNames(object: Object): Array", "The names of its classes, the most derived first")
                .as(ScriptsClass::getClassNames);
        type.declare(
                        "static getTraceString(limit?: Integer): String",
                        "The calls in progress, the newest first, as in an exception's `trace`. A limit other than 0 takes only so many")
                .as(ScriptsClass::getTraceString);
        return type.build();
    }

    /** The arguments are the text, its name, a line offset and a context. */
    private static Object runText(Frame frame, Object[] args, boolean expression) {
        String name = Arguments.text(args, 1);
        Source source = Source.generated(
                name.isEmpty() ? "<text>" : name, Arguments.text(args, 0), Values.toInt(Arguments.at(args, 2)));
        return Global.of(frame).execute(frame, source, expression, objectOrNull(args, 3));
    }

    /** The arguments are the file's name, a mode and a context. A structure saved in binary is simply read. */
    private static Object runFile(Frame frame, Object[] args, boolean expression) {
        TjsObject context = objectOrNull(args, 2);
        String name = Arguments.text(args, 0);
        LoadedFile loaded = LoadedFile.find(frame, name);
        Storage.Contents contents = loaded == null ? Saving.open(frame, args) : null;
        byte[] bytes = contents != null
                ? contents.bytes()
                : new Mode(Arguments.text(args, 1)).fromOffset(name, Objects.requireNonNull(loaded).bytes);
        if (BinaryStructReader.recognizes(bytes)) {
            return Saving.readBinary(frame, args, bytes);
        }
        Source source = loaded != null
                ? TextStreams.decode(frame.run, loaded.name, bytes, loaded.encoding(frame))
                : TextStreams.decode(
                        frame.run,
                        StorageNames.file(name),
                        bytes,
                        Storage.of(frame).scriptEncoding(frame.run, name));
        Path file = contents == null ? null : contents.file();
        return Global.of(frame)
                .execute(frame, file != null ? source.readFrom(file) : source, loaded, expression, context);
    }

    private static Object setCallMissing(Frame frame, TjsObject self, Object[] args) {
        if (args[0] != Nil.NULL) {
            Values.toObject(args[0]).enableMissing();
        }
        return Nil.VOID;
    }

    private static Object getClassNames(Frame frame, TjsObject self, Object[] args) {
        List<String> names = Values.toObject(args[0]).classNames();
        frame.run.work(names.size());
        return ArrayClass.DEFINITION.newArray(names.toArray(new Object[0]));
    }

    /** As in the reference, a negative limit takes one call. */
    private static Object getTraceString(Frame frame, TjsObject self, Object[] args) {
        int limit = Values.toInt(Arguments.at(args, 0));
        return Errors.traceText(frame.run, frame.trace(limit == 0 ? Integer.MAX_VALUE : Math.max(1, limit)));
    }

    private static @Nullable TjsObject objectOrNull(Object[] args, int index) {
        return Arguments.at(args, index) instanceof Nil ? null : Values.toObject(args[index]);
    }
}
