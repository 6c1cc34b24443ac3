package io.donguri.kirikiri.kag;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The macros, the one being recorded, and the arguments of those in progress. */
final class Macros {
    /** Of macros within macros. */
    static final int DEEPEST = 1_000;

    /** Scripts see and change it. */
    final Dictionary bodies = new Dictionary();

    final List<Dictionary> arguments = new ArrayList<>();

    /** So many arguments belong to the callers of the current subroutine, and outlast its jumps. */
    int callersDepth;

    private @Nullable StringBuilder recorded;
    private String recordedName = "";

    boolean isRecording() {
        return recorded != null;
    }

    void beginRecording(String name) {
        recordedName = name;
        recorded = new StringBuilder();
    }

    void record(Run run, String text) {
        if (recorded != null) {
            run.checkSize(recorded.append(text).length());
        }
    }

    void endRecording() {
        bodies.define(recordedName, recorded + "[macropop]");
        recorded = null;
    }

    @Nullable
    String bodyOf(Frame frame, String name) {
        Object body = bodies.member(name);
        return body == null || body == Nil.VOID ? null : Values.toText(frame, body);
    }

    @Nullable
    Dictionary current() {
        return arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
    }

    void push(TjsObject given) {
        if (arguments.size() >= DEEPEST) {
            throw ScriptError.of("macros are nested more than " + DEEPEST + " deep");
        }
        arguments.add(copyOf(given));
    }

    void pop() {
        if (arguments.isEmpty()) {
            throw ScriptError.of("there is no macro in progress to end");
        }
        popTo(arguments.size() - 1);
    }

    void popTo(int depth) {
        arguments
                .subList(Math.max(0, Math.min(depth, arguments.size())), arguments.size())
                .clear();
    }

    /** As a jump does. */
    void abandon() {
        recorded = null;
        popTo(callersDepth);
    }

    void assign(Macros other) {
        copy(other.bodies, bodies);
        List<Dictionary> copies = other.arguments.stream().map(Macros::copyOf).toList();
        arguments.clear();
        arguments.addAll(copies);
        callersDepth = other.callersDepth;
        recorded = other.recorded == null ? null : new StringBuilder(other.recorded);
        recordedName = other.recordedName;
    }

    static Dictionary copyOf(TjsObject source) {
        Dictionary copy = new Dictionary();
        copy(source, copy);
        return copy;
    }

    static void copy(TjsObject source, Dictionary target) {
        if (source != target) {
            target.clear();
            source.names()
                    .forEach(name -> target.define(name, Objects.requireNonNullElse(source.member(name), Nil.VOID)));
        }
    }
}
