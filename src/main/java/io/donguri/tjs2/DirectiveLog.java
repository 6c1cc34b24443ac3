package io.donguri.tjs2;

import io.donguri.tjs2.syntax.PreprocessorVariables;
import io.donguri.tjs2.value.Global;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The preprocessor variables that one script read and wrote while it was compiled. Compiling changes no realm, and the
 * log holds on to none: each run checks the reads and replays the writes.
 */
final class DirectiveLog {
    private static final int VERSION = 0x0204001C;

    private final Map<String, Integer> reads = new HashMap<>();
    private final Map<String, Integer> writes = new HashMap<>();

    /** What {@code @set} has defined in one realm. A thread that compiles for the realm reads it without the turn. */
    private static final class Definitions {
        final Map<String, Integer> values = new ConcurrentHashMap<>();
    }

    /** The realm's variables as the compiler is to see them. */
    PreprocessorVariables recording(Global global) {
        return new PreprocessorVariables() {
            @Override
            public int get(String name) {
                Integer value = writes.get(name);
                if (value == null) {
                    value = valueIn(global, name);
                    reads.put(name, value);
                }
                return value;
            }

            @Override
            public void set(String name, int value) {
                writes.put(name, value);
            }
        };
    }

    /** Whether compiling under these globals would read the same values. */
    boolean fits(Global global) {
        if (reads.isEmpty()) {
            return true;
        }
        for (Map.Entry<String, Integer> read : reads.entrySet()) {
            if (read.getValue() != valueIn(global, read.getKey())) {
                return false;
            }
        }
        return true;
    }

    void replay(Global global) {
        if (!writes.isEmpty()) {
            global.service(Definitions.class, Definitions::new).values.putAll(writes);
        }
    }

    private static int valueIn(Global global, String name) {
        Definitions definitions = ((Global) global.realm.owner().root).existingService(Definitions.class);
        Integer value = definitions == null ? null : definitions.values.get(name);
        return value != null ? value : predefined(name);
    }

    /** The variables of a realm in which nothing has run. */
    static PreprocessorVariables fresh() {
        Map<String, Integer> values = new HashMap<>();
        return new PreprocessorVariables() {
            @Override
            public int get(String name) {
                return values.getOrDefault(name, predefined(name));
            }

            @Override
            public void set(String name, int value) {
                values.put(name, value);
            }
        };
    }

    private static int predefined(String name) {
        return switch (name) {
            case "version" -> VERSION;
            case "kirikiriz" -> 1;
            default -> 0;
        };
    }
}
