package io.donguri.tools.project;

import io.donguri.runtime.Poll;
import io.donguri.tools.lint.LintSettings;
import io.donguri.tools.reading.ScriptReader;
import io.donguri.tools.symbols.FileSymbols;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** How one file is to be read, once the flags and its project have had their say. */
public record FileSetup(@Nullable Project project, ScriptReader reader, Charset encoding) {
    public LintSettings lint() {
        return project == null ? LintSettings.USUAL : project.lint();
    }

    public boolean isStub(Path file) {
        return project != null && project.stubs().contains(file.toAbsolutePath().normalize());
    }

    public FileSymbols read(Path file, Poll poll) {
        return new FileSymbols(reader.read(file, encoding, poll), isStub(file));
    }
}
