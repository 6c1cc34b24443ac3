package io.donguri.tools.lsp;

import io.donguri.tools.lint.LintSettings;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Owners;
import io.donguri.tools.symbols.SymbolIndex;

/** A script among those that may run with it. */
record View(FileSymbols file, SymbolIndex index, LintSettings lint) {
    Owners newOwners() {
        return new Owners(index, file.script());
    }
}
