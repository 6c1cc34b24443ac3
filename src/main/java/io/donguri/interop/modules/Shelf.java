package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Program;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Source;
import java.lang.ref.SoftReference;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What has been read from one loader and compiled, for all the engines that use it. It holds nothing of any realm. */
public final class Shelf {
    /** A loader may make up a script for any name. */
    private static final int MOST_ENTRIES = 10_000;

    private static final Map<ScriptLoader, Shelf> OF_LOADERS = new WeakHashMap<>();
    private static final Map<ScriptLoader, SoftReference<ScriptLoader>> READY_LOADERS = new WeakHashMap<>();

    /**
     * All that compiling depends on.
     *
     * @param purpose tells apart the ways in which a language compiles one text
     */
    record Key(String name, String purpose, Language language, CodeOptions options, Charset encoding) {}

    /** What is known of one module. */
    static final class Entry {
        /** An edition, and what the loader called its version before it was read. */
        record Reading(@Nullable Object version, Edition edition) {}

        volatile @Nullable Reading latest;

        /** The last that ran to its end anywhere. */
        volatile @Nullable Edition good;
    }

    private record Compiled(Source source, Program program) {}

    private final Map<Key, Entry> entries = new ConcurrentHashMap<>();
    private final Map<Key, Compiled> files = new ConcurrentHashMap<>();

    private Shelf() {}

    static Shelf of(ScriptLoader loader) {
        synchronized (OF_LOADERS) {
            return OF_LOADERS.computeIfAbsent(loader, unknown -> new Shelf());
        }
    }

    /** The first of the equal ready loaders, which stays while memory lasts. So hosts may make an engine for each call. */
    public static ScriptLoader shared(ScriptLoader ready) {
        synchronized (READY_LOADERS) {
            SoftReference<ScriptLoader> known = READY_LOADERS.get(ready);
            ScriptLoader first = known == null ? null : known.get();
            if (first == null) {
                READY_LOADERS.remove(ready);
                READY_LOADERS.put(ready, new SoftReference<>(ready));
            }
            return first != null ? first : ready;
        }
    }

    static Key keyOf(Frame frame, String name, String purpose) {
        Realm realm = frame.realm();
        return new Key(name, purpose, realm.language, realm.codeOptions(), realm.settings.encoding());
    }

    /** Null if no such module has been found. */
    @Nullable
    Entry find(Key key) {
        return entries.get(key);
    }

    Entry add(Key key) {
        if (entries.size() >= MOST_ENTRIES) {
            entries.clear();
        }
        return entries.computeIfAbsent(key, unknown -> new Entry());
    }

    /** For a file that a built-in runs each time. */
    Program compile(Key key, Source source, Supplier<Program> compiler) {
        Compiled known = files.get(key);
        if (known == null || !known.source.isSameAs(source)) {
            known = new Compiled(source, compiler.get());
            if (files.size() >= MOST_ENTRIES) {
                files.clear();
            }
            files.put(key, known);
        }
        return known.program;
    }
}
