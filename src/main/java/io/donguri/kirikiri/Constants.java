package io.donguri.kirikiri;

import java.util.LinkedHashMap;
import java.util.Map;
import io.donguri.kirikiri.classes.OwnScripts;

/** Kirikiri's global constants, from {@code constants.txt}. */
final class Constants {
    static final Map<String, Long> BY_NAME = read();

    private Constants() {}

    private static Map<String, Long> read() {
        Map<String, Long> constants = new LinkedHashMap<>();
        for (String line : OwnScripts.named("constants.txt").text().lines().filter(line -> !line.startsWith("#") && !line.isBlank()).toList()) {
            String[] words = line.split(" +", -1);
            long value = 0;
            for (int i = 1; i < words.length; i++) {
                String[] parts = words[i].split("=", -1);
                value = parts.length > 1 ? Long.decode(parts[1]) : value;
                constants.put(words[0] + parts[0], value++);
            }
        }
        return constants;
    }
}
