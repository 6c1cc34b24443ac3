package io.donguri.tools.lsp;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Source;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The definitions of a file, nested as they are written. */
final class Outline {
    /** Gson and some editors recurse on it. */
    private static final int DEEPEST = 16;

    private record Open(Syntax construct, DocumentSymbol symbol) {}

    private Outline() {}

    /** Leaves out what a function merely stores, and the keys of literals that have no name. */
    static boolean lists(Symbol symbol) {
        boolean isCode = symbol.value().is(Kind.FUNCTION) || symbol.value().is(Kind.CLASS);
        boolean isData = !symbol.node().function().is(Kind.SCRIPT)
                || symbol.isAssignment()
                || (symbol.ownerName().isEmpty()
                        && !symbol.isGlobal()
                        && symbol.node().parent().is(Kind.TABLE));
        return !symbol.name().isBlank() && (isCode || !isData);
    }

    static SymbolKind kindOf(Symbol symbol) {
        return switch (symbol.role()) {
            case CLASS -> SymbolKind.Class;
            case ENUM -> SymbolKind.Enum;
            case ENUM_MEMBER -> SymbolKind.EnumMember;
            case CONSTANT -> SymbolKind.Constant;
            case CONSTRUCTOR -> SymbolKind.Constructor;
            case METHOD -> SymbolKind.Method;
            case FUNCTION -> SymbolKind.Function;
            case PROPERTY -> SymbolKind.Property;
            case FIELD -> SymbolKind.Field;
            case VARIABLE -> SymbolKind.Variable;
        };
    }

    /** @param isNested false for an editor that takes only a flat list */
    @SuppressWarnings("deprecation") // The flat form is the only one that such an editor knows.
    static List<Either<SymbolInformation, DocumentSymbol>> of(FileSymbols file, boolean isNested) {
        Source source = file.script().source();
        List<Either<SymbolInformation, DocumentSymbol>> outline = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>();
        for (Syntax node : file.script().tree().nodes()) {
            Symbol symbol = file.definedAt(node);
            SymbolKind kind = symbol != null ? (lists(symbol) ? kindOf(symbol) : null) : kindOfLocal(node);
            if (kind == null) {
                continue;
            }
            while (!open.isEmpty() && !open.getFirst().construct.contains(node)) {
                open.pop();
            }
            Syntax construct = symbol != null ? symbol.construct() : node;
            DocumentSymbol entry = new DocumentSymbol(
                    node.text(),
                    kind,
                    Places.rangeOf(source, construct.range()),
                    Places.rangeOf(source, node.textRange()));
            entry.setChildren(new ArrayList<>());
            if (!isNested) {
                String container = open.isEmpty() ? "" : open.getFirst().symbol.getName();
                outline.add(Either.forLeft(new SymbolInformation(node.text(), kind, Places.of(file, node), container)));
            } else if (open.isEmpty()) {
                outline.add(Either.forRight(entry));
            } else {
                open.getFirst().symbol.getChildren().add(entry);
            }
            if (open.size() < DEEPEST) {
                open.push(new Open(construct, entry));
            }
        }
        return outline;
    }

    private static @Nullable SymbolKind kindOfLocal(Syntax node) {
        if (!node.is(Kind.VARIABLE)
                || node.textRange().start() == node.textRange().end()) {
            return null;
        }
        return switch (node.child(0).kind()) {
            case FUNCTION -> SymbolKind.Function;
            case CLASS -> SymbolKind.Class;
            default ->
                node.function().is(Kind.SCRIPT) && node.parent().parent().is(Kind.SCRIPT) ? SymbolKind.Variable : null;
        };
    }
}
