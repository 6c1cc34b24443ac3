package io.donguri.squirrel.library.stream;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The files that scripts in this JVM have not closed, held weakly.
 *
 * <p>The JDK closes a file when it is collected, but only a lack of memory starts a collection. So this starts one when
 * descriptors pile up, as the JDK does for direct buffers.
 */
final class OpenFiles {
    private static final int LEAST_ALLOWANCE = 100;
    private static final int RETRIES = 9;
    private static final long FIRST_WAIT_NANOS = 1_000_000;

    private static final Set<Handle> HANDLES = Collections.newSetFromMap(new WeakHashMap<>());
    private static int collectAt = LEAST_ALLOWANCE;

    interface Opener {
        Handle open() throws IOException;
    }

    private OpenFiles() {}

    static Handle open(Opener opener) throws IOException {
        if (isCrowded()) {
            System.gc();
            setAllowance();
        }
        for (int retries = 0; ; retries++) {
            try {
                return add(opener.open());
            } catch (IOException e) {
                if (retries == RETRIES || !isOutOfDescriptors()) {
                    throw e;
                }
                if (retries == 0) {
                    forceCollection();
                }
                // The JDK's own thread does the closing.
                LockSupport.parkNanos(FIRST_WAIT_NANOS << retries);
            }
        }
    }

    static synchronized void closed(Handle handle) {
        HANDLES.remove(handle);
    }

    /** Tells the handles that know their file by name of a rename, or with a null {@code to} of a removal. */
    static synchronized void moved(Path from, @Nullable Path to) {
        for (Handle handle : HANDLES) {
            if (handle instanceof NamedHandle named) {
                named.moved(from, to);
            }
        }
    }

    /** The reader of a pipe waits until its writer is closed, so one that a script dropped cannot be left to chance. */
    static void closeDroppedPipes() {
        if (hasPipe()) {
            System.gc();
        }
    }

    private static synchronized boolean hasPipe() {
        return HANDLES.stream().anyMatch(Handle::isPipe);
    }

    private static synchronized Handle add(Handle handle) {
        HANDLES.add(handle);
        return handle;
    }

    private static synchronized boolean isCrowded() {
        return HANDLES.size() >= collectAt;
    }

    /** A collection takes time in proportion to the heap in use, so each megabyte of that allows one more file. */
    private static synchronized void setAllowance() {
        int inUse = HANDLES.toArray().length; // size() counts collected ones until they are queued.
        Runtime runtime = Runtime.getRuntime();
        int megabytes = (int) ((runtime.totalMemory() - runtime.freeMemory()) >> 20);
        collectAt = inUse + Math.max(LEAST_ALLOWANCE, Math.max(inUse, megabytes));
    }

    /** Java tells this failure from others only in the locale's words, so try something that must otherwise work. */
    @SuppressWarnings("try") // Being opened is all that the listings are for.
    private static boolean isOutOfDescriptors() {
        Path top = Path.of("/");
        if (!FileSystems.getDefault().getSeparator().equals("/") || !Files.isReadable(top)) {
            return false;
        }
        // Opening a file takes up to three at once, and listing a directory takes two.
        try (DirectoryStream<Path> first = Files.newDirectoryStream(top);
                DirectoryStream<Path> second = Files.newDirectoryStream(top)) {
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    /** Servers often turn {@code System.gc} off. Garbage then brings on a collection of the young objects. */
    @SuppressWarnings("ReachabilityFenceUsage") // The fence only keeps the garbage from being optimized away.
    private static void forceCollection() {
        WeakReference<Object> witness = new WeakReference<>(new Object());
        System.gc();
        for (long left = Runtime.getRuntime().maxMemory(); left > 0 && !witness.refersTo(null); left -= 1 << 16) {
            Reference.reachabilityFence(new byte[1 << 16]);
        }
    }
}
