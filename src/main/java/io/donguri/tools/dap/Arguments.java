package io.donguri.tools.dap;

import io.donguri.tools.debug.Refusal;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of {@code launch} or {@code attach}. Editors add their own, so unknown ones are no mistake. */
record Arguments(Map<?, ?> values) {
    static Arguments of(@Nullable Object given) {
        return new Arguments(given instanceof Map<?, ?> values ? values : Map.of());
    }

    /** Null if it is absent. */
    @Nullable
    String text(String name) {
        Object value = values.get(name);
        return value == null ? null : textOf(name, value);
    }

    /** A lone text is a list of one. */
    List<String> texts(String name) {
        Object value = values.get(name);
        List<?> items = value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
        return items.stream().map(item -> textOf(name, item)).toList();
    }

    boolean isSet(String name) {
        Object value = values.get(name);
        if (value != null && !(value instanceof Boolean)) {
            throw new Refusal(name + " must be true or false");
        }
        return Boolean.TRUE.equals(value);
    }

    Arguments object(String name) {
        Object value = values.get(name);
        if (value != null && !(value instanceof Map<?, ?>)) {
            throw new Refusal(name + " must be an object");
        }
        return of(value);
    }

    List<String> names() {
        return values.keySet().stream().map(String::valueOf).toList();
    }

    /** JSON's numbers arrive as doubles. Only a version, such as 3.0, means its fraction. */
    private static String textOf(String name, @Nullable Object value) {
        if (value instanceof Double number && !name.equals("version")) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        } else if (value == null || value instanceof Map<?, ?> || value instanceof List<?>) {
            throw new Refusal(name + " must be text");
        }
        return value.toString();
    }
}
