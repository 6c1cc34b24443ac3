package io.donguri.tools.testing;

import io.donguri.interop.Conversions;
import io.donguri.interop.Guest;
import io.donguri.interop.HostRealm;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import io.donguri.runtime.value.ValueList;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two values at every depth, and says where they differ. It runs no getter and no metamethod. */
final class Differences {
    private static final int MOST_SHOWN = 10;

    /** Two containers, by identity. */
    private record Pair(Object actual, Object expected) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pair pair && actual == pair.actual && expected == pair.expected;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(actual) + System.identityHashCode(expected);
        }
    }

    private final Frame frame;
    private final HostRealm realm;
    private final Inspector inspector;
    private final Function<Object, String> printer;
    private final Set<Pair> seen = new HashSet<>();
    private final List<Object> path = new ArrayList<>();
    private final List<String> found = new ArrayList<>();

    private Differences(Frame frame, Function<Object, String> printer) {
        this.frame = frame;
        this.realm = HostRealm.of(frame);
        this.inspector = realm.language.inspector();
        this.printer = printer;
    }

    static List<String> between(Frame frame, Object actual, Object expected, Function<Object, String> printer) {
        Differences differences = new Differences(frame, printer);
        differences.compare(actual, expected);
        return differences.found;
    }

    private void compare(Object actual, Object expected) {
        frame.run.work(1);
        if (actual instanceof ScriptObject a && expected instanceof ScriptObject b) {
            Pair pair = new Pair(inspector.identity(a), inspector.identity(b));
            if (pair.actual != pair.expected && seen.add(pair)) {
                frame.run.checkNesting(path.size());
                compareObjects(a, b);
            }
        } else if (!areEqual(actual, expected)) {
            mismatch(actual, expected);
        }
    }

    private boolean areEqual(Object actual, Object expected) {
        if (Rope.isString(actual) && Rope.isString(expected)) {
            return actual.toString().equals(expected.toString());
        }
        Object a = numberOrSelf(actual);
        Object b = numberOrSelf(expected);
        return (a instanceof BigDecimal x && b instanceof BigDecimal y) ? x.compareTo(y) == 0 : a.equals(b);
    }

    /** So that 1 equals 1.0, while no integer is rounded. */
    private Object numberOrSelf(Object value) {
        Object plain = value instanceof StandIn ? Objects.requireNonNull(Conversions.toJava(realm, value)) : value;
        if (plain instanceof Boolean truth && value instanceof StandIn) {
            return truth ? BigDecimal.ONE : BigDecimal.ZERO;
        } else if (plain instanceof Double real) {
            return Double.isFinite(real) ? new BigDecimal(real) : real;
        }
        return plain instanceof Long || plain instanceof BigInteger ? new BigDecimal(plain.toString()) : plain;
    }

    private void compareObjects(ScriptObject actual, ScriptObject expected) {
        Language language = realm.language;
        Guest guest = realm.embedding.guest;
        Language.Kind kind = language.kindOf(actual);
        byte[] bytes = guest.bytesOf(actual);
        byte[] wanted = guest.bytesOf(expected);
        // Bytes come first, since an octet is no object that the inspector could open.
        if (bytes != null && wanted != null) {
            if (!Arrays.equals(bytes, wanted)) {
                note("the bytes differ from index " + Arrays.mismatch(bytes, wanted));
            }
        } else if (bytes != null
                || wanted != null
                || kind != language.kindOf(expected)
                || !inspector.opening(actual).equals(inspector.opening(expected))) {
            mismatch(actual, expected);
        } else if (kind == Language.Kind.LIST) {
            ValueList a = language.elements(actual);
            ValueList b = language.elements(expected);
            for (int i = 0; i < Math.max(a.size, b.size); i++) {
                compareAt((long) i, i < a.size ? a.items[i] : null, i < b.size ? b.items[i] : null);
            }
        } else if (kind == Language.Kind.MAP && guest.holdsOnlyMembers(actual) && guest.holdsOnlyMembers(expected)) {
            Set<Object> inActual = new LinkedHashSet<>(inspector.keys(frame, actual));
            Set<Object> inExpected = new LinkedHashSet<>(inspector.keys(frame, expected));
            Stream.concat(inExpected.stream(), inActual.stream())
                    .distinct()
                    .forEach(key -> compareAt(
                            key,
                            inActual.contains(key) ? inspector.peek(frame, actual, key) : null,
                            inExpected.contains(key) ? inspector.peek(frame, expected, key) : null));
        } else {
            mismatch(actual, expected);
        }
    }

    private void compareAt(Object key, @Nullable Object actual, @Nullable Object expected) {
        if (found.size() > MOST_SHOWN) {
            return;
        }
        path.add(key);
        if (actual != null && expected != null) {
            compare(actual, expected);
        } else if (expected != null) {
            note("expected " + printer.apply(expected) + ", but it is missing");
        } else if (actual != null) {
            note("expected nothing, but got " + printer.apply(actual));
        }
        path.remove(path.size() - 1);
    }

    private void mismatch(Object actual, Object expected) {
        String got = printer.apply(actual);
        String wanted = printer.apply(expected);
        if (!got.equals(wanted)) {
            note("expected " + wanted + ", but got " + got);
        } else if (actual instanceof Number) {
            // A script prints fewer digits than a float has.
            note("expected " + expected + ", but got " + actual + "; assertNear allows for rounding");
        } else if (Rope.isString(actual)) {
            note("the strings differ from index "
                    + Arrays.mismatch(
                            actual.toString().toCharArray(), expected.toString().toCharArray()));
        } else {
            note("expected " + wanted + ", but got another such object");
        }
    }

    private void note(String difference) {
        StringBuilder place = new StringBuilder();
        for (Object key : path) {
            place.append(
                    key instanceof String name && Inspector.isName(name) ? "." + name : "[" + printer.apply(key) + "]");
        }
        found.add(found.size() == MOST_SHOWN ? "and more" : (path.isEmpty() ? "" : "at " + place + ": ") + difference);
    }
}
