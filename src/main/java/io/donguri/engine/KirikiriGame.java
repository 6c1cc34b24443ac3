package io.donguri.engine;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.interop.HostRealm;
import io.donguri.interop.InRealm;
import io.donguri.kirikiri.Game;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.storage.GameFolder;
import io.donguri.runtime.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * A Kirikiri game that runs without a window, on a virtual clock.
 *
 * <pre>{@code
 * try (KirikiriGame game = new KirikiriGame(Path.of("data.xp3"), null, Options.none())) {
 *     game.start();
 *     String opening = game.read();
 *     game.choose(2);
 * }
 * }</pre>
 *
 * <p>The message of an error has the scenario's file and line, and then the script's calls.
 */
public final class KirikiriGame implements AutoCloseable {
    /** What a game waits for. */
    public enum Wait {
        /** A {@link #click}. */
        CLICK,
        /** One of its {@link #choices}. */
        CHOICE,
        /** Nothing more. */
        END,
        /** It is still busy after an hour of its own time. */
        BOUND
    }

    private final GameFolder folder;
    private final @Nullable Path saves;
    private final DonguriEngine engine;
    private final HostRealm realm;

    /**
     * Makes the engine, and runs nothing yet. Unless the options say otherwise, the game can read only its own folder.
     *
     * @param game a project folder, a game's folder or an archive
     * @param saves the folder that takes what the game writes, or null to keep that in memory
     * @param options for the engine, whose {@code target} is set here
     * @throws IOException if there is no game there, or the folder for saves is the game's own
     */
    public KirikiriGame(Path game, @Nullable Path saves, Options options) throws IOException {
        this.folder = GameFolder.at(game);
        this.saves = saves == null ? null : Files.createDirectories(saves).toRealPath();
        if (folder.folder().equals(this.saves)) {
            throw new IOException("the folder for saves is the game's own, whose files would be overwritten");
        }
        Options all = options.with("target", "kirikiri");
        all = all.get("allow").isPresent() ? all : all.with("allow", "files");
        all = all.get("files.root").isPresent() ? all : all.with("files.root", folder.folder());
        this.engine = new Tjs2EngineFactory().getScriptEngine(all);
        this.realm = ((InRealm) Objects.requireNonNull(engine.getBindings(ScriptContext.ENGINE_SCOPE))).realm();
    }

    /** {@return the engine, for stubs before the start and for the game's variables after it} */
    public DonguriEngine engine() {
        return engine;
    }

    /**
     * Runs {@code startup.tjs}.
     *
     * @throws DonguriException if a script fails
     */
    public void start() throws DonguriException {
        act(frame -> Game.of(frame).start(frame, folder, saves));
    }

    /**
     * Lets time pass, and runs the events that fall due.
     *
     * @param time on the game's clock
     * @throws DonguriException if a script fails
     */
    public void advance(Duration time) throws DonguriException {
        act(frame -> Game.of(frame).advance(frame, time.toMillis()));
    }

    /**
     * Lets time pass until the game needs the player.
     *
     * @return what it waits for
     * @throws DonguriException if a script fails
     */
    public Wait run() throws DonguriException {
        return Wait.valueOf(realm.enter(frame -> Game.of(frame).run(frame)).name());
    }

    /**
     * Clicks.
     *
     * @throws DonguriException if a script fails
     */
    public void click() throws DonguriException {
        act(frame -> Game.of(frame).click(frame));
    }

    /**
     * Runs and clicks until there is a choice or the end.
     *
     * @return as {@link #takeText}
     * @throws DonguriException if a script fails
     */
    public String read() throws DonguriException {
        return realm.enter(frame -> Game.of(frame).read(frame));
    }

    /**
     * {@return the text of each choice that is open}
     *
     * @throws DonguriException if a script fails
     */
    public List<String> choices() throws DonguriException {
        return realm.enter(frame -> Game.of(frame).choices(frame));
    }

    /**
     * Takes a choice.
     *
     * @param number from 1
     * @throws DonguriException if there is no such choice, or a script fails
     */
    public void choose(int number) throws DonguriException {
        act(frame -> Game.of(frame).choose(frame, number));
    }

    /** {@return what the game has shown since this was last asked} */
    public String takeText() {
        return realm.enterUnchecked(frame -> Journal.of(frame).takeText());
    }

    /** {@return the plug-ins, pictures and sounds that the game has asked for in vain, each with its scenario line} */
    public List<String> notices() {
        return realm.enterUnchecked(frame -> Journal.of(frame).notices());
    }

    @Override
    public void close() {
        engine.close();
    }

    private void act(Consumer<Frame> action) throws DonguriException {
        realm.enter(frame -> {
            action.accept(frame);
            return null;
        });
    }
}
