package io.donguri.tools.lsp;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.tools.symbols.FileSymbols;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells the strings through which a script may reach a name from those that are only text. */
final class NameStrings {
    private static final Pattern SHOWS =
            Pattern.compile("(?i).*(print|log|error|exception|assert|format).*|dm|test|message|info|warning");
    private static final Pattern RUNS = Pattern.compile("compilestring|eval|exec");

    private final String name;
    private final Pattern word;
    private final Pattern code;
    private final Map<FileSymbols, Boolean> computesKeys = new HashMap<>();

    NameStrings(String name) {
        this.name = name;
        String whole = "(?<!\\w)" + Pattern.quote(name) + "(?!\\w)";
        this.word = Pattern.compile(whole);
        this.code = Pattern.compile(whole + "\\(");
    }

    boolean mayLookUp(FileSymbols file, Syntax string) {
        if (!string.is(Kind.STRING) || !word.matcher(string.text()).find()) {
            return false;
        }
        Syntax whole = string.grouped();
        while (whole.parent().is(Kind.BINARY, "+")) {
            whole = whole.parent().grouped();
        }
        Syntax user = whole.parent();
        String callee = user.is(Kind.CALL) ? user.child(0).text() : "";
        if (user.is(Kind.POSTFIX, "!") || RUNS.matcher(callee).matches()) {
            return true;
        } else if (user.is(Kind.JUMP, "throw")
                || SHOWS.matcher(callee).matches()
                || (user.is(Kind.BINARY, "in") && string.isChild(0))) {
            return false;
        } else if (!string.text().equals(name)) {
            // Hosts take code as text, for a timer or a menu.
            return code.matcher(string.text()).find();
        }
        return whole == string.grouped()
                && (user.is(Kind.CALL)
                        || user.is(Kind.BINARY, "instanceof")
                        || computesKeys.computeIfAbsent(file, NameStrings::hasComputedKey));
    }

    private static boolean hasComputedKey(FileSymbols file) {
        return file.script().tree().nodes().stream()
                .anyMatch(node -> node.is(Kind.INDEX) && !node.child(1).is(Kind.NUMBER));
    }
}
