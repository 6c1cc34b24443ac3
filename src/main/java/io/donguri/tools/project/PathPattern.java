package io.donguri.tools.project;

import java.nio.file.Path;
import java.nio.file.PathMatcher;

/** A file, a folder with all below it, or a glob, as seen from a project's folder. */
record PathPattern(Path root, String written, PathMatcher matcher) {
    static final int MOST_STARS = 8;

    /** @throws IllegalArgumentException if it is no glob */
    static PathPattern of(Path root, String written) {
        String glob = written.replace('\\', '/').replaceAll("^(\\./)+|/+$", "");
        if (glob.isEmpty() || glob.startsWith("/") || glob.startsWith("../")) {
            throw new IllegalArgumentException("it must be a path within the project's folder");
        }
        if (glob.chars().filter(c -> c == '*').count() > MOST_STARS) {
            throw new IllegalArgumentException("it has more than " + MOST_STARS + " stars");
        }
        PathMatcher whole = root.getFileSystem().getPathMatcher("glob:" + glob);
        // The JDK's "**/" stands for at least one folder, and users expect none to do.
        PathMatcher shallow = root.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", ""));
        return new PathPattern(root, glob, path -> whole.matches(path) || shallow.matches(path));
    }

    boolean covers(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!absolute.getFileSystem().equals(root.getFileSystem()) || !absolute.startsWith(root)) {
            return false;
        }
        for (Path part = root.relativize(absolute); part != null; part = part.getParent()) {
            if (written.equals(".")
                    || matcher.matches(part)
                    || part.toString().replace('\\', '/').equals(written)) {
                return true;
            }
        }
        return false;
    }
}
