package io.donguri.runtime.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
