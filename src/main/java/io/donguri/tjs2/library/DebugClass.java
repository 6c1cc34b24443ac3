package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** Kirikiri's {@code Debug}, which writes to the script context's writer. */
public final class DebugClass implements BuiltinFunction.Body {
    static final ClassDefinition DEFINITION = declare();

    private DebugClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("Debug", "Writes messages");
        String writes = "Writes a line to the script context's writer, with `\", \"` between the arguments";
        // No lambda: the first one in a JVM takes longer to link than a short script takes to run.
        type.declare("static message(value, ...more)", writes).as(new DebugClass());
        type.declare("static notice(value, ...more)", writes).as(new DebugClass());
        return type.build();
    }

    @Override
    public Object call(Frame frame, TjsObject self, Object[] args) {
        frame.run.print(lineOf(frame, args).concat("\n"));
        return Nil.VOID;
    }

    public static String lineOf(Frame frame, Object[] args) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < args.length; i++) {
            frame.run.checkSize(line.append(i == 0 ? "" : ", ")
                    .append(Values.toText(frame, args[i]))
                    .length());
        }
        return line.toString();
    }
}
