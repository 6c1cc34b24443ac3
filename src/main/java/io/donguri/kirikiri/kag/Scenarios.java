package io.donguri.kirikiri.kag;

import io.donguri.parsing.scenario.Scenario;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.tjs2.library.storage.Mode;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.library.storage.TextStreams;
import io.donguri.tjs2.value.Global;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads scenario files, and keeps the last few: a game goes back and forth between them with every call. */
public final class Scenarios {
    private static final int MOST_KEPT = 16;

    private final Map<String, Scenario> kept = new LinkedHashMap<>();

    public static Scenario read(Frame frame, String name) {
        Map<String, Scenario> kept = Global.of(frame).service(Scenarios.class, Scenarios::new).kept;
        Scenario scenario = kept.remove(name);
        if (scenario == null) {
            Storage storage = Storage.of(frame);
            byte[] bytes = storage.read(frame.run, name, new Mode("")).bytes();
            frame.run.work(bytes.length);
            scenario = new Scenario(
                    decoded(TextStreams.decode(frame.run, name, bytes, storage.encodingOf(frame.run, name))));
        }
        kept.put(name, scenario);
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return scenario;
    }

    /** As in a script, bytes that do not decode are harmless in comments only. */
    private static String decoded(Source source) {
        boolean isHarmless = source.text()
                .lines()
                .allMatch(line -> line.indexOf(Source.UNDECODABLE) < 0
                        || line.stripLeading().startsWith(";"));
        return isHarmless ? source.text() : source.wholeText();
    }

    static void forget(Frame frame) {
        Global.of(frame).service(Scenarios.class, Scenarios::new).kept.clear();
    }
}
