package io.donguri.tjs2.library.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * The name under which a save is written before it takes the old file's place.
 *
 * <p>Beside a draft lies an empty claim, on which its writer holds a lock. The system takes the lock away when the
 * process dies, and so others can tell a killed save from one that is going on.
 */
final class Draft implements Closeable {
    private static final String PREFIX = ".saving-";
    private static final Pattern CLAIM = Pattern.compile("\\.saving-[0-9a-f]{1,16}");
    private static final int ATTEMPTS = 10;

    /** The names of this JVM's claims. A sweep must not open them, since closing a file drops the process's locks. */
    private static final Set<String> OURS = ConcurrentHashMap.newKeySet();

    /** No file is there yet. */
    final Path path;

    private final Path claim;
    private final SeekableByteChannel channel;

    private Draft(Path claim) throws IOException {
        this.claim = claim;
        this.path = draftOf(claim);
        OURS.add(nameOf(claim));
        try {
            this.channel = Files.newByteChannel(claim, CREATE_NEW, WRITE);
        } catch (IOException | RuntimeException e) {
            OURS.remove(nameOf(claim));
            throw e;
        }
    }

    static Draft in(Path folder) throws IOException {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Draft draft = new Draft(folder.resolve(
                    PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong())));
            // Another process may have swept the claim away in the moment before it was locked.
            if (draft.lock() && Files.exists(draft.claim)) {
                return draft;
            }
            draft.close();
        }
        throw new IOException("another process keeps removing its draft");
    }

    /** Removes what killed saves left in a folder, as far as it may. Returns how many entries it looked at. */
    static int sweep(Path folder) {
        int count = 0;
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                count++;
                String name = nameOf(entry);
                if (CLAIM.matcher(name).matches() && !OURS.contains(name)) {
                    removeIfAbandoned(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder that cannot be listed may still be saved in.
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            remove(claim);
        } finally {
            OURS.remove(nameOf(claim));
        }
    }

    private boolean lock() {
        try {
            return !(channel instanceof FileChannel file) || file.tryLock() != null;
        } catch (OverlappingFileLockException sweptByAnotherClassLoader) {
            return false;
        } catch (IOException noLocksHere) {
            return true; // Then no sweep gets a lock either.
        }
    }

    private static void removeIfAbandoned(Path claim) {
        if (!Files.isRegularFile(claim, NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(claim, READ)) {
            if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
                remove(claim);
            }
        } catch (IOException | OverlappingFileLockException | UnsupportedOperationException notOursToRemove) {
            // It is in use, gone or another user's. None of that concerns this save.
        }
    }

    /** The claim goes last, so that no draft is ever without one. */
    private static void remove(Path claim) throws IOException {
        Files.deleteIfExists(draftOf(claim));
        Files.deleteIfExists(claim);
    }

    private static Path draftOf(Path claim) {
        return claim.resolveSibling(nameOf(claim) + ".new");
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
