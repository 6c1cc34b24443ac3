package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Meaning;
import io.donguri.tools.symbols.Owners;
import java.util.List;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;

/**
 * What a name stands for: a local, or else whatever its meaning lists.
 *
 * @param node the name's own, or the one around the place where it is being typed
 */
record Target(
        View view, Owners owners, Syntax node, @Nullable Local local, Meaning meaning) {
    /** Null if there is no name at the offset, or just before it. */
    static @Nullable Target at(View view, int offset) {
        Syntax node = nameAt(view, offset, offset);
        node = node != null || offset == 0 ? node : nameAt(view, offset - 1, offset);
        if (node == null) {
            return null;
        }
        Owners owners = view.newOwners();
        return new Target(
                view,
                owners,
                node,
                node.local(),
                node.local() != null ? Meaning.NONE : owners.meaningOf(view.file(), node));
    }

    private static @Nullable Syntax nameAt(View view, int inside, int offset) {
        for (Syntax node = view.file().script().tree().at(inside); !node.is(Kind.SCRIPT); node = node.parent()) {
            boolean isName =
                    node.local() != null || view.file().mentionsOf(node.text()).contains(node);
            if (isName
                    && node.textRange().contains(inside)
                    && offset <= node.textRange().end()) {
                return node;
            }
        }
        return null;
    }

    FileSymbols file() {
        return view.file();
    }

    List<Location> definitions() {
        Syntax declaration = local == null ? null : local.original().declaration();
        return declaration != null
                ? List.of(Places.of(file(), declaration))
                : meaning.definitions().stream()
                        .map(symbol -> Places.of(symbol.file(), symbol.node()))
                        .toList();
    }

    /** The owner whose members its value has. */
    @Nullable
    String owner() {
        return local != null ? owners.of(file(), local) : owners.of(meaning);
    }

    @Nullable
    String resultOwner() {
        return local != null ? owners.resultOf(file(), local) : owners.resultOf(meaning);
    }
}
