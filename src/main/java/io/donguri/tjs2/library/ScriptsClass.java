package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.storage.BinaryStructReader;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.library.storage.TextStreams;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/** Kirikiri's {@code Scripts}, which runs text and files. */
final class ScriptsClass {
    static final ClassDefinition DEFINITION = Builtins.namespace("Scripts")
            .staticMethod("exec", 1, (frame, self, args) -> runText(frame, args, false))
            .staticMethod("eval", 1, (frame, self, args) -> runText(frame, args, true))
            .staticMethod("execStorage", 1, (frame, self, args) -> runFile(frame, args, false))
            .staticMethod("evalStorage", 1, (frame, self, args) -> runFile(frame, args, true))
            .staticMethod("setCallMissing", 1, ScriptsClass::setCallMissing)
            .staticMethod("getClassNames", 1, ScriptsClass::getClassNames)
            .build();

    private ScriptsClass() {}

    /** The arguments are the text, its name, a line offset and a context. */
    private static Object runText(Frame frame, Object[] args, boolean expression) {
        String name = Arguments.text(args, 1);
        Source source = new Source(
                name.isEmpty() ? "<text>" : name, Arguments.text(args, 0), Values.toInt(Arguments.at(args, 2)));
        return Global.of(frame).execute(frame, source, expression, objectOrNull(args, 3));
    }

    /** The arguments are the file's name, a mode and a context. A structure saved in binary is simply read. */
    private static Object runFile(Frame frame, Object[] args, boolean expression) {
        TjsObject context = objectOrNull(args, 2);
        byte[] bytes = Saving.read(frame, args);
        if (BinaryStructReader.recognizes(bytes)) {
            return Saving.readBinary(frame, args, bytes);
        }
        Source source = TextStreams.decode(frame.run, StorageNames.file(Arguments.text(args, 0)), bytes);
        return Global.of(frame).execute(frame, source, expression, context);
    }

    private static Object setCallMissing(Frame frame, TjsObject self, Object[] args) {
        if (args[0] != Nil.NULL) {
            Values.toObject(args[0]).enableMissing();
        }
        return Nil.VOID;
    }

    private static Object getClassNames(Frame frame, TjsObject self, Object[] args) {
        return ArrayClass.DEFINITION.newArray(
                Values.toObject(args[0]).classNames().toArray(new Object[0]));
    }

    private static @Nullable TjsObject objectOrNull(Object[] args, int index) {
        return Arguments.at(args, index) instanceof Nil ? null : Values.toObject(args[index]);
    }
}
