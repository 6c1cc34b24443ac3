package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.WeakRef;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** A plain trace of the script's heap. It follows Java's fields, and so knows nothing of what the counts are told. */
final class Trace {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> link = type; link != ScriptObject.class; link = link.getSuperclass()) {
                for (Field field : link.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())
                            && !field.getType().isPrimitive()) {
                        field.setAccessible(true);
                        fields.add(field);
                    }
                }
            }
            return fields;
        }
    };

    private Trace() {}

    /** All that one or more steps lead to. */
    static Set<Object> from(Collection<?> starts) {
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> pending = new ArrayDeque<>(starts);
        while (!pending.isEmpty()) {
            for (Object next : targetsOf(pending.pop())) {
                boolean isNode = next instanceof ScriptObject || next instanceof Frame || next instanceof Object[];
                if (isNode && !(next instanceof Root) && reached.add(next)) {
                    pending.push(next);
                }
            }
        }
        return reached;
    }

    private static List<Object> targetsOf(Object object) {
        List<Object> targets = new ArrayList<>();
        if (object instanceof Object[] values) {
            targets.addAll(Arrays.asList(values));
        } else if (object instanceof Frame frame) {
            Collections.addAll(targets, frame.function, frame.self, frame.caller);
            int count = frame.function instanceof Closure closure ? closure.code.tree.slotCount() : 0;
            targets.addAll(Arrays.asList(frame.slots).subList(0, count));
        } else if (!(object instanceof WeakRef)) {
            for (Field field : FIELDS.get(object.getClass())) {
                targets.add(read(field, object));
            }
            if (object instanceof SlotMap map) {
                targets.addAll(map.slotKeys());
            }
        }
        return targets;
    }

    private static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
