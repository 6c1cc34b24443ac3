package io.donguri.squirrel.library;

import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.WeakRef;

/** The methods of every value but null, and the one of weak references. */
final class CommonMethods {
    private CommonMethods() {}

    static void declare(Declarations methods) {
        methods.topic("value");
        methods.receiver();
        methods.declare("tostring(): string", "The value as text, through `_tostring` if it has one")
                .receiver("any")
                .as((frame, self, args) -> Values.toText(frame, self));
        methods.declare(
                        "weakref(): any",
                        "A weak reference. One that is stored in a table, an array or a field reads as its target")
                .as((frame, self, args) -> WeakRef.to(self));
    }

    static void declareForWeakRef(Declarations methods) {
        methods.declare("ref(): any", "The target, or null once that is gone")
                .as((frame, self, args) -> ((WeakRef) self).get(frame));
    }
}
