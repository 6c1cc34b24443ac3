package io.donguri.cli;

import java.util.Map;

/** Whether text is coloured. */
enum Style {
    PLAIN,
    COLOURED;

    static Style choose(boolean isTerminal, Map<String, String> environment) {
        boolean declined =
                !environment.getOrDefault("NO_COLOR", "").isEmpty() || "dumb".equals(environment.get("TERM"));
        return isTerminal && !declined ? COLOURED : PLAIN;
    }

    String place(String text) {
        return paint("1", text);
    }

    String error(String text) {
        return paint("1;31", text);
    }

    String warning(String text) {
        return paint("1;33", text);
    }

    String success(String text) {
        return paint("32", text);
    }

    String hint(String text) {
        return paint("36", text);
    }

    String faint(String text) {
        return paint("2", text);
    }

    private String paint(String attributes, String text) {
        return this == COLOURED ? "\033[" + attributes + "m" + text + "\033[0m" : text;
    }
}
