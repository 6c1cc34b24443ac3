package io.donguri.tjs2;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.tjs2.syntax.ScriptCompiler.Mode;
import io.donguri.tjs2.value.Global;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The texts that one realm evaluated last, compiled. It is bounded by their number and by their total length. */
final class ScriptCache {
    private static final int MOST_SCRIPTS = 512;
    private static final int MOST_CHARACTERS = 1 << 18;

    private final Map<Key, Script> scripts = new LinkedHashMap<>(16, 0.75f, true);
    private int characters;

    private record Key(Source source, Mode mode, CodeOptions options) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && source.isSameAs(key.source)
                    && mode == key.mode
                    && options.isSameAs(key.options);
        }

        @Override
        public int hashCode() {
            return source.text().hashCode() + source.lineOffset();
        }
    }

    Script get(Frame frame, Global global, Source source, Mode mode) {
        if (source.text().length() > MOST_CHARACTERS / 4) {
            return new Script(frame, global, source, mode);
        }
        Key key = new Key(source, mode, global.realm.codeOptions());
        Script script = scripts.get(key);
        if (script == null) {
            script = new Script(frame, global, source, mode);
            scripts.put(key, script);
            characters += source.text().length();
            evict();
        }
        return script;
    }

    private void evict() {
        Iterator<Key> oldest = scripts.keySet().iterator();
        while (scripts.size() > MOST_SCRIPTS || characters > MOST_CHARACTERS) {
            characters -= oldest.next().source.text().length();
            oldest.remove();
        }
    }
}
