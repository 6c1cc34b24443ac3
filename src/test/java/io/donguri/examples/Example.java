package io.donguri.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A fenced block of a Markdown page.
 *
 * @param info the words after the opening fence
 * @param output the next block, if it is marked {@code output}
 */
record Example(Path page, int line, List<String> info, String code, Optional<String> output) {
    private static final String FENCE = "```";

    static List<Example> on(Path page) throws IOException {
        List<String> lines = Files.readAllLines(page);
        List<Example> examples = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            String opening = lines.get(next++).strip();
            if (!opening.startsWith(FENCE)) {
                continue;
            }
            int start = next;
            while (!lines.get(next).strip().equals(FENCE)) {
                next++;
            }
            String code = String.join("\n", lines.subList(start, next++)).stripIndent();
            List<String> info = List.of(opening.substring(FENCE.length()).split(" "));
            if (info.get(0).equals("output")) {
                Example last = examples.remove(examples.size() - 1);
                examples.add(new Example(page, last.line, last.info, last.code, Optional.of(code)));
            } else {
                examples.add(new Example(page, start, info, code, Optional.empty()));
            }
        }
        return examples;
    }

    String language() {
        return info.get(0);
    }

    @Override
    public String toString() {
        return page + ":" + line;
    }
}
