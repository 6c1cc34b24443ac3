package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Symbol;
import org.eclipse.lsp4j.Location;

/**
 * A place that names a {@link Target}.
 *
 * @param isSure false if it could as well mean something else of that name
 */
record Mention(FileSymbols file, Syntax node, boolean isSure) {
    boolean isDefinition() {
        Local local = node.local();
        Symbol symbol = file.definedAt(node);
        return local != null ? local.original().declaration() == node : symbol != null && !symbol.isAssignment();
    }

    Location location() {
        return Places.of(file, node);
    }
}
