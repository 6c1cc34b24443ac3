package io.donguri.tools;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Language;
import io.donguri.runtime.Source;
import io.donguri.squirrel.SquirrelLanguage;
import io.donguri.tjs2.Tjs2Language;
import io.donguri.tools.lint.LintSettings;
import io.donguri.tools.lint.Linter;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.reading.Script;
import io.donguri.tools.reading.ScriptReader;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.SymbolIndex;
import java.util.List;

/** Reads texts as the tools do. */
final class Reading {
    private Reading() {}

    static Script script(String extension, String text) {
        Language language = switch (extension) {
            case "nut" -> SquirrelLanguage.V3;
            case "nut2" -> SquirrelLanguage.V2;
            default -> Tjs2Language.INSTANCE;
        };
        return new ScriptReader(language, CodeOptions.DEFAULT).read(new Source("a." + extension, text), () -> {});
    }

    static List<Finding> findings(String extension, String text) {
        FileSymbols file = new FileSymbols(script(extension, text), false);
        SymbolIndex index = new SymbolIndex();
        index.add(file);
        return Linter.check(file, index, LintSettings.USUAL);
    }
}
