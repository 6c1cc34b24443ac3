package io.donguri.tjs2;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Program;
import io.donguri.runtime.Source;
import io.donguri.tjs2.syntax.PreprocessorVariables;
import io.donguri.tjs2.syntax.ScriptCompiler;
import io.donguri.tjs2.syntax.ScriptCompiler.Compiled;
import io.donguri.tjs2.syntax.ScriptCompiler.Mode;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Unit;
import io.donguri.tjs2.value.Values;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A compiled script. The preprocessor makes compiling depend on the realm, so the script records which of its variables
 * it read and wrote. A run checks the reads, compiles again if one differs, and replays the writes.
 */
final class Script implements Program {
    private final Source source;
    private final Mode mode;
    private final Compiled compiled;
    private final Recorder variables;

    /** The form for the last realm that needed another. */
    private volatile @Nullable Script variant;

    Script(Frame frame, Global global, Source source, Mode mode) {
        this.source = source;
        this.mode = mode;
        this.variables = new Recorder(global);
        this.compiled = ScriptCompiler.compile(frame, source, mode, variables);
        variables.global = null;
    }

    @Override
    public Object run(Frame caller, Object self) {
        Global global = (Global) caller.realm().root;
        return run(caller, global, Tjs2Language.context(self, global));
    }

    Object run(Frame caller, Global global, TjsObject context) {
        Script script = variables.fit(global) ? this : variantFor(caller, global);
        if (!script.variables.writes.isEmpty()) {
            global.service(Definitions.class, Definitions::new).values.putAll(script.variables.writes);
        }
        Unit unit = new Unit(global, script.compiled.blueprintCount());
        return script.compiled.code().create(unit).call(caller, context, Values.NO_ARGUMENTS);
    }

    private Script variantFor(Frame caller, Global global) {
        Script other = variant;
        if (other == null || !other.variables.fit(global)) {
            other = new Script(caller, global, source, mode);
            variant = other;
        }
        return other;
    }

    /** What {@code @set} has defined in one realm. */
    private static final class Definitions {
        private static final int VERSION = 0x0204001C;

        final Map<String, Integer> values = new HashMap<>();

        static int get(@Nullable Global global, String name) {
            Definitions definitions = global == null ? null : global.existingService(Definitions.class);
            Integer value = definitions == null ? null : definitions.values.get(name);
            return value != null ? value : name.equals("version") ? VERSION : name.equals("kirikiriz") ? 1 : 0;
        }
    }

    private static final class Recorder implements PreprocessorVariables {
        final Map<String, Integer> reads = new HashMap<>();
        final Map<String, Integer> writes = new HashMap<>();

        /** Set only while compiling. */
        @Nullable
        Global global;

        Recorder(Global global) {
            this.global = global;
        }

        @Override
        public int get(String name) {
            Integer value = writes.get(name);
            if (value == null) {
                value = Definitions.get(global, name);
                reads.put(name, value);
            }
            return value;
        }

        @Override
        public void set(String name, int value) {
            writes.put(name, value);
        }

        boolean fit(Global other) {
            if (reads.isEmpty()) {
                return true;
            }
            for (Map.Entry<String, Integer> read : reads.entrySet()) {
                if (read.getValue() != Definitions.get(other, read.getKey())) {
                    return false;
                }
            }
            return true;
        }
    }
}
