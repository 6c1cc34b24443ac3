package io.donguri.engine;

import io.donguri.interop.Conversions;
import io.donguri.interop.HostRealm;
import io.donguri.interop.Task;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Program;
import io.donguri.runtime.Source;
import org.jspecify.annotations.Nullable;

/** What the engine does inside a realm. These are classes since the first lambda costs a cold JVM tens of milliseconds. */
final class Tasks {
    private Tasks() {}

    record Compile(Source source) implements Task<Program> {
        @Override
        public Program run(Frame frame) {
            return ProgramCache.compile(frame, source);
        }
    }

    /** @param self null for the root object */
    record Evaluate(Source source, @Nullable Object self) implements Task<@Nullable Object> {
        @Override
        public @Nullable Object run(Frame frame) {
            return execute(frame, ProgramCache.compile(frame, source), self);
        }
    }

    record Execute(Program program) implements Task<@Nullable Object> {
        @Override
        public @Nullable Object run(Frame frame) {
            return execute(frame, program, null);
        }
    }

    /** Calls a member of {@code self}, or a global if that is null. Gives itself if there is no such function. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Invoke(
            @Nullable Object self, String name, @Nullable Object @Nullable [] arguments)
            implements Task<@Nullable Object> {
        @Override
        public boolean isFrequent() {
            return true;
        }

        @Override
        public @Nullable Object run(Frame frame) {
            HostRealm realm = HostRealm.of(frame);
            Object target = self == null ? realm.root : Conversions.toScript(realm, self);
            Object function = realm.language.findMember(frame, target, realm.profile.toScript(name));
            if (function == null || !realm.language.isCallable(function)) {
                return this;
            }
            return Conversions.toJava(
                    realm, realm.language.call(frame, function, target, Conversions.toScript(realm, arguments)));
        }
    }

    private static @Nullable Object execute(Frame frame, Program program, @Nullable Object self) {
        HostRealm realm = HostRealm.of(frame);
        if (frame.depth > 0) {
            // A script's call into Java led here. The run ends with this call, so there is nothing to leave.
            frame.run.reenter();
        }
        return Conversions.toJava(
                realm, program.run(frame, self == null ? realm.root : Conversions.toScript(realm, self)));
    }
}
