package io.donguri.engine;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Program;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Source;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Compiled scripts, shared by all engines, for hosts that evaluate the same text again and again. It is bounded by the
 * length of the texts, and simply starts afresh when it is full, so that a hit writes nothing and takes no lock.
 */
final class ProgramCache {
    private static final int CAPACITY = 1 << 18;
    private static final int LONGEST_TEXT = CAPACITY / 4;
    private static final int COST_OF_ENTRY = 256;

    private static final Map<Key, Program> PROGRAMS = new ConcurrentHashMap<>();
    private static final AtomicInteger USED = new AtomicInteger();

    /** All that compiling depends on, besides what a program checks for itself when it runs. */
    private static final class Key {
        private final Language language;
        private final CodeOptions options;
        private final Source source;

        Key(Realm realm, Source source) {
            this.language = realm.language;
            this.options = realm.codeOptions();
            this.source = source;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && language == key.language
                    && options.isSameAs(key.options)
                    && source.isSameAs(key.source);
        }

        @Override
        public int hashCode() {
            return source.text().hashCode() * 31 + source.name().hashCode();
        }
    }

    private ProgramCache() {}

    static Program compile(Frame frame, Source source) {
        Realm realm = frame.realm();
        if (source.text().length() > LONGEST_TEXT) {
            return realm.language.compile(frame, source);
        }
        Key key = new Key(realm, source);
        Program program = PROGRAMS.get(key);
        if (program == null) {
            program = realm.language.compile(frame, source);
            int cost = source.text().length() + COST_OF_ENTRY;
            if (USED.addAndGet(cost) > CAPACITY) {
                USED.set(cost);
                PROGRAMS.clear();
            }
            PROGRAMS.put(key, program);
        }
        return program;
    }
}
