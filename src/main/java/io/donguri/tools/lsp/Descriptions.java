package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Script;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Symbol;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** Describes locals, symbols and built-ins. */
final class Descriptions {
    private static final int MOST_IN_HOVER = 3;
    private static final int LONGEST_VALUE = 60;

    private Descriptions() {}

    static @Nullable Hover hoverOf(Target target) {
        Script script = target.file().script();
        String language = script.dialect().isSquirrel() ? "squirrel" : "tjs2";
        List<String> parts = of(target)
                .limit(MOST_IN_HOVER)
                .map(each -> ("```" + language + "\n" + each.signature() + "\n```\n"
                                + each.doc().get())
                        .strip())
                .distinct()
                .toList();
        return parts.isEmpty()
                ? null
                : new Hover(
                        new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n---\n", parts)),
                        Places.rangeOf(script.source(), target.node().textRange()));
    }

    static Stream<Description> of(Target target) {
        Local local = target.local();
        return local != null
                ? Stream.of(of(target.file(), local))
                : Stream.concat(
                        target.meaning().definitions().stream().map(Descriptions::of),
                        target.meaning().builtins().stream().map(Descriptions::of));
    }

    static Description of(FileSymbols file, Local local) {
        Syntax declaration = local.original().declaration();
        Syntax value = local.firstValue();
        if (declaration == null || value == null) {
            boolean isParameter = declaration == null || !declaration.is(Kind.BINDING);
            return Description.plain((isParameter ? "(parameter) " : "(local) ") + local.name());
        }
        return of(
                file.script(),
                file.script().dialect().isSquirrel() ? "local " : "var ",
                local.name(),
                declaration,
                value);
    }

    static Description of(Symbol symbol) {
        String name = symbol.ownerName().isEmpty() ? symbol.name() : symbol.ownerName() + "." + symbol.name();
        return of(symbol.file().script(), "", name, symbol.construct(), symbol.value());
    }

    static Description of(Declaration builtin) {
        String owned = builtin.signature()
                .replaceFirst("\\b" + Pattern.quote(builtin.name()), Matcher.quoteReplacement(builtin.qualifiedName()));
        boolean isCalled =
                builtin.kind() == Declaration.Kind.FUNCTION || builtin.kind() == Declaration.Kind.CONSTRUCTOR;
        return new Description(
                owned,
                isCalled ? builtin.parameters().stream().map(Object::toString).toList() : null,
                builtin::doc);
    }

    private static Description of(Script script, String keyword, String name, Syntax construct, Syntax value) {
        Supplier<String> doc = () -> DocComments.of(script, construct);
        if (value.is(Kind.FUNCTION)) {
            List<String> parameters = value.children().stream()
                    .filter(part -> part.is(Kind.PARAMETER) || part.is(Kind.REST))
                    .map(part ->
                            part.is(Kind.REST) && part.local() != null ? part.text() + "*" : shortened(script, part))
                    .toList();
            return new Description(
                    "function " + oneLine(name) + "(" + String.join(", ", parameters) + ")", parameters, doc);
        }
        String signature = switch (value.kind()) {
            case CLASS -> "class " + name + (value.size() > 1 ? " extends " + shortened(script, value.child(0)) : "");
            case ENUM -> "enum " + name;
            case PROPERTY -> "property " + name;
            case CONSTANT -> "const " + name + " = " + shortened(script, value);
            case ABSENT -> keyword + name;
            default -> keyword + name + " = " + shortened(script, value);
        };
        return new Description(oneLine(signature), null, doc);
    }

    private static String shortened(Script script, Syntax node) {
        int end = Math.min(node.end(), node.start() + LONGEST_VALUE);
        end -= end < node.end() && Character.isLowSurrogate(script.text().charAt(end)) ? 1 : 0;
        return oneLine(script.text().substring(node.start(), end)) + (end < node.end() ? "..." : "");
    }

    /** Nor can it then end the fence of a hover. */
    private static String oneLine(String text) {
        return text.replaceAll("\\s+", " ").replace("```", "'''").replace(Source.UNDECODABLE, '\uFFFD');
    }
}
