package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The members that a class gives to an instance, ready to be copied in one go. What they make of an object's shape is
 * remembered, so that objects built alike share one shape and no member is looked up.
 */
final class InitialMembers {
    /** Methods are {@linkplain Bound#toHolder bound to their holder}. */
    final SlotMap members;

    private @Nullable Merge lastMerge;

    /** @param kept pairs of an old and a new position, for each member that the template does not replace */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Merge(Shape from, SlotMap result, int[] kept) {}

    InitialMembers(Map<String, Object> members) {
        this.members = slots(members);
    }

    private static SlotMap slots(Map<String, Object> members) {
        return new SlotMap(
                Shape.of(members.keySet().toArray()), members.values().toArray());
    }

    void copyTo(Frame frame, TjsObject target) {
        frame.run.workIfMany(members.slotCount() + target.slotCount());
        if (!(target instanceof Instance instance && instance.isOrdinary())) {
            for (Object name : members.slotKeys()) {
                Object value = Bound.resolve(members.values[members.shape().indexOf(name)], target);
                target.assign(frame, name, value, target, TjsObject.Write.RAW);
            }
        } else if (instance.slotCount() == 0) {
            instance.copySlotsFromTemplate(members);
        } else {
            mergeInto(instance);
        }
    }

    private void mergeInto(Instance instance) {
        Merge merge = lastMerge;
        if (merge == null || merge.from != instance.shape()) {
            merge = merge(instance.sharedShape());
            lastMerge = merge;
        }
        Object[] old = instance.values;
        instance.copySlotsFromTemplate(merge.result);
        for (int i = 0; i < merge.kept.length; i += 2) {
            instance.values[merge.kept[i + 1]] = old[merge.kept[i]];
        }
    }

    private Merge merge(Shape from) {
        Map<String, Object> merged = new LinkedHashMap<>();
        int[] kept = new int[from.size() * 2];
        int count = 0;
        for (int i = from.next(0); i >= 0; i = from.next(i + 1)) {
            if (members.slot(from.keyAt(i)) == null) {
                kept[count++] = i;
                kept[count++] = merged.size();
            }
            merged.put((String) from.keyAt(i), Nil.VOID);
        }
        for (int i = 0; i < members.slotCount(); i++) {
            merged.put((String) members.shape().keyAt(i), members.values[i]);
        }
        return new Merge(from, slots(merged), Arrays.copyOf(kept, count));
    }
}
