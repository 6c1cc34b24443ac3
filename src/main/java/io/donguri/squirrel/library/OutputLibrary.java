package io.donguri.squirrel.library;

import static io.donguri.squirrel.value.Version.V3_0;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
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
        String text = Values.toText(frame, args[0]);
        if (isError) {
            frame.run.printError(text);
        } else {
            frame.run.print(text);
        }
        return Nil.NULL;
    }
}
