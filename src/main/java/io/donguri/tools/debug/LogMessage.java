package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.util.ArrayList;
import java.util.List;

/** Text with expressions in braces. A backslash before a brace makes it text. */
final class LogMessage {
    /** Each is a {@code String} or a {@link Formula}. */
    private final List<Object> parts = new ArrayList<>();

    LogMessage(String template) {
        StringBuilder part = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (template.startsWith("\\{", i) || template.startsWith("\\}", i)) {
                part.append(template.charAt(++i));
            } else if ((c == '{' && depth++ == 0) || (c == '}' && depth > 0 && --depth == 0)) {
                parts.add(c == '{' ? part.toString() : new Formula(part.toString()));
                part.setLength(0);
            } else {
                part.append(c);
            }
        }
        parts.add((depth > 0 ? "{" : "") + part);
    }

    String textIn(Frame caller, Frame target) {
        StringBuilder text = new StringBuilder();
        Summary summary = new Summary(caller);
        for (Object part : parts) {
            try {
                text.append(part instanceof Formula formula ? summary.bare(formula.valueIn(caller, target)) : part);
            } catch (ScriptError error) {
                text.append("<error: ").append(summary.of(error)).append('>');
            }
        }
        return text.toString();
    }
}
