package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.tjs2.value.Global;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A realm's view of the files. */
public interface Storage {
    /**
     * What was read, from the mode's offset on.
     *
     * @param file null unless it is all of a file on disk
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Contents(@Nullable Path file, byte[] bytes) {}

    /** A library that has a storage of its own. */
    interface Provider {
        Storage newStorage();
    }

    static Storage of(Frame frame) {
        Global global = Global.of(frame);
        return global.service(Storage.class, ((Provider) global.library)::newStorage);
    }

    void addAutoPath(Run run, String folder);

    void removeAutoPath(Run run, String folder);

    /** The absolute form of a name, which need not exist. */
    String fullName(Run run, String name);

    /** The absolute name of the file that a search finds, or "". */
    String placedName(Run run, String name);

    Contents read(Run run, String name, Mode mode);

    /** Replaces the file, making its folders, or with an offset that part of it. If this fails the old file is whole. */
    void write(Run run, String name, Mode mode, byte[] bytes);

    /** That of a text without a byte-order mark. */
    Charset encodingOf(Run run, String name);

    /** The same, for one that is to be run. */
    default Charset scriptEncoding(Run run, String name) {
        return encodingOf(run, name);
    }
}
