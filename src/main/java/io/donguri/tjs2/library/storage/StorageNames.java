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

    /**
     * With slashes only, and the dots resolved in the text: what stands before {@code ..} need not exist, and is not
     * followed if it is a link. As in Kirikiri, each further dot goes up one more folder.
     */
    static String normalized(String name) {
        String slashed = name.replace('\\', '/');
        int start = 0;
        while (slashed.startsWith("/", start)) {
            start++;
        }
        // A drive's letter is a top, like the slash: nothing lies above it.
        start = start == 0 && slashed.startsWith(":/", 1) ? 3 : start;
        StringBuilder result = new StringBuilder(slashed.substring(0, start));
        int floor = start;
        while (start < slashed.length()) {
            int slash = slashed.indexOf('/', start);
            int end = slash < 0 ? slashed.length() : slash;
            if (!isAllDots(slashed, start, end)) {
                result.append(slashed, start, slash < 0 ? end : end + 1);
            } else {
                for (int ups = end - start - 1; ups > 0; ups--) {
                    if (result.length() > floor) {
                        result.setLength(Math.max(floor, result.lastIndexOf("/", result.length() - 2) + 1));
                    } else {
                        floor = result.append("../").length();
                    }
                }
            }
            start = end + 1;
        }
        return result.toString();
    }

    private static boolean isAllDots(String text, int start, int end) {
        while (start < end && text.charAt(start) == '.') {
            start++;
        }
        return start == end;
    }

    private static int fileStart(String name) {
        return 1 + Math.max(name.lastIndexOf('/'), Math.max(name.lastIndexOf('\\'), name.lastIndexOf('>')));
    }

    private static int extensionStart(String name) {
        int dot = name.lastIndexOf('.');
        return dot < fileStart(name) ? name.length() : dot;
    }
}
