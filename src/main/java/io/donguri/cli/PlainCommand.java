package io.donguri.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a command that runs scripts and spells its flags out as separate words. Starting picocli takes longer than most
 * scripts do, so the commonest commands go without it. All others, and all mistakes, are left to {@link DonguriCommand}.
 */
final class PlainCommand {
    private final List<String> operands = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final Map<String, String> values = new HashMap<>();
    private final EngineFlags flags = new EngineFlags();
    private List<String> verbatim = List.of();

    private PlainCommand() {}

    /** Gives null if the command is not plain. */
    static @Nullable PlainCommand read(List<String> arguments) {
        PlainCommand command = new PlainCommand();
        List<String> words = arguments;
        int end = arguments.indexOf("--");
        if (end >= 0) {
            words = arguments.subList(0, end);
            command.verbatim = arguments.subList(end + 1, arguments.size());
        }
        if (!Collections.disjoint(words, List.of("check", "repl", "test", "play", "dap", "lsp"))) {
            return null;
        }
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (!isFlag(word)) {
                command.operands.add(word);
            } else if (word.equals("--sandbox") && !command.flags.sandbox) {
                command.flags.sandbox = true;
            } else if (++i == words.size() || isFlag(words.get(i)) || !command.take(word, words.get(i))) {
                return null;
            }
        }
        return command.operands.isEmpty() && command.texts.isEmpty() ? null : command;
    }

    private static boolean isFlag(String word) {
        return word.startsWith("-") && !word.equals(Launch.STANDARD_INPUT);
    }

    private boolean take(String flag, String value) {
        if (flag.equals("-e") || flag.equals("--eval")) {
            return texts.add(value);
        }
        if (flag.equals("-l") || flag.equals("--lang")) {
            for (ScriptLanguage language : ScriptLanguage.values()) {
                if (language.toString().equals(value)) {
                    flags.language = language;
                    return true;
                }
            }
            return false;
        }
        values.put(flag, value);
        return EngineFlags.setsOption(flag);
    }

    int run(Streams streams) {
        return Launch.of(operands, verbatim, texts, flags.read(values)).runAndReport(null, streams);
    }
}
