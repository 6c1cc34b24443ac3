package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.tools.NamePaths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One question of the editor's about a stopped frame or one of its values. It runs in the stopped thread. */
public final class Inspection {
    /** More than this many members come in pages, or end in an entry that opens the rest. */
    private static final int LONGEST_PAGE = 10_000;

    private static final int MOST_UNPAGED = 100;

    /** What VS Code takes for one word, which {@code 2*a.b} and {@code .b} are too. */
    private static final Pattern UNDER_POINTER = Pattern.compile("[^()\\[\\]{}<>\\s+\\-/%~#^;=|,`!]+");

    /**
     * A scope or a value that the editor can open.
     *
     * @param path an expression that gives it; empty for a scope, and null if there is none
     * @param skipped how many members lie before the first that it shows
     */
    record Opened(Frame frame, Listing listing, @Nullable String path, int skipped) {}

    /**
     * A value as the editor shows it.
     *
     * @param handle 0 if it cannot be opened
     * @param pagedSize 0 unless its members are to be asked for in pages
     */
    public record Shown(
            String name,
            String text,
            String type,
            @Nullable String path,
            int handle,
            int pagedSize,
            boolean isReadOnly) {}

    private final Stop stop;
    private final Frame caller;
    private final Frame frame;
    private final Object subject;
    private final Summary summary;

    Inspection(Stop stop, Frame caller, Frame frame, Object subject) {
        this.stop = stop;
        this.caller = caller;
        this.frame = frame;
        this.subject = subject;
        this.summary = new Summary(caller);
    }

    /** The handle of each scope by its name, the nearest first. */
    public Map<String, Integer> scopes() {
        Map<String, Integer> scopes = new LinkedHashMap<>();
        ScriptError error = stop.isNewest(frame) ? stop.cause.error() : null;
        Listings.scopesOf(frame, error == null ? null : error.thrown())
                .forEach((name, listing) -> scopes.put(name, stop.handleOf(new Opened(frame, listing, "", 0))));
        return scopes;
    }

    /** A count of 0 asks for all. */
    public List<Shown> members(int start, int count) {
        Opened opened = opened();
        int from = (int) Math.min((long) opened.skipped + Math.max(0, start), Integer.MAX_VALUE - 2L * LONGEST_PAGE);
        boolean wantsRest = count <= 0 || count > LONGEST_PAGE;
        List<Shown> page = new ArrayList<>();
        for (Listing.Member member : opened.listing.page(caller, from, from + (wantsRest ? LONGEST_PAGE + 1 : count))) {
            if (page.size() < LONGEST_PAGE) {
                page.add(shown(opened, member));
            } else {
                int rest = stop.handleOf(new Opened(frame, opened.listing, opened.path, from + LONGEST_PAGE));
                page.add(new Shown("<more>", "", "", null, rest, 0, true));
            }
        }
        return page;
    }

    /** Whether the editor was told to ask for its members in pages. */
    public boolean isPaged() {
        Opened opened = opened();
        return !"".equals(opened.path) && opened.skipped == 0 && pagedSize(opened.listing) > 0;
    }

    /** Gives the member the value of an expression, and shows what it then has. */
    public Shown assign(String name, String expression) {
        Opened opened = opened();
        Listing.Setter setter = opened.listing.named(caller, name).setter();
        if (setter == null) {
            throw new Refusal(name + " cannot be assigned");
        }
        if (expression.isBlank()) {
            throw new Refusal("the new value of " + name + " is missing");
        }
        setter.set(caller, new Formula(expression).valueIn(caller, frame));
        return shown(opened, opened.listing.named(caller, name));
    }

    public Shown evaluate(String expression) {
        return shown("", new Formula(expression).valueIn(caller, frame), null, true);
    }

    /** The whole of a string, for the clipboard. */
    public Shown copy(String expression) {
        Object value = new Formula(expression).valueIn(caller, frame);
        return new Shown("", summary.bare(value), summary.typeOf(value), null, 0, 0, true);
    }

    /** The pointer passes over names by chance, so those run nothing. Any other text has been selected. */
    public Shown hover(String expression) {
        String path = expression.strip();
        if (!UNDER_POINTER.matcher(path).matches()) {
            return evaluate(expression);
        }
        // TJS2's frames have the object of a `with` as a variable of that name.
        String whole = path.startsWith(".") ? "with" + path : path;
        Object value = NamePaths.isPath(whole) ? new NamePaths(caller, frame).peek(whole) : null;
        if (value == null) {
            throw new Refusal(path + " is no variable or stored member here");
        }
        return shown("", value, path, true);
    }

    public List<String> completions(String before) {
        return new NamePaths(caller, frame).completions(before);
    }

    private Opened opened() {
        if (!(subject instanceof Opened opened)) {
            throw new Refusal("that is the number of a frame, not of a value");
        }
        return opened;
    }

    private Shown shown(Opened holder, Listing.Member member) {
        String path = holder.path == null || member.accessor() == null ? null : holder.path + member.accessor();
        Object value = member.value();
        return value == null
                ? new Shown(member.name(), Summary.UNKNOWN, "", path, 0, 0, member.setter() == null)
                : shown(member.name(), value, path, member.setter() == null);
    }

    private Shown shown(String name, Object value, @Nullable String path, boolean isReadOnly) {
        Listing listing = Listings.of(caller, value);
        int handle = listing == null ? 0 : stop.handleOf(new Opened(frame, listing, path, 0));
        return new Shown(
                name,
                summary.of(value),
                summary.typeOf(value),
                path,
                handle,
                listing == null ? 0 : pagedSize(listing),
                isReadOnly);
    }

    private static int pagedSize(Listing listing) {
        return listing.isSequence() || listing.size() > MOST_UNPAGED ? Math.max(0, listing.size()) : 0;
    }
}
