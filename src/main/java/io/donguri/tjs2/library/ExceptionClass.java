package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;

/** The class {@code Exception}. Its message and trace are ordinary members, and may hold any value. */
final class ExceptionClass {
    static final ClassDefinition DEFINITION = declare();

    private ExceptionClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("Exception", "What the engine throws");
        type.declareFinalizer();
        type.declare("Exception(message?, trace?)", "Sets the members `message` and `trace`, each `\"\"` by default")
                .as(ExceptionClass::construct);
        return type.build();
    }

    private static Object construct(Frame frame, TjsObject self, Object[] args) {
        self.set(frame, "message", Arguments.given(args, 0) ? args[0] : "");
        self.set(frame, "trace", Arguments.given(args, 1) ? args[1] : "");
        return Nil.VOID;
    }
}
