package io.donguri.tools.profile;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The "sampled" form of speedscope's JSON. Equal stacks stand once, with their time as the weight. */
public final class Speedscope {
    private static final String FILE = """
            {"$schema":"https://www.speedscope.app/file-format-schema.json","exporter":"Donguri",
            "shared":{"frames":[%s]},
            "profiles":[{"type":"sampled","name":"Scripts","unit":"nanoseconds","startValue":0,"endValue":%s,
            "samples":%s,
            "weights":%s}]}
            """;

    private Speedscope() {}

    public static String of(Samples samples) {
        Map<Places.Function, Integer> frames = new LinkedHashMap<>();
        Map<List<Integer>, Long> weights = new LinkedHashMap<>();
        for (Samples.Stack stack : samples.stacks()) {
            List<Integer> indexes = stack.calls().stream()
                    .map(call -> frames.computeIfAbsent(call.function(), unknown -> frames.size()))
                    .toList();
            weights.merge(indexes, stack.nanos(), Long::sum);
        }
        String shared = frames.keySet().stream()
                .map(function -> "{\"name\":" + quoted(function.title()) + ",\"file\":" + quoted(function.file())
                        + ",\"line\":" + function.line() + "}")
                .collect(Collectors.joining(",\n"));
        return FILE.formatted(shared, samples.nanos(), weights.keySet(), weights.values());
    }

    private static String quoted(String text) {
        return text.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\'
                        ? "\\u" + HexFormat.of().toHexDigits((char) c)
                        : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
