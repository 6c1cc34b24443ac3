package io.donguri.kirikiri;

import io.donguri.kirikiri.classes.LayerClass;
import io.donguri.kirikiri.classes.OwnScripts;
import io.donguri.kirikiri.classes.SystemClasses;
import io.donguri.kirikiri.classes.WindowClass;
import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.kag.Scenarios;
import io.donguri.kirikiri.storage.GameFolder;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.parsing.scenario.Scenario;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the part of Kirikiri's main loop, and of the player.
 *
 * <p>Whether a game waits for a click or a choice is known only to its framework. For KAG, {@code kag.tjs} looks that
 * up. Any other game just runs until no event is left.
 */
public final class Game {
    /** Of virtual time without input, after which a game that is neither running nor asking counts as over. */
    private static final long IDLE_MILLIS = 60_000;

    /** Of virtual time, for one wait or one stretch of the story. */
    private static final long LONGEST_RUN_MILLIS = 3_600_000;

    private static final int MOST_CLICKS_IN_READ = 100_000;

    public enum Wait {
        CLICK,
        CHOICE,
        END,
        /** It was still busy after an hour of its own time. */
        BOUND;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private @Nullable TjsObject driver;
    private boolean isStarted;

    public static Game of(Frame frame) {
        return Global.of(frame).service(Game.class, Game::new);
    }

    /** Without a folder for its saves, they last as long as the engine. */
    public void start(Frame frame, GameFolder folder, @Nullable Path saves) {
        if (isStarted) {
            throw ScriptError.of("a game has already been started in this engine");
        }
        isStarted = true;
        GameStorage.of(frame).enter(folder, saves);
        guarded(
                frame,
                () -> Values.toObject(Global.of(frame).get(frame, "Scripts"))
                        .invoke(frame, "execStorage", "startup.tjs"));
    }

    public void advance(Frame frame, long millis) {
        EventLoop loop = EventLoop.of(frame);
        long end = loop.now() + Math.max(0, Math.min(millis, Integer.MAX_VALUE));
        while (step(frame, end)) {
            frame.run.poll();
        }
        loop.passTo(end);
    }

    /** Lets time pass until the game needs the player. */
    public Wait run(Frame frame) {
        EventLoop loop = EventLoop.of(frame);
        long deadline = loop.now() + LONGEST_RUN_MILLIS;
        long busyAt = loop.now();
        while (!isOver(frame)) {
            // What is already due comes first: a click may have queued the story's next step.
            if (loop.now() < deadline && step(frame, loop.now())) {
                continue;
            }
            String state = ask(frame, "state").toString();
            busyAt = state.equals("running") || state.equals("other") ? loop.now() : busyAt;
            if (state.equals("click") || state.equals("choice")) {
                return state.equals("click") ? Wait.CLICK : Wait.CHOICE;
            } else if (loop.now() >= deadline) {
                return Wait.BOUND;
            }
            long patience = state.equals("stopped") || state.equals("skippable") ? busyAt + IDLE_MILLIS : deadline;
            if (!step(frame, patience) && !isOver(frame)) {
                return state.equals("skippable") ? Wait.CLICK : Wait.END;
            }
        }
        return Wait.END;
    }

    public void click(Frame frame) {
        ask(frame, "click");
    }

    public String read(Frame frame) {
        for (int clicks = 0; run(frame) == Wait.CLICK; clicks++) {
            if (clicks == MOST_CLICKS_IN_READ) {
                throw ScriptError.of("the game has had " + clicks + " clicks, and comes to no choice and no end");
            }
            click(frame);
        }
        return Journal.of(frame).takeText();
    }

    public List<String> choices(Frame frame) {
        ArrayObject texts = Values.toObject(ask(frame, "choiceTexts")).state(ArrayObject.class);
        return Stream.of(Objects.requireNonNull(texts).list.toArray())
                .map(Object::toString)
                .toList();
    }

    public void choose(Frame frame, int number) {
        int count = choices(frame).size();
        if (number < 1 || number > count) {
            throw ScriptError.of("there is no choice " + number + ": the game offers " + (count == 0 ? "none" : count));
        }
        ask(frame, "choose", (long) number - 1);
    }

    /** Equal for two moments at which the same choices are open, with the same variables. */
    public String situation(Frame frame) {
        return ask(frame, "situation").toString();
    }

