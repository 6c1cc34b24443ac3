package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.UncheckedScriptException;
import io.donguri.interop.modules.Modules;
import io.donguri.runtime.Console;
import io.donguri.runtime.Frame;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Watch;
import io.donguri.runtime.memory.JavaSide;
import io.donguri.runtime.value.ScriptObject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A realm as Java uses it. Every way into a script leads through {@link #enter}, which waits for the realm's turn, starts
 * a {@link Run}, and turns whatever goes wrong into a {@link DonguriException}. {@link Outside} is the way out.
 *
 * <p>Script objects have no locks of their own, which is what makes them fast. Instead one {@link Turn} guards all that
 * a set of globals can reach. It belongs to the Bindings and not to the realm: a realm over Bindings that the host made
 * finds theirs each time it is used.
 */
public class HostRealm extends Realm implements JavaSide {
    public final Embedding embedding;

    public final Profile profile;

    /** Whether {@link NarrowValues} has a say in what crosses. */
    final boolean isNarrow;

    /** Whether the engine has instruments. */
    private final boolean isWatched;

    /** The streams of a function that Java calls when no script is running. */
    private Console home;

    /** Held while script code of this realm runs, and given up while it calls the host. */
    Turn turn;

    /** The Bindings whose {@link SharedTurn} this realm takes, unless it has a turn for good. */
    private final @Nullable Object hostBindings;

    /** The run of the last {@linkplain Task#isFrequent frequent} task, if it can serve the next. */
    private @Nullable Run spare;

    private @Nullable Causes causes;

    private volatile @Nullable Natives natives;
    private @Nullable Modules modules;

    /** With {@code limit.memory}: the threads of the asynchronous calls that have begun and not ended. */
    private volatile @Nullable Set<ScriptObject> waiting;

    /** A realm whose globals are its own. */
    public HostRealm(Embedding embedding, Console home) {
        this(embedding, home, new Turn(), null);
    }

    private HostRealm(Embedding embedding, Console home, Turn turn, @Nullable Object hostBindings) {
        super(embedding.guest.language(), embedding.settings);
        this.embedding = embedding;
        this.profile = embedding.settings.code().profile();
        this.isNarrow = profile.changesScalars();
        this.isWatched = !embedding.settings.code().instruments().isEmpty();
        this.home = home;
        this.turn = turn;
        this.hostBindings = hostBindings;
    }

    /** A realm whose globals are in these Bindings, which the host or an engine of another kind made. */
    public static HostRealm over(Object bindings, Embedding embedding, Console home) {
        return bindings instanceof InRealm owned
                ? new HostRealm(embedding, home, owned.realm().turn, null)
                : new HostRealm(embedding, home, new Turn(), bindings);
    }

    public final void setHome(Console console) {
        if (home != console) {
            home = console;
            spare = null;
        }
    }

    public static HostRealm of(Frame frame) {
        return (HostRealm) frame.run.realm;
    }

    /**
     * Begins a call from Java. Pair it with {@link #part}, on the realm that it gives, in a finally block.
     *
     * @param isNew whether nothing has run here, so that a realm in use for the same Bindings may take its place
     */
    public final HostRealm join(boolean isNew) {
        return hostBindings == null ? this : SharedTurn.join(hostBindings, this, isNew);
    }

    public final void part() {
        if (hostBindings != null) {
            ((SharedTurn) turn).leave();
        }
    }

    /** Runs a task with the streams and the GLOBAL_SCOPE of one {@code eval}, after {@link #join}. */
    public final <T extends @Nullable Object> T enter(Console console, @Nullable HostScope globalScope, Task<T> task)
            throws DonguriException {
        takeTurn();
        useGlobalScope(globalScope);
        return runInTurn(console, Outside.caller(), task);
    }

    /** Runs a task for a view or a callback, with the streams of the script in progress if there is one. */
    public final <T extends @Nullable Object> T enter(Task<T> task) throws DonguriException {
        join(false);
        try {
            takeTurn();
            Frame outer = Outside.caller();
            return runInTurn(outer == null ? home : outer.run.console, outer, task);
        } finally {
            part();
        }
    }

    public final <T extends @Nullable Object> T enterUnchecked(Task<T> task) {
        try {
            return enter(task);
        } catch (DonguriException e) {
            throw new UncheckedScriptException(e);
        }
    }

    /** Runs a task that reads no global, after {@link #join}: here if no script is running, and else {@link #aside}. */
    public final <T extends @Nullable Object> T enterWithoutWaiting(Task<T> task) throws DonguriException {
        return turn.takeIfFree() ? runInTurn(home, Outside.caller(), task) : aside().enter(task);
    }

    /**
     * An empty realm with a turn of its own, in which to compile code or make objects for this one without waiting. It
     * borrows this realm's classes, so that what is made there is an instance of them.
     */
    public final HostRealm aside() {
        return new Annex(this);
    }

    /** Takes the turn for work that runs no script code. Pair it with {@link #unlock} in a finally block. */
    public final void lock() {
        join(false);
        boolean isTaken = false;
        try {
            takeTurn();
            isTaken = true;
        } catch (DonguriException e) {
            throw new UncheckedScriptException(e);
        } finally {
            if (!isTaken) {
                part();
            }
        }
    }

    /** As {@link #lock}, but gives false at once if another thread has the turn. */
    public final boolean lockIfFree() {
        join(false);
        boolean isTaken = turn.takeIfFree();
        if (!isTaken) {
            part();
        }
        return isTaken;
    }

    public final void unlock() {
        turn.release();
        part();
    }

    @Override
    public final boolean hasTurn() {
        return turn.isMine();
    }

    @Override
    public final void forEachKeptValue(Consumer<@Nullable Object> action) {
        super.forEachKeptValue(action);
        if (modules != null) {
            modules.forEachValue(action);
        }
        Set<ScriptObject> threads = waiting;
        if (threads != null) {
            threads.forEach(action);
        }
    }

    @Override
    public final @Nullable Object behind(Object object) {
        return object instanceof View view && view.realm().turn == turn ? view.target() : null;
    }

    @Override
    public final void forEachCaught(Consumer<Object> action) {
        if (causes != null) {
            causes.forEachCaught(action);
        }
    }

    public final Modules modules() {
        if (modules == null) {
            modules = new Modules();
        }
        return modules;
    }

    final void keepWaiting(ScriptObject thread) {
        if (memory != null) {
            Set<ScriptObject> threads = waiting;
            threads = threads != null ? threads : ConcurrentHashMap.newKeySet();
            threads.add(thread);
            waiting = threads;
            markState();
        }
    }

    /** It needs no turn. */
    final void stopKeeping(ScriptObject thread) {
        Set<ScriptObject> threads = waiting;
        if (threads != null) {
            threads.remove(thread);
        }
    }

    Causes causes() {
        if (causes == null) {
            causes = new Causes();
        }
        return causes;
    }

    Natives natives() {
        Natives known = natives;
        return known != null ? known : newNatives();
    }

    private synchronized Natives newNatives() {
        Natives known = natives;
        if (known == null) {
            known = new Natives(this);
            natives = known;
        }
        return known;
    }

    final void useGlobalScope(@Nullable HostScope scope) {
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
            boolean recycles = outer == null && console == home && task.isFrequent();
            Run last = recycles ? spare : null;
            run = last != null && last.console == console && last.restart() ? last : new Run(this, console, outer);
            T result = isWatched ? runWatched(run, outer, task) : task.run(run.base);
            run.finish();
            Run kept = recycles && run.retire() && console == home ? run : null;
            if (recycles && spare != kept) {
                spare = kept;
            }
            return result;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            spare = null;
            ScriptError error = JavaErrors.escaped(e);
            throw run == null ? Failure.of(error) : Failure.ending(run, error);
        } finally {
            if (isWatched && run != null) {
                run.endWatches();
            }
            List<Peer> due = List.of();
            // The turn is lost if the thread was interrupted while it waited to come back from Java.
            if (turn.isMine()) {
                try {
                    due = lifetimes == null ? due : Endings.endRun(this, outer);
                } finally {
                    turn.release();
                }
            }
            if (run != null && run.hostCaller != null) {
                Outside.restore(outer);
            }
            if (!due.isEmpty()) {
                Endings.release(this, due);
            }
            if (settings.usageListener() != null
                    && run != null
                    && (outer == null || !of(outer).embedding.isLike(embedding))) {
                embedding.report(run.ownBudget());
            }
        }
    }

    private static <T extends @Nullable Object> T runWatched(Run run, @Nullable Frame outer, Task<T> task) {
        run.beginWatches(outer);
        try {
            return task.run(run.base);
        } catch (ScriptError error) {
            for (Watch watch : run.watches) {
                watch.uncaught(error);
            }
            throw error;
        }
    }

    private static final class Annex extends HostRealm {
        private final HostRealm owner;

        Annex(HostRealm owner) {
            super(owner.embedding, owner.home);
            this.owner = owner;
        }

        @Override
        public Realm owner() {
            return owner;
        }

        @Override
        public @Nullable Object builtin(String name) {
            return owner.builtin(name);
        }

        @Override
        Natives natives() {
            return owner.natives();
        }
    }
}
