package io.donguri.tjs2.library.storage;

/** The parts of a storage name. A slash, a backslash or the {@code >} after an archive's name ends a folder. */
public final class StorageNames {
    private StorageNames() {}

    /** Up to and including the last delimiter. */
    public static String folder(String name) {
        return name.substring(0, fileStart(name));
    }

    public static String file(String name) {
        return name.substring(fileStart(name));
    }

    /** With its dot; empty if there is none. */
    public static String extension(String name) {
        return name.substring(extensionStart(name));
    }

    public static String withoutExtension(String name) {
        return name.substring(0, extensionStart(name));
    }

    private static int fileStart(String name) {
        return 1 + Math.max(name.lastIndexOf('/'), Math.max(name.lastIndexOf('\\'), name.lastIndexOf('>')));
    }

    private static int extensionStart(String name) {
        int dot = name.lastIndexOf('.');
        return dot < fileStart(name) ? name.length() : dot;
    }
}