    /** Each as {@code file.ks:line: *label}, by the name of its file. */
    public List<String> labels(Frame frame, boolean reached) {
        GameStorage storage = GameStorage.of(frame);
        Set<String> names = new TreeSet<>();
        storage.searchedFolders(frame.run).forEach(folder -> names.addAll(storage.list(frame.run, folder)));
        List<String> labels = new ArrayList<>();
        for (String name : names) {
            try {
                Map<String, Integer> lines =
                        name.endsWith(".ks") ? labelsOutsideScripts(Scenarios.read(frame, name)) : Map.of();
                lines.forEach((label, line) -> {
                    if (Journal.of(frame).hasReached(name, label) == reached) {
                        labels.add(name + ":" + (line + 1) + ": " + label);
                    }
                });
            } catch (ScriptError unreadable) {
                if (!unreadable.isCatchable()) {
                    throw unreadable;
                }
                labels.addAll(reached ? List.of() : List.of(name + ": " + unreadable.message()));
            }
        }
        return labels;
    }

    /** The parser takes any line that starts with a star for a label, even the end of a script's comment. */
    private static Map<String, Integer> labelsOutsideScripts(Scenario scenario) {
        BitSet inScript = new BitSet();
        for (int line = 0; line < scenario.size(); line++) {
            if (!inScript.get(line) && scenario.startsScript(line)) {
                inScript.set(line, scenario.endOfScript(line));
            }
        }
        Map<String, Integer> labels = new LinkedHashMap<>(scenario.labels());
        labels.values().removeIf(inScript::get);
        return labels;
    }

    private static boolean isOver(Frame frame) {
        TjsObject window = WindowClass.main(frame);
        return EventLoop.of(frame).hasEnded || (window != null && !window.isValid());
    }

    private boolean step(Frame frame, long latest) {
        if (Journal.of(frame).takesDrawnText) {
            ask(frame, "attach");
        }
        return guarded(frame, () -> Values.bool(EventLoop.of(frame).runNext(frame, latest)))
                .equals(Values.TRUE);
    }

    private Object ask(Frame frame, String function, Object... arguments) {
        TjsObject known = driver != null ? driver : newDriver(frame);
        driver = known;
        return guarded(frame, () -> known.invoke(frame, function, arguments));
    }

    private static TjsObject newDriver(Frame frame) {
        TjsObject driver =
                Values.toObject(Global.of(frame).execute(frame, OwnScripts.named("kag.tjs"), false, new Dictionary()));
        give(driver, "show", (caller, self, args) -> {
            Journal.of(caller).show(caller, Arguments.text(args, 0));
            return Nil.VOID;
        });
        give(driver, "endLine", (caller, self, args) -> {
            Journal.of(caller).endLine(caller);
            return Nil.VOID;
        });
        give(driver, "ignoreDrawnText", (caller, self, args) -> {
            Journal.of(caller).takesDrawnText = false;
            return Nil.VOID;
        });
        give(driver, "pictureOf", (caller, self, args) -> LayerClass.pictureOf(args[0]));
        // TJS2 has no closures, and a function that is bound to its data would hide the caller's this from the handler.
        give(
                driver,
                "watched",
                (outer, unused, given) -> function((caller, self, args) ->
                        Journal.of(caller).watching(caller, () -> Values.call(caller, given[0], self, args))));
        give(
                driver,
                "heard",
                (outer, unused, given) -> function((caller, self, args) -> {
                    Object step = Values.call(caller, given[0], self, args);
                    driver.invoke(caller, "noteTag", given[1], Arguments.at(args, 0), step);
                    return step;
                }));
        return driver;
    }

    private static void give(TjsObject driver, String name, BuiltinFunction.Body body) {
        driver.define(name, function(body));
    }

    private static Object function(BuiltinFunction.Body body) {
        return new BuiltinFunction("the host's listener", 0, body).in(null);
    }

    /** An error that no script catches ends the event, as does {@code System.exit}, which is no error. */
    private static Object guarded(Frame frame, Supplier<Object> event) {
        Journal journal = Journal.of(frame);
        journal.forgetFaults();
        try {
            return event.get();
        } catch (ScriptError error) {
            if (error.message().equals(SystemClasses.EXIT) && !error.isCatchable()) {
                return Nil.VOID;
            }
            String report = journal.describe(frame, error);
            throw (error.isCatchable() ? ScriptError.of(report) : ScriptError.stop(report)).byLimit(error.limit());
        }
    }
}
