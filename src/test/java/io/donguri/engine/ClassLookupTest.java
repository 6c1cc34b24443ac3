package io.donguri.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.testing.EachEngine;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** Where {@code Java.type} looks. */
class ClassLookupTest extends EachEngine {
    private static final Options CLASSES = Options.none().with("allow", "classes");
    private static final String SCRIPT = "Java.type(\"" + ClassLookupTest.class.getName() + "\")";

    /** Notes what it is asked for. */
    private static final class Watching extends ClassLoader {
        final List<String> asked = new CopyOnWriteArrayList<>();

        Watching(ClassLoader parent) {
            super(parent);
        }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            asked.add(name);
            return super.loadClass(name);
        }
    }

    private static <T> T onThreadWith(ClassLoader loader, Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task);
        thread.setContextClassLoader(loader);
        thread.start();
        return task.get();
    }

    @Test
    void everyThreadAsksTheLoaderOfTheThreadThatMadeTheEngine() throws Exception {
        Watching application = new Watching(getClass().getClassLoader());
        Watching pool = new Watching(null);
        DonguriEngineFactory factory = lang.factory();
        engine = onThreadWith(application, () -> factory.getScriptEngine(CLASSES));
        assertEquals(ClassLookupTest.class, onThreadWith(pool, () -> engine.eval(SCRIPT)));
        assertEquals(List.of(ClassLookupTest.class.getName()), application.asked);
        assertEquals(List.of(), pool.asked);
    }

    @Test
    void theEnginesOwnLoaderComesNext() throws Exception {
        DonguriEngineFactory factory = lang.factory();
        engine = onThreadWith(null, () -> factory.getScriptEngine(CLASSES));
        assertEquals(ClassLookupTest.class, engine.eval(SCRIPT));
    }

    @Test
    void aNamedLoaderIsTheOnlyOne() throws Exception {
        engine = lang.newEngine(CLASSES.withClassLoader(new Watching(null)).with("freeze", "never"));
        assertContains("there is no Java class", failureOf(SCRIPT).reason());
        assertEquals(List.class, engine.eval("Java.type(\"java.util.List\")"));
    }
}
