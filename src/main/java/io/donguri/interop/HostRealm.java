package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.UncheckedScriptException;
import io.donguri.runtime.Console;
import io.donguri.runtime.Frame;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * A realm as Java uses it. Every way into a script leads through {@link #enter}, which waits for the realm's turn, starts
 * a {@link Run}, and turns whatever goes wrong into a {@link DonguriException}. {@link Outside} is the way out.
 */
public final class HostRealm extends Realm {
    public final Embedding embedding;

    /** The streams of a function that Java calls when no script is running. */
    public Console home;

    /** Held while script code of this realm runs, and given up while it calls the host. */
    final Turn turn = new Turn();

    private @Nullable Natives natives;

    public HostRealm(Embedding embedding, Console home) {
        super(embedding.guest.language(), embedding.settings);
        this.embedding = embedding;
        this.home = home;
    }

    public static HostRealm of(Frame frame) {
        return (HostRealm) frame.run.realm;
    }

    /** Runs a task with the streams and the GLOBAL_SCOPE of one {@code eval}. */
    public <T extends @Nullable Object> T enter(Console console, @Nullable HostScope globalScope, Task<T> task)
            throws DonguriException {
        takeTurn();
        useGlobalScope(globalScope);
        return runInTurn(console, Outside.caller(), task);
    }

    /** Runs a task for a view or a callback, with the streams of the script in progress if there is one. */
    public <T extends @Nullable Object> T enter(Task<T> task) throws DonguriException {
        takeTurn();
        Frame outer = Outside.caller();
        return runInTurn(outer == null ? home : outer.run.console, outer, task);
    }

    public <T extends @Nullable Object> T enterUnchecked(Task<T> task) {
        try {
            return enter(task);
        } catch (DonguriException e) {
            throw new UncheckedScriptException(e);
        }
    }

    /** Takes the turn for work that runs no script code. Pair it with {@link #unlock} in a finally block. */
    public void lock() {
        try {
            takeTurn();
        } catch (DonguriException e) {
            throw new UncheckedScriptException(e);
        }
    }

    public void unlock() {
        turn.release();
    }

    Natives natives() {
        if (natives == null) {
            natives = new Natives(this);
        }
        return natives;
    }

    void useGlobalScope(@Nullable HostScope scope) {
        if (globalScope() != scope) {
            setGlobalScope(scope);
        }
    }

    private void takeTurn() throws DonguriException {
        embedding.releaseCollected();
        if (!turn.take()) {
            throw Failure.of(ScriptError.interrupted());
        }
    }

    private <T extends @Nullable Object> T runInTurn(Console console, @Nullable Frame outer, Task<T> task)
            throws DonguriException {
        Run run = null;
        try {
            run = new Run(this, console, outer);
            T result = task.run(run.base);
            run.finish();
            return result;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            ScriptError error = JavaErrors.escaped(e);
            throw run == null ? Failure.of(error) : Failure.ending(run, error);
        } finally {
            // The turn is lost if the thread was interrupted while it waited to come back from Java.
            if (turn.isMine()) {
                turn.release();
            }
            if (run != null && run.hostCaller != null) {
                Outside.restore(outer);
            }
        }
    }
}
