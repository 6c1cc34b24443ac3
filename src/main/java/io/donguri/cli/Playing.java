package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.KirikiriGame;
import io.donguri.interop.HostRealm;
import io.donguri.interop.InRealm;
import io.donguri.kirikiri.Game;
import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.runtime.FileAccess;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** One play-through: a started game, with what the command line needs beyond a host's controls. */
final class Playing implements AutoCloseable {
    /** How every play-through of one command begins. */
    record Setup(Path game, @Nullable Path saves, Options options, List<Path> stubs, long seed) {}

    final KirikiriGame game;
    private final Setup setup;
    private final HostRealm realm;

    /** The transcript goes to the writer, and with {@code logs} the game's Debug messages too. */
    Playing(Setup setup, Writer transcript, boolean logs) {
        this.setup = setup;
        try {
            game = new KirikiriGame(setup.game, setup.saves, setup.options);
        } catch (IOException e) {
            throw new UsageException("cannot play " + setup.game + ": " + FileAccess.reason(e));
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        game.engine().getContext().setWriter(transcript);
        realm = ((InRealm) Objects.requireNonNull(game.engine().getBindings(ScriptContext.ENGINE_SCOPE))).realm();
        realm.enterUnchecked(frame -> {
            Journal.of(frame).printsText = true;
            Journal.of(frame).printsDebug = logs;
            EventLoop.of(frame).random.setSeed(setup.seed);
            return null;
        });
    }

    void start() throws DonguriException {
        for (Path stub : setup.stubs) {
            game.engine().evalFile(stub);
        }
        game.start();
    }

    void endLine() {
        realm.enterUnchecked(frame -> {
            Journal.of(frame).endLine(frame);
            return null;
        });
    }

    /** As {@code first.ks:12}, or empty before any scenario. */
    String place() {
        Journal.Place place = realm.enterUnchecked(frame -> Journal.of(frame).place());
        return place == null ? "" : place.storage() + ":" + place.line();
    }

    long lineCount() {
        return realm.enterUnchecked(frame -> Journal.of(frame).lineCount());
    }

    String situation() throws DonguriException {
        return realm.enter(frame -> Game.of(frame).situation(frame));
    }

    List<String> labels(boolean reached) throws DonguriException {
        return realm.enter(frame -> Game.of(frame).labels(frame, reached));
    }

    /** A game's error brings its calls in its message. */
    static String describe(DonguriException failure) {
        return failure.callStack().isEmpty()
                ? Excerpt.printable(failure.reason()) + "\n"
                : ErrorReport.of(failure, Style.PLAIN);
    }

    @Override
    public void close() {
        game.close();
    }
}
