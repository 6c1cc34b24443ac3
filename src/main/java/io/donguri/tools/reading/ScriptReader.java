package io.donguri.tools.reading;

import io.donguri.parsing.model.Analyzable;
import io.donguri.parsing.model.ScriptDialect;
import io.donguri.parsing.model.SyntaxTree;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Language;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Range;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.tools.ScriptFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads the scripts of one dialect and one set of options. It runs nothing, and any thread may use it.
 *
 * @param language an {@link Analyzable} one
 */
public record ScriptReader(Language language, CodeOptions options) {
    /** The largest file that is read. */
    public static final int MOST_BYTES = 64 << 20;

    public ScriptDialect dialect() {
        return ((Analyzable) language).dialect();
    }

    /** A file that cannot be read gives a script with that error. */
    public Script read(Path file, Charset encoding, Poll poll) {
        String name = file.toString();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            return bytes.length > MOST_BYTES
                    ? unreadable(name, "has more than " + MOST_BYTES + " bytes, which is too large to check")
                    : read(SourceLoader.load(name, bytes, encoding).readFrom(file), poll);
        } catch (IOException e) {
            return unreadable(name, "cannot be read: " + FileAccess.reason(e));
        } catch (ScriptError e) {
            return unreadable(name, e.message());
        }
    }

    public Script read(Source source, Poll poll) {
        return ScriptFolders.isScenarioName(source.name()) && !dialect().isSquirrel()
                ? new ScenarioReading(this, source, poll).read()
                : new Recovery(this, source, poll).read();
    }

    private Script unreadable(String name, String reason) {
        return new Script(
                new Source(name, ""),
                this,
                SyntaxTree.empty(0),
                List.of(Finding.error(new Range(0, 0), reason, null)),
                List.of());
    }

    Analyzable.Parsed parse(Source source, Poll poll) {
        return ((Analyzable) language).parse(source, options, poll);
    }
}
