package io.donguri.runtime.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SlotMapTest {
    private record Pair(SlotMap actual, Map<Object, Object> expected) {}

    /** The caches and shapes are shared among the maps, so a change that leaks from one to another shows. */
    @Test
    void behavesAsALinkedHashMapUnderRandomChanges() {
        Random random = new Random(1);
        List<SlotCache> members =
                IntStream.range(0, 70).mapToObj(i -> new SlotCache("m" + i)).toList();
        for (int round = 0; round < 200; round++) {
            List<Pair> maps = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                maps.add(new Pair(new SlotMap(), new LinkedHashMap<>()));
            }
            int variety = 1 + random.nextInt(members.size());
            int kinds = 1 + random.nextInt(5);
            for (long step = 0; step < 200; step++) {
                SlotCache member = members.get(random.nextInt(variety));
                change(maps.get(random.nextInt(3)), maps.get(random.nextInt(3)), random.nextInt(kinds), member, step);
                for (Pair pair : maps) {
                    int position = SlotCache.find(member, pair.actual());
                    assertEquals(
                            pair.expected().get(member.name), position < 0 ? null : pair.actual().values[position]);
                }
            }
            for (Pair pair : maps) {
                assertEquals(
                        List.copyOf(pair.expected().keySet()), pair.actual().slotKeys());
                pair.expected()
                        .forEach((key, value) ->
                                assertEquals(value, pair.actual().slot(key)));
            }
        }
    }

    private static void change(Pair pair, Pair other, int kind, SlotCache member, long value) {
        Object computed = value % 2 == 0 ? String.valueOf(member.name.toCharArray()) : (Object) (value % 37);
        if (kind == 0 && pair.expected().putIfAbsent(member.name, value) == null) {
            pair.actual().addSlot(member, value);
        } else if (kind == 1 || kind == 4) {
            pair.expected().put(computed, value);
            pair.actual().putSlot(computed, value);
        } else if (kind == 2) {
            assertEquals(pair.expected().remove(computed), pair.actual().removeSlot(computed));
        } else if (kind == 3 && value % 5 == 0) {
            Map<Object, Object> contents = new LinkedHashMap<>(other.expected());
            pair.expected().clear();
            pair.expected().putAll(contents);
            pair.actual().copySlotsFrom(other.actual());
        }
    }

    @Test
    void objectsBuiltAlikeShareAShapeButComputedKeysDoNot() {
        SlotMap first = new SlotMap();
        SlotMap second = new SlotMap();
        for (SlotMap map : List.of(first, second)) {
            map.addSlot(new SlotCache("x"), 1L);
            map.addSlot(new SlotCache("y"), 2L);
        }
        assertSame(first.shape(), second.shape());
        first.putSlot("z", 3L);
        second.putSlot("z", 3L);
        assertNotSame(first.shape(), second.shape());
    }

    @Test
    void removingAndAddingOneKeyDoesNotLengthenItsSearch() {
        SlotMap map = filled(LongStream.range(0, 5000).boxed().toList());
        for (long pass = 0; pass < 3000; pass++) {
            map.removeSlot(7L);
            map.putSlot(7L, pass);
        }
        assertEquals(2999L, map.slot(7L));
        assertTrue(map.shape().longestSearch() < 100, "searches " + map.shape().longestSearch());
    }

    static Stream<List<?>> collidingKeys() {
        return Stream.of(
                IntStream.range(0, 4096)
                        .mapToObj(i -> Integer.toBinaryString(4096 + i)
                                .replace("0", "Aa")
                                .replace("1", "BB"))
                        .toList(),
                LongStream.range(0, 4096)
                        .mapToObj(i -> (i << 32) | ((-i * 0x2545F491L) & 0xFFFFFFFFL))
                        .toList(),
                LongStream.range(1, 4097)
                        .mapToObj(i -> Double.longBitsToDouble((i << 32) | i))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("collidingKeys")
    void keysThatShareAHashCodeAreFoundAsQuicklyAsOthers(List<?> keys) {
        assertEquals(1, keys.stream().map(KeyHash::usual).distinct().count());
        SlotMap map = filled(keys);
        SlotMap copy = new SlotMap();
        copy.copySlotsFrom(map);
        copy.removeSlot(keys.get(0));
        for (Shape shape : List.of(map.shape(), copy.shape(), Shape.of(keys.toArray()))) {
            assertTrue(shape.longestSearch() < 200, "searches " + shape.longestSearch());
            keys.stream().skip(1).forEach(key -> assertEquals(key, shape.keyAt(shape.indexOf(key))));
        }
        assertEquals(keys, map.slotKeys());
    }

    @Test
    void walksAndCopiesSkipTheGapsThatRemovalsLeave() {
        Random random = new Random(2);
        List<Long> keys = new ArrayList<>(LongStream.range(0, 2000).boxed().toList());
        SlotMap map = filled(keys);
        while (keys.size() > 2) {
            map.removeSlot(keys.remove(random.nextInt(keys.size())));
            assertEquals(keys, map.slotKeys());
        }
        SlotMap copy = new SlotMap();
        copy.copySlotsFrom(map);
        assertEquals(List.of(keys.get(0), keys.get(1)), List.of(copy.values));
        map.putSlot("later", 1L);
        assertEquals(List.of(keys.get(0), keys.get(1), "later"), map.slotKeys());
    }

    private static SlotMap filled(List<?> keys) {
        SlotMap map = new SlotMap();
        keys.forEach(key -> map.putSlot(key, key));
        return map;
    }

    @Test
    void keysDifferByTypeAndHostObjectsByIdentity() {
        SlotMap map = new SlotMap();
        map.putSlot(1L, "integer");
        map.putSlot(0.0, "zero");
        map.putSlot(new ArrayList<>(), "list");
        assertEquals("integer", map.slot(1L));
        assertNull(map.slot(1.0));
        assertNull(map.slot(-0.0));
        assertNull(map.slot(new ArrayList<>()));
    }
}
