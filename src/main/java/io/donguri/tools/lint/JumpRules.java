package io.donguri.tools.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.runtime.Source;
import io.donguri.runtime.text.Ascii;
import io.donguri.tools.ScriptFolders;
import io.donguri.tools.reading.ScenarioLinks;
import io.donguri.tools.symbols.FileSymbols;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** missing-scenario and missing-label. As in Kirikiri, a file is known by the last part of its name, in any case. */
final class JumpRules {
    private final Linter lint;
    private final Map<String, Set<String>> labelsByFile = new HashMap<>();

    JumpRules(Linter lint) {
        this.lint = lint;
        for (FileSymbols file : lint.index.files()) {
            ScenarioLinks links = file.script().links();
            if (links != null) {
                labelsByFile
                        .computeIfAbsent(keyOf(nameOf(file.script().source())), name -> new HashSet<>())
                        .addAll(links.labels());
            }
        }
    }

    void check(ScenarioLinks own) {
        for (ScenarioLinks.Jump jump : own.jumps()) {
            ScenarioLinks.Written storage = jump.storage();
            ScenarioLinks.Written target = jump.target();
            Set<String> labels = storage == null ? own.labels() : labelsByFile.get(keyOf(storage.text()));
            if (storage != null && labels == null && ScriptFolders.isScenarioName(storage.text())) {
                report(Rule.MISSING_SCENARIO, storage, "there is no scenario '" + storage.text() + "'");
            } else if (target != null && labels != null && !labels.contains(target.text())) {
                String hint = labels.contains("*" + target.text()) ? "; a label's name begins with *" : "";
                report(
                        Rule.MISSING_LABEL,
                        target,
                        (storage == null ? "this file" : storage.text()) + " has no label " + target.text() + hint);
            }
        }
    }

    private void report(Rule rule, ScenarioLinks.Written place, String message) {
        lint.report(rule, lint.tree.root(), place.range(), message, null);
    }

    /** An open document is named by its URI. */
    private static String nameOf(Source source) {
        return source.file() != null
                ? source.name()
                : java.net.URLDecoder.decode(
                        source.name().replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    private static String keyOf(String name) {
        return Ascii.lowerCase(name.replaceFirst("(?s).*[/\\\\>]", ""));
    }
}
