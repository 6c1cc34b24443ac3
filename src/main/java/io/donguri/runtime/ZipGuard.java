package io.donguri.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Keeps an interrupt from closing the host's zip file system.
 *
 * <p>The JDK reads a zip, attributes included, through one {@code FileChannel}. An interrupt during a read closes that
 * channel for good, and all changes to the zip are lost with it. Interrupts are how scripts are stopped, and looking at
 * the flag first leaves a gap that a script which reads in a loop mostly hits. So a zip is only used from a helper
 * thread, which nobody interrupts, while the script's thread waits.
 */
public final class ZipGuard {
    /** Operations on files, and nothing that belongs to the script's thread. */
    public interface Use<T, E extends Exception> {
        T get() throws E;
    }

    /** A {@link Use} without a result. */
    public interface Change {
        void run() throws IOException;
    }

    private ZipGuard() {}

    public static boolean isInZip(Path path) {
        return path.getFileSystem().provider().getScheme().equals("jar");
    }

    /** Runs {@code use}, on a helper if the path is in a zip. An interrupt in the meantime only sets the flag. */
    public static <T, E extends Exception> T use(Path path, Use<T, E> use) throws E {
        return isInZip(path) && !(Thread.currentThread() instanceof Helper) ? Helper.await(use) : use.get();
    }

    public static void change(Path path, Change change) throws IOException {
        use(path, () -> {
            change.run();
            return path;
        });
    }

    /** A file's first {@code most} bytes. The caller's thread makes the arrays, so {@code limit.allocation} counts them. */
    public static byte[] read(Path file, int most) throws IOException {
        try (InputStream in = open(file)) {
            return in.readNBytes(most);
        }
    }

    public static InputStream open(Path file) throws IOException {
        InputStream in = use(file, () -> Files.newInputStream(file));
        return isInZip(file) ? new Guarded(in) : in;
    }

    private static final class Guarded extends InputStream {
        private final InputStream entry;

        Guarded(InputStream entry) {
            this.entry = entry;
        }

        @Override
        public int read() throws IOException {
            return Helper.await(() -> entry.read());
        }

        @Override
        public int read(byte[] into, int offset, int count) throws IOException {
            return Helper.await(() -> entry.read(into, offset, count));
        }

        @Override
        public void close() throws IOException {
            entry.close();
        }
    }

    /** It ends after a second without work, and inherits nothing of the thread that happened to need it first. */
    private static final class Helper extends Thread {
        private static final Executor POOL = new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), Helper::new);

        Helper(Runnable work) {
            super(null, work, "donguri-zip", 0, false);
            setDaemon(true);
            setContextClassLoader(null);
        }

        @SuppressWarnings("unchecked") // A Use throws no other checked exception than E.
        static <T, E extends Exception> T await(Use<T, E> use) throws E {
            CompletableFuture<T> result = new CompletableFuture<>();
            POOL.execute(() -> {
                try {
                    result.complete(use.get());
                } catch (Throwable e) {
                    result.completeExceptionally(e);
                }
            });
            try {
                return result.join();
            } catch (CompletionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw (E) e.getCause();
            }
        }
    }
}
