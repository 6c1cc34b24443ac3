package io.donguri.runtime;

import java.lang.reflect.Field;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.Path;

/**
 * Keeps an interrupt from closing the host's zip file system.
 *
 * <p>The JDK reads a zip, attributes included, through one {@link FileChannel}. An interrupt during a read closes that
 * channel for good, and all changes to the zip are lost with it. Interrupts are how scripts are stopped, and looking at
 * the flag first leaves a gap that a script which reads in a loop mostly hits. The channel has a switch against this,
 * which the JDK sets for some of its other channels but does not export. Short of reading on a second thread, {@code
 * sun.misc.Unsafe} is the only way to it.
 */
public final class ZipGuard {
    private ZipGuard() {}

    public static boolean isInZip(Path path) {
        return path.getFileSystem().provider().getScheme().equals("jar");
    }

    /** To be called before a path from the host is first used. */
    public static void protect(Path path) {
        if (isInZip(path)) {
            try {
                makeUninterruptible(path.getFileSystem());
            } catch (ReflectiveOperationException refused) {
                // The JVM lacks or forbids Unsafe. The zip still works, and only the gap remains.
            }
        }
    }

    /** By reflection, so that the module jdk.unsupported stays optional. */
    private static void makeUninterruptible(FileSystem zip) throws ReflectiveOperationException {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        Field instance = type.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null);
        Object channel =
                type.getMethod("getObject", Object.class, long.class).invoke(unsafe, zip, offsetOf(unsafe, zip, "ch"));
        if (channel instanceof FileChannel) {
            type.getMethod("putBooleanVolatile", Object.class, long.class, boolean.class)
                    .invoke(unsafe, channel, offsetOf(unsafe, channel, "uninterruptible"), true);
        }
    }

    private static Object offsetOf(Object unsafe, Object owner, String field) throws ReflectiveOperationException {
        return unsafe.getClass()
                .getMethod("objectFieldOffset", Field.class)
                .invoke(unsafe, owner.getClass().getDeclaredField(field));
    }
}
