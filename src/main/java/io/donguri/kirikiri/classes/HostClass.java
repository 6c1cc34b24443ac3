package io.donguri.kirikiri.classes;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Declares a native class, most of whose members are inert. They must be real properties and methods all the same,
 * since KAG overrides them and goes through {@code super}.
 */
final class HostClass<T extends Kept> {
    interface Method<T> {
        Object call(Frame frame, T state, TjsObject self, Object[] args);
    }

    interface Action<T> {
        void run(Frame frame, T state, TjsObject self, Object[] args);
    }

    interface Change<T> {
        void run(Frame frame, T state, Object value);
    }

    final ClassDeclaration type;
    private final String name;
    private final Class<T> stateType;

    HostClass(String name, String doc, Class<T> stateType, Supplier<T> newState) {
        this.name = name;
        this.stateType = stateType;
        this.type = new ClassDeclaration(name, doc);
        type.state(newState);
        type.declareFinalizer();
    }

    T stateOf(TjsObject self) {
        return Arguments.state(self, stateType, name);
    }

    void function(String signature, String doc, Method<T> body) {
        type.declare(signature, doc).as((frame, self, args) -> body.call(frame, stateOf(self), self, args));
    }

    void action(String signature, String doc, Action<T> body) {
        type.declare(signature, doc).asAction((frame, self, args) -> body.run(frame, stateOf(self), self, args));
    }

    void property(String signature, String doc, Function<T, Object> getter) {
        type.declare("readonly " + signature, doc).asProperty((frame, self) -> getter.apply(stateOf(self)));
    }

    void property(String signature, String doc, Function<T, Object> getter, Change<T> setter) {
        type.declare(signature, doc)
                .asProperty(
                        (frame, self) -> getter.apply(stateOf(self)),
                        (frame, self, value) -> setter.run(frame, stateOf(self), value));
    }

    /** Methods that do nothing, with blanks between their names. */
    void inert(String names) {
        inert(type, "", names);
    }

    static void inert(ClassDeclaration type, String modifier, String names) {
        for (String method : names.split(" ", -1)) {
            type.declare(modifier + method + "(...arguments)", "Does nothing").asNothing();
        }
    }

    /** Methods that do nothing but give this value. */
    void giving(Object value, String names) {
        for (String method : names.split(" ", -1)) {
            type.declare(method + "(...arguments)", "Gives " + Values.toText(value instanceof Nil ? "null" : value))
                    .as((frame, self, args) -> value);
        }
    }

    /** Properties that only remember. What is stored is converted to the type of the first value, unless that is null. */
    void kept(Object first, String names) {
        for (String property : names.split(" ", -1)) {
            property(
                    property,
                    "Is only remembered",
                    state -> state.get(property, first),
                    (frame, state, value) -> state.set(property, like(frame, first, value)));
        }
    }

    /** As {@link #kept}, for truths. */
    void flags(boolean first, String names) {
        for (String property : names.split(" ", -1)) {
            property(
                    property,
                    "Is only remembered",
                    state -> state.get(property, Values.bool(first)),
                    (frame, state, value) -> state.set(property, Values.bool(Values.isTrue(value))));
        }
    }

    /** A method that stores its arguments in these properties. */
    void setter(String method, String properties) {
        List<String> names = List.of(properties.split(" ", -1));
        action(method + "(" + String.join(", ", names) + ")", "Sets those properties", (frame, state, self, args) -> {
            for (int i = 0; i < names.size(); i++) {
                state.set(names.get(i), Values.toInteger(args[i]));
            }
        });
    }

    /** As {@link #kept}, for a class's own properties. Each realm has its own values. */
    static void keptStatic(ClassDeclaration type, String owner, Object first, String names) {
        for (String property : names.split(" ", -1)) {
            type.declare("static " + property, "Is only remembered")
                    .asProperty(
                            (frame, self) -> statics(frame).get(owner + "." + property, first),
                            (frame, self, value) ->
                                    statics(frame).set(owner + "." + property, like(frame, first, value)));
        }
    }

    static Kept statics(Frame frame) {
        return Global.of(frame).service(Kept.class, Kept::new);
    }

    private static Object like(Frame frame, Object first, Object value) {
        if (first instanceof Long) {
            return Values.toInteger(value);
        }
        return first instanceof Double
                ? (Object) Values.toReal(value)
                : first instanceof String ? Values.toText(frame, value) : value;
    }

    static Object orNull(@Nullable TjsObject object) {
        return object == null || !object.isValid() ? Nil.NULL : object.asThis();
    }

    static Object arrayOf(Frame frame, Stream<?> items) {
        return Global.of(frame).library.newArray(items.toArray()).asThis();
    }

    ClassDefinition build() {
        return type.build();
    }
}
