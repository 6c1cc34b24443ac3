package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The members of a scope or a value. They are read when they are asked for, so that they are never stale.
 *
 * @param size as it was when the listing was made; -1 if it is not known
 * @param isSequence whether the members are numbered
 */
record Listing(int size, boolean isSequence, Pages pages) {
    interface Pages {
        /** Those that there are from {@code from} up to, but not including, {@code to}. */
        List<Member> between(Frame caller, int from, int to);
    }

    interface Setter {
        void set(Frame caller, Object value);
    }

    /**
     * @param accessor what follows the holder in an expression that gives the member; null if there is none
     * @param value null if only a getter knows it
     */
    record Member(
            String name,
            @Nullable String accessor,
            @Nullable Object value,
            @Nullable Setter setter) {}

    /** For members that are cheap to list whole. */
    static Listing ofAll(int size, Function<Frame, List<Member>> all) {
        return new Listing(size, false, (caller, from, to) -> slice(all.apply(caller), from, to));
    }

    static <T> List<T> slice(List<T> all, int from, int to) {
        return all.subList(Math.min(from, all.size()), Math.min(to, all.size()));
    }

    List<Member> page(Frame caller, int from, int to) {
        return pages.between(caller, from, to);
    }

    Member named(Frame caller, String name) {
        // Clients that strip the brackets from a number may send it so.
        String digits = name.replaceAll("^\\[(\\d+)]$", "$1");
        boolean isIndex = isSequence && digits.matches("\\d{1,9}");
        int from = isIndex ? Integer.parseInt(digits) : 0;
        return page(caller, from, isIndex ? from + 1 : Integer.MAX_VALUE).stream()
                .filter(member -> isIndex || member.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("there is no member " + name));
    }
}
