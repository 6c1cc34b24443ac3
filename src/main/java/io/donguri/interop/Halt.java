package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Frame;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * A script that a debugger holds still, on the script's own thread. Nothing that happens meanwhile counts against its
 * limits, and what the debugger evaluates is a run of its own, with the whole of each limit.
 */
public final class Halt implements AutoCloseable {
    private final Run run;
    private final HostRealm realm;
    private final @Nullable HostScope globalScope;
    private final @Nullable Frame caller = Outside.caller();
    private boolean hasTurn = true;

    public Halt(Run run) {
        this.run = run;
        this.realm = HostRealm.of(run.base);
        this.globalScope = realm.globalScope();
        run.stopClock();
        Outside.restore(null);
    }

    /** Hands on what the script has written, and lets other threads use its globals. */
    public void giveUpTurn() {
        if (hasTurn) {
            run.flush();
            hasTurn = false;
            realm.turn.release();
        }
    }

    /** Runs a task in the realm of one of the frames on this thread. */
    public <T extends @Nullable Object> T runAt(Frame frame, Task<T> task) throws DonguriException {
        HostRealm own = HostRealm.of(frame);
        return own.enter(run.console, own == realm ? globalScope : own.globalScope(), task);
    }

    /** Lets the script go on. It fails with a stop if the thread is interrupted. */
    @Override
    public void close() {
        Outside.restore(caller);
        boolean mayGoOn = hasTurn || realm.turn.take();
        run.startClock();
        if (!mayGoOn || Thread.currentThread().isInterrupted()) {
            throw ScriptError.interrupted();
        }
        realm.useGlobalScope(globalScope);
    }
}
