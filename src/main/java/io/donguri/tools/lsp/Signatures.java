package io.donguri.tools.lsp;

import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.symbols.Meaning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.jspecify.annotations.Nullable;

/** The parameters of the call that is being typed. */
final class Signatures {
    private static final int MOST = 5;

    private Signatures() {}

    static @Nullable SignatureHelp helpAt(Typing typing) {
        Lexemes lexemes = typing.lexemes;
        int end = lexemes.size();
        int open = lexemes.openBefore(end);
        while (open >= 0 && !(lexemes.sign(open) == '(' && typing.isName(open - 1))) {
            if (lexemes.sign(open) == '{' && lexemes.sign(open - 1) == ')') {
                return null; // The body of a function or a statement is no longer part of an argument.
            }
            end = open;
            open = lexemes.openBefore(open);
        }
        if (open < 0 || lexemes.text(open - 2).equals("function")) {
            return null;
        }
        int commas = 0;
        for (int i = end - 1; i > open; i = (lexemes.closes(i) ? lexemes.openBefore(i) : i) - 1) {
            commas += lexemes.sign(i) == ',' ? 1 : 0;
        }
        int active = commas;
        List<SignatureInformation> signatures = Descriptions.of(constructorOrSelf(typing.targetOf(open - 1)))
                .filter(description -> description.parameters() != null)
                .limit(MOST)
                .map(description -> informationOf(description, active))
                .distinct()
                .toList();
        return signatures.isEmpty()
                ? null
                : new SignatureHelp(signatures, 0, signatures.get(0).getActiveParameter());
    }

    private static Target constructorOrSelf(Target called) {
        String type = called.owner();
        if (type != null && called.owners().isClass(type)) {
            for (String name : List.of("constructor", type.substring(type.lastIndexOf('.') + 1))) {
                Meaning constructor = called.owners().member(called.file(), type, name);
                if (!constructor.isGuess()) {
                    return new Target(called.view(), called.owners(), called.node(), null, constructor);
                }
            }
        }
        return called;
    }

    private static SignatureInformation informationOf(Description description, int argument) {
        List<String> labels = Objects.requireNonNull(description.parameters());
        List<ParameterInformation> parameters = new ArrayList<>();
        int from = description.signature().indexOf('(');
        for (String label : labels) {
            // By their offsets, since one label may be part of another, or of the function's name.
            int start = description.signature().indexOf(label, from);
            from = start + label.length();
            ParameterInformation parameter = new ParameterInformation();
            parameter.setLabel(Tuple.two(start, from));
            parameters.add(parameter);
        }
        boolean takesRest = !labels.isEmpty() && labels.get(labels.size() - 1).matches("\\.\\.\\..*|.*\\*");
        SignatureInformation information = new SignatureInformation(
                description.signature(),
                new MarkupContent(MarkupKind.MARKDOWN, description.doc().get()),
                parameters);
        information.setActiveParameter(takesRest ? Math.min(argument, labels.size() - 1) : argument);
        return information;
    }
}
