package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/**
 * Runs the host's code for a script. The realm's turn is given up meanwhile, because that code may wait for another
 * thread that calls back.
 */
final class Outside {
    /**
     * The innermost run on this thread that has called Java. A callback continues its depth, limits and streams. It is
     * null between runs, so a pooled thread keeps nothing alive.
     */
    private static final ThreadLocal<@Nullable Run> CALLING = new ThreadLocal<>();

    @NullUnmarked // As for Task.
    interface JavaCode<T extends @Nullable Object> {
        T run() throws Exception;
    }

    private Outside() {}

    static <T extends @Nullable Object> T run(Frame frame, JavaCode<T> code) {
        HostScope globalScope = leave(frame);
        T result;
        try {
            result = code.run();
        } catch (Throwable e) {
            throw comeBackFailing(frame, globalScope, e);
        }
        comeBack(frame, globalScope);
        return result;
    }

    /** Gives up the turn. What it returns is for {@link #comeBack}, since other runs may change it. */
    static @Nullable HostScope leave(Frame frame) {
        Run run = frame.run;
        if (run.realm.lifetimes != null) {
            Endings.settle(frame);
        }
        // Java's output must not overtake the script's.
        run.flush();
        if (run.hostCaller != frame) {
            if (run.hostCaller == null) {
                CALLING.set(run);
            }
            run.hostCaller = frame;
        }
        HostScope globalScope = run.realm.globalScope();
        HostRealm.of(frame).turn.release();
        return globalScope;
    }

    static void comeBack(Frame frame, @Nullable HostScope globalScope) {
        HostRealm realm = HostRealm.of(frame);
        if (!realm.turn.take()) {
            throw ScriptError.interrupted();
        }
        realm.useGlobalScope(globalScope);
        frame.run.hostStep();
    }

    static ScriptError comeBackFailing(Frame frame, @Nullable HostScope globalScope, Throwable thrown) {
        comeBack(frame, globalScope);
        return JavaErrors.thrownByHost(frame, thrown);
    }

    /** The script frame whose call into Java led here, if any. */
    static @Nullable Frame caller() {
        Run run = CALLING.get();
        return run == null ? null : run.hostCaller;
    }

    /** Forgets a run that has ended. */
    static void restore(@Nullable Frame outer) {
        CALLING.set(outer == null ? null : outer.run);
    }
}
