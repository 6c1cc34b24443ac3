package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeMember;
import io.donguri.api.Options;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Equality and order of Java objects. */
public class JavaRelationsTest extends EachMode {
    private static final LocalDate DAY = LocalDate.of(2030, 1, 31);

    public record Item(String name, int count) {}

    public static final class Order {
        public int state;

        @Override
        public boolean equals(Object other) {
            return other instanceof Order order && order.state == state;
        }

        @Override
        public int hashCode() {
            return state;
        }
    }

    public record Broken(RuntimeException failure) implements Comparable<Broken> {
        @Override
        public int compareTo(Broken other) {
            throw failure;
        }
    }

    @NativeClass
    public static final class Rank implements Comparable<Rank> {
        @NativeMember
        public final int level;

        @NativeMember
        public Rank(int level) {
            this.level = level;
        }

        @Override
        public int compareTo(Rank other) {
            return Integer.compare(level, other.level);
        }
    }

    @SuppressWarnings("JavaUtilDate")
    private static List<Supplier<Object>> values() {
        return List.of(
                () -> LocalDate.of(2030, 1, 31),
                () -> new Item("茶", 2),
                () -> new UUID(1, 2),
                () -> Duration.ofSeconds(90),
                () -> Path.of("a", "b"),
                () -> new Date(5));
    }

    @Test
    @SuppressWarnings("JavaUtilDate")
    void comparableObjectsHaveTheirOwnOrder() throws Exception {
        List<List<Object>> pairs = List.of(
                List.of(DAY, DAY.plusDays(1)),
                List.of(DayOfWeek.MONDAY, DayOfWeek.SUNDAY),
                List.of(new Date(1), new Date(2)),
                List.of(Duration.ZERO, Duration.ofDays(9)));
        for (List<Object> pair : pairs) {
            assertGives(
                    Stream.of(true, true, false, false, false, true)
                            .map(this::truth)
                            .toList(),
                    "[a < b, a <= b, a > b, a >= b, b < a, b > a]",
                    Options.none(),
                    Map.of("a", pair.get(0), "b", pair.get(1)));
        }
        Map<String, Object> days = Map.of("a", DAY, "same", LocalDate.of(2030, 1, 31), "b", DAY.plusYears(7));
        assertGives(List.of(truth(false), truth(true)), "[a < same, a >= same]", Options.none(), days);
        if (lang == Lang.SQUIRREL) {
            assertGives(List.of(-1L, 0L, 1L), "[a <=> b, a <=> same, b <=> a]", Options.none(), days);
        }
    }

    @Test
    void sortUsesThatOrder() throws Exception {
        for (int count : new int[] {5, 60}) {
            List<LocalDate> days = DAY.datesUntil(DAY.plusDays(count)).toList();
            List<LocalDate> shuffled = new ArrayList<>(days);
            Collections.shuffle(shuffled, new Random(count));
            assertGives(days, local("a", "Java.from(days)") + " a.sort(); a", Options.none(), Map.of("days", shuffled));
        }
    }

    @Test
    void objectsWithNoOrderAreRefused() {
        Map<String, Object> globals =
                Map.of("a", new Item("a", 1), "b", new Item("b", 2), "day", DAY, "time", DAY.atStartOfDay());
        assertRefused("Item against a Item: it is not Comparable", "a < b", Options.none(), globals);
        assertRefused("not Comparable", "[a, b].sort()", Options.none(), globals);
        assertRefused("cannot order a Java LocalDate against a LocalDateTime", "day < time", Options.none(), globals);
        assertRefused(either("between", "cannot convert"), "day < 5", Options.none(), globals);
    }

    @Test
    void aFailureOfCompareToIsTheCause() {
        RuntimeException failure = new IllegalStateException("no order today");
        Map<String, Object> globals = Map.of("a", new Broken(failure), "b", new Broken(failure));
        assertSame(
                failure,
                assertRefused("no order today", "a < b", Options.none(), globals)
                        .getCause());
    }

    @Test
    void valuesAreEqualByEquals() throws Exception {
        for (Supplier<Object> value : values()) {
            Map<String, Object> globals = Map.of("a", value.get(), "b", value.get(), "other", new Item("", 0));
            assertGives(
                    Stream.of(true, false, false, false).map(this::truth).toList(),
                    "[a == b, a != b, a == other, a == null]",
                    Options.none(),
                    globals);
            assertGives(2L, "switch (a) { case other: return 1; case b: return 2; }", Options.none(), globals);
            if (lang != Lang.SQUIRREL2) {
                assertGives(1L, "[other, a].find(b)", Options.none(), globals);
            }
            if (lang == Lang.TJS2) {
                assertGives(List.of(1L, 2L), "[a === b, [a, other, a].remove(b)]", Options.none(), globals);
            }
        }
    }

    @Test
    void collectionsAreEqualOnlyToThemselves() throws Exception {
        assertGives(
                List.of(truth(false), truth(true)),
                "[a == b, a == a]",
                Options.none(),
                Map.of("a", new ArrayList<>(), "b", new ArrayList<>()));
    }

    @Test
    void equalValuesAreOneKey() throws Exception {
        for (Supplier<Object> value : values()) {
            assertGives(
                    2L,
                    local("t", table()) + either(" t[a] <- 1;", " t[a] = 1;") + " t[b] += 1; t[a]",
                    Options.none(),
                    Map.of("a", value.get(), "b", value.get()));
        }
    }

    @Test
    void anObjectThatChangesStaysInItsSquirrelTable() throws Exception {
        if (lang != Lang.TJS2) {
            use(Options.none(), Map.of("a", new Order(), "b", new Order()));
            assertEquals(
                    List.of(true, false, "kept"),
                    engine.eval(
                            "local t = {}; t[a] <- \"kept\"; local r = [a == b, b in t]; a.state = 7; r.push(t[a]); r"));
        }
    }

    @Test
    void squirrelOrdersNativeInstancesByTheirJavaObjects() throws Exception {
        if (lang != Lang.TJS2) {
            engine.put("Rank", Rank.class);
            assertEquals("0123456789", engine.eval("""
                    local ranks = [], text = "";
                    foreach (n in [7, 2, 9, 0, 4, 1, 8, 3, 6, 5]) ranks.push(Rank(n));
                    ranks.sort();
                    foreach (rank in ranks) text += rank.level;
                    return text;"""));
        }
    }
}
