package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.squirrel.tree.MemberNodes.GetMethod;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Version;
import io.donguri.tree.Expression;
import org.jspecify.annotations.Nullable;

/** The built-in methods that are cheaper than a call. Scripts cannot replace those of arrays and strings. */
public enum Shortcut {
    LENGTH {
        @Override
        public @Nullable Object apply(Frame frame, Object self, Object argument) {
            if (self instanceof ScriptArray array) {
                return (long) array.size;
            }
            // Flattening would make a loop that appends and measures quadratic.
            if (self instanceof Rope rope) {
                return (long) rope.length();
            }
            return self instanceof String text ? (Object) (long) text.length() : null;
        }
    },
    APPEND {
        @Override
        public @Nullable Object apply(Frame frame, Object self, Object argument) {
            if (!(self instanceof ScriptArray array)) {
                return null;
            }
            array.add(frame.run, argument);
            return Root.of(frame).build.version() == Version.V3_2 ? array : Nil.NULL;
        }
    },
    POP {
        @Override
        public @Nullable Object apply(Frame frame, Object self, Object argument) {
            return self instanceof ScriptArray array && array.size > 0 ? array.remove(array.size - 1) : null;
        }
    };

    /** The call's result, or null if it has to be made after all. */
    public abstract @Nullable Object apply(Frame frame, Object self, Object argument);

    static @Nullable Shortcut of(Expression callee, int argumentCount) {
        if (!(callee instanceof GetMethod method)) {
            return null;
        }
        boolean mayChange = !method.library().countsReferences();
        return switch (method.member().name) {
            case "len" -> argumentCount == 0 ? LENGTH : null;
            case "append", "push" -> argumentCount == 1 && mayChange ? APPEND : null;
            case "pop" -> argumentCount == 0 && mayChange ? POP : null;
            default -> null;
        };
    }
}
