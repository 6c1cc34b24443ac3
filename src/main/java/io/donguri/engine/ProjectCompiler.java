package io.donguri.engine;

import io.donguri.api.DonguriException;
import io.donguri.interop.Embedding;
import io.donguri.interop.Guest;
import io.donguri.interop.HostRealm;
import io.donguri.runtime.Console;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Settings;
import io.donguri.runtime.Source;
import io.donguri.tools.coverage.Counter;
import io.donguri.tools.coverage.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Compiles the files that no engine has loaded, with the options of the last covered engine of their language. */
final class ProjectCompiler implements Project.Compiler {
    private record Kind(Guest guest, Settings settings) {}

    private final Counter counter;
    private final Map<String, Kind> byExtension = new ConcurrentHashMap<>();

    ProjectCompiler(Counter counter) {
        this.counter = counter;
    }

    void noteEngine(DonguriEngineFactory factory, Settings settings) {
        Kind kind = new Kind(factory.guest(settings.code().profile()), settings);
        byExtension.put(factory.getExtensions().get(0), kind);
    }

    @Override
    public Source read(Path file) throws DonguriException {
        return Sources.load(file, kindOf(file.toString()).settings.encodings().of(file));
    }

    @Override
    public void compile(Source source) throws DonguriException {
        Kind kind = kindOf(source.name());
        Settings usual = Settings.DEFAULT.withCode(kind.settings.code().withInstruments(List.of(counter)));
        new HostRealm(new Embedding(kind.guest, usual, null, null), Console.NONE)
                .enter(frame -> frame.realm().language.compile(frame, source));
    }

    private Kind kindOf(String name) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        Kind known = byExtension.get(extension);
        // Scripts for Squirrel 2.2 mostly end in .nut too.
        known = known == null && extension.equals("nut") ? byExtension.get("nut2") : known;
        DonguriEngineFactory factory = switch (extension) {
            case "tjs" -> new Tjs2EngineFactory();
            case "nut2" -> new Squirrel2EngineFactory();
            default -> new SquirrelEngineFactory();
        };
        return known != null ? known : new Kind(factory.guest(Profile.DEFAULT), Settings.DEFAULT);
    }
}
