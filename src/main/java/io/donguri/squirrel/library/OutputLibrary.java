package io.donguri.squirrel.library;

import static io.donguri.squirrel.value.Version.V3_0;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.text.ByteText;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Values;

/** {@code print} and {@code error}. The shortest scripts call them, so they load no other built-in and no lambda. */
final class OutputLibrary implements Implementation {
    private final boolean isError;

    private OutputLibrary(boolean isError) {
        this.isError = isError;
    }

    static void declare(Declarations globals) {
        globals.topic("base");
        globals.declare("print(value)", "Writes to the context's writer. Adds no line break")
                .as(new OutputLibrary(false));
        globals.declare("error(value)", "Writes to the context's error writer. Adds no line break")
                .since(V3_0)
                .as(new OutputLibrary(true));
    }

    @Override
    public Object call(Frame frame, Object self, Object[] args) {
        print(frame, Values.toText(frame, args[0]), isError);
        return Nil.NULL;
    }

    static void print(Frame frame, String text, boolean isError) {
        Profile profile = Root.profileOf(frame);
        if (profile.byteStrings()) {
            frame.run.printBytes(ByteText.toArray(profile.asInC(text)), isError);
        } else if (isError) {
            frame.run.printError(text);
        } else {
            frame.run.print(text);
        }
    }
}
