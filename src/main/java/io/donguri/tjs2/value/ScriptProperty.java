package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tree.Routine;
import org.jspecify.annotations.Nullable;

/** A property that a script declared. */
final class ScriptProperty extends Property {
    private final @Nullable FunctionObject getter;
    private final @Nullable FunctionObject setter;
    private final String name;

    ScriptProperty(String name, @Nullable FunctionObject getter, @Nullable FunctionObject setter) {
        this.name = name;
        this.getter = getter;
        this.setter = setter;
    }

    @Nullable
    FunctionObject directGetter() {
        return getter != null && getter.isDirect ? getter : null;
    }

    @Override
    public Object get(Frame frame, TjsObject self) {
        if (getter == null) {
            throw lacks("getter", name);
        }
        if (!getter.isDirect) {
            return getter.call(frame, self, Values.NO_ARGUMENTS);
        }
        CallDepth.enter(frame);
        return Routine.result(
                getter.code.body.call(frame, frame.depth + 1, getter, self, Nil.VOID, Nil.VOID, Nil.VOID, Nil.VOID));
    }

    @Override
    public void set(Frame frame, TjsObject self, Object value) {
        if (setter == null) {
            throw lacks("setter", name);
        }
        setter.call(frame, self, new Object[] {value});
    }
}
