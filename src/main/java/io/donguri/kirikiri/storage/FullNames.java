package io.donguri.kirikiri.storage;

import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** Storage names in their full form, such as {@code file://./c/game/data.xp3>system/config.tjs}. */
final class FullNames {
    static final String PREFIX = "file://./";

    private static final int LONGEST = 4096;
    private static final Pattern DRIVE = Pattern.compile("^([a-zA-Z]):(/|$)");

    private static final Pattern MEDIUM = Pattern.compile("[a-zA-Z]+://");

    private FullNames() {}

    static String of(Path path) {
        return resolve(PREFIX, path.toAbsolutePath().toString());
    }

    static String ofFolder(Path folder) {
        return of(folder).endsWith("/") ? of(folder) : of(folder) + "/";
    }

    /**
     * The full form, in the letter case in which it was written. Dots are resolved in the text.
     *
     * @param base the full name of the folder from which a relative name leads
     */
    static String resolve(String base, String written) {
        if (written.length() > LONGEST) {
            throw ScriptError.of("a storage name may have at most " + LONGEST + " characters");
        }
        String name = DRIVE.matcher(written.replace('\\', '/')).replaceFirst("/$1/");
        String path;
        if (name.regionMatches(true, 0, "file://", 0, 7)) {
            path = name.substring(Math.max(7, name.indexOf('/', 7)));
        } else if (MEDIUM.matcher(name).lookingAt()) {
            throw ScriptError.of("'" + written + "' is on a medium other than file://");
        } else {
            path = name.startsWith("/") ? name : base.substring(PREFIX.length()) + name;
        }
        int mark = path.indexOf('>');
        return mark < 0
                ? PREFIX + tidied(path, written)
                : PREFIX + tidied(path.substring(0, mark), written) + ">" + tidied(path.substring(mark + 1), written);
    }

    /** Each dot after the first goes up one folder. */
    private static String tidied(String path, String written) {
        Deque<String> parts = new ArrayDeque<>();
        boolean isFolder = false;
        for (String part : path.split("/", -1)) {
            isFolder = part.chars().allMatch(c -> c == '.');
            if (!isFolder) {
                parts.add(part);
            }
            for (int ups = isFolder ? part.length() - 1 : 0; ups > 0; ups--) {
                if (parts.pollLast() == null) {
                    throw ScriptError.of("'" + written + "' leads above the top of its archive or its disk");
                }
            }
        }
        return String.join("/", parts) + (isFolder && !parts.isEmpty() ? "/" : "");
    }

    static String folded(String name) {
        return Ascii.lowerCase(name);
    }
}
