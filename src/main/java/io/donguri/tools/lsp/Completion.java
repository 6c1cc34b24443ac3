package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.runtime.Declaration;
import io.donguri.tools.symbols.Builtins;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Symbol;
import io.donguri.tools.symbols.SymbolIndex;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** What may be typed at a place. Of two things with one name, the one that the script would find is offered. */
final class Completion {
    /** With more, the editor is told to ask again as the word grows. */
    private static final int MOST_ITEMS = 500;

    /** Finding a comment means going through its whole file. */
    private static final int MOST_DOCUMENTED = 12;

    private record Offer(String name, int nearness, CompletionItemKind kind, Supplier<Description> description) {}

    private final Typing typing;
    private final Builtins builtins;
    private final String typed;
    private final Map<String, Offer> offers = new LinkedHashMap<>();
    private int nearness;

    Completion(Typing typing) {
        this.typing = typing;
        this.builtins = Builtins.of(typing.view.file().script());
        this.typed = typing.lexemes.text(typing.word());
    }

    CompletionList list() {
        int word = typing.word();
        if (typing.isInLiteral()
                || (typed.isEmpty()
                        && typing.lexemes.sign(word - 1) == ':'
                        && !typing.followsRoot(word)
                        && typing.lexemes.end(word - 1) == typing.lexemes.start(word))) {
            return new CompletionList(List.of());
        } else if (typing.followsRoot(word)) {
            offerOwn(FileSymbols.GLOBALS);
        } else if (typing.followsDot(word)) {
            offerMembers(typing.ownerBeforeDot(word - 1, 0));
        } else {
            offerBareNames();
        }
        List<CompletionItem> items = offers.values().stream()
                .sorted(Comparator.comparingInt((Offer offer) -> Math.max(1, Matching.rank(typed, offer.name)))
                        .thenComparingInt(Offer::nearness))
                .limit(MOST_ITEMS)
                .map(this::itemOf)
                .toList();
        return new CompletionList(offers.size() > MOST_DOCUMENTED, items);
    }

    private void offerBareNames() {
        for (Local local : typing.locals()) {
            offer(local.name(), CompletionItemKind.Variable, () -> Descriptions.of(typing.view.file(), local));
        }
        String self = typing.self();
        if (self != null && !self.equals(FileSymbols.GLOBALS)) {
            typing.owners.lineage(self).owners().forEach(this::offerOwn);
        }
        offerOwn(FileSymbols.GLOBALS);
        nearness++;
        typing.view
                .lint()
                .globals()
                .forEach(name -> offer(name, CompletionItemKind.Variable, () -> Description.plain("")));
        typing.dialect()
                .keywords()
                .forEach(name -> offer(name, CompletionItemKind.Keyword, () -> Description.plain("")));
    }

    private void offerMembers(@Nullable String owner) {
        if (owner != null) {
            typing.owners.lineage(owner).owners().forEach(this::offerOwn);
        }
        if (!offers.isEmpty()
                && owner != null
                && !owner.equals(FileSymbols.GLOBALS)
                && builtins.in(owner).isEmpty()) {
            offerOwn(typing.owners.isClass(owner) ? "instance" : "table");
        } else if (offers.isEmpty()) {
            // Nothing is known of the object, so it may have any member that something has.
            SymbolIndex index = typing.view.index();
            typing.view.file().symbols().stream()
                    .filter(symbol -> !symbol.isGlobal())
                    .forEach(this::offer);
            nearness++;
            builtins.all()
                    .forEach(list -> list.stream()
                            .filter(builtin -> !builtin.owner().isEmpty())
                            .forEach(this::offer));
            nearness++;
            index.names()
                    .forEach(name -> index.named(name).stream()
                            .filter(symbol -> !symbol.isGlobal())
                            .findFirst()
                            .ifPresent(this::offer));
        }
    }

    private void offerOwn(String owner) {
        nearness++;
        List<Symbol> symbols = typing.view.index().in(owner);
        symbols.stream().filter(symbol -> !symbol.isAssignment()).forEach(this::offer);
        builtins.in(owner).forEach(this::offer);
        symbols.forEach(this::offer);
    }

    private void offer(Symbol symbol) {
        CompletionItemKind kind = switch (symbol.role()) {
            case CLASS -> CompletionItemKind.Class;
            case ENUM -> CompletionItemKind.Enum;
            case ENUM_MEMBER -> CompletionItemKind.EnumMember;
            case CONSTANT -> CompletionItemKind.Constant;
            case CONSTRUCTOR -> CompletionItemKind.Constructor;
            case METHOD -> CompletionItemKind.Method;
            case FUNCTION -> CompletionItemKind.Function;
            case PROPERTY -> CompletionItemKind.Property;
            case FIELD -> CompletionItemKind.Field;
            case VARIABLE -> CompletionItemKind.Variable;
        };
        if (symbol.name().chars().allMatch(c -> typing.dialect().isNamePart((char) c))) {
            offer(symbol.name(), kind, () -> Descriptions.of(symbol));
        }
    }

    private void offer(Declaration builtin) {
        CompletionItemKind kind = switch (builtin.kind()) {
            case FUNCTION, CONSTRUCTOR ->
                builtin.owner().isEmpty() ? CompletionItemKind.Function : CompletionItemKind.Method;
            case CLASS -> CompletionItemKind.Class;
            case PROPERTY, READ_ONLY_PROPERTY -> CompletionItemKind.Property;
            case CONSTANT -> CompletionItemKind.Constant;
        };
        if (builtin.kind() != Declaration.Kind.CONSTRUCTOR) {
            offer(builtin.name(), kind, () -> Descriptions.of(builtin));
        }
    }

    private void offer(String name, CompletionItemKind kind, Supplier<Description> description) {
        if (!name.isEmpty() && Matching.isAbbreviation(typed, name)) {
            offers.putIfAbsent(name, new Offer(name, nearness, kind, description));
        }
    }

    private CompletionItem itemOf(Offer offer) {
        Description description = offer.description.get();
        CompletionItem item = new CompletionItem(offer.name);
        item.setKind(offer.kind);
        item.setSortText((char) ('a' + Math.min(offer.nearness, 25)) + offer.name);
        item.setDetail(description.signature().isEmpty() ? null : description.signature());
        String doc = offers.size() <= MOST_DOCUMENTED ? description.doc().get() : "";
        if (!doc.isEmpty()) {
            item.setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, doc));
        }
        return item;
    }
}
