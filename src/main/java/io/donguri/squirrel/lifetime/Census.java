package io.donguri.squirrel.lifetime;

import io.donguri.runtime.value.ScriptObject;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * All the objects that one realm counts, so that cycles can be found among them.
 *
 * <p>That needs no roots. An object whose count is more than the references from other listed objects is held from
 * outside: by a frame, the globals, or something that Java has. What no such object reaches is garbage.
 */
final class Census {
    /** A search for cycles is due at this many objects, and then whenever their number has doubled. */
    static final int FIRST_SEARCH = 100_000;

    private final Counts counts;

    /** Listed strongly while a script runs, or the JVM could take a cycle, and leave its references in the counts. */
    private final ObjectStack held = new ObjectStack();

    /** Between runs, an object that only something of Java's holds must be free to go with that. */
    private List<WeakReference<ScriptObject>> resting = List.of();

    private int nextSearch = FIRST_SEARCH;

    Census(Counts counts) {
        this.counts = counts;
    }

    void add(ScriptObject object, Tally tally) {
        tally.index = held.size();
        held.push(object);
    }

    void remove(Tally tally) {
        int index = tally.index;
        if (index != Tally.UNLISTED) {
            ScriptObject last = held.pop();
            if (index < held.size()) {
                held.set(index, last);
                tallyOf(last).index = index;
            }
            tally.index = Tally.UNLISTED;
        }
    }

    boolean isSearchDue() {
        return held.size() + resting.size() >= nextSearch;
    }

    /** Lists all objects weakly. */
    void rest() {
        if (resting.isEmpty() && !held.isEmpty()) {
            resting = new ArrayList<>();
        }
        while (!held.isEmpty()) {
            ScriptObject object = held.pop();
            Tally tally = tallyOf(object);
            tally.index = Tally.UNLISTED;
            if (tally.owner == counts) {
                resting.add(new WeakReference<>(object));
            }
        }
        held.trim();
    }

    /** Lists strongly, and oldest first, all objects that are still counted, and no others. */
    void wake() {
        ScriptObject[] young = held.toArray();
        while (!held.isEmpty()) {
            tallyOf(held.pop()).index = Tally.UNLISTED;
        }
        for (WeakReference<ScriptObject> reference : resting) {
            ScriptObject object = reference.get();
            if (object != null) {
                addIfCounted(object);
            }
        }
        resting = List.of();
        for (ScriptObject object : young) {
            addIfCounted(object);
        }
    }

    private void addIfCounted(ScriptObject object) {
        Tally tally = Tally.ownedBy(counts, object);
        if (tally != null) {
            add(object, tally);
        }
    }

    /** Leaves every object to the JVM's collector. */
    void forgetAll() {
        wake();
        while (!held.isEmpty()) {
            tallyOf(held.pop()).owner = null;
        }
    }

    /** The objects that only cycles keep alive. No release may be waiting. */
    ObjectStack findGarbage() {
        wake();
        int[] fromOutside = countReferencesFromOutside();
        boolean[] isReached = new boolean[held.size()];
        ObjectStack pending = new ObjectStack();
        for (int i = 0; i < held.size(); i++) {
            if (fromOutside[i] > 0) {
                pending.push(held.get(i));
            }
        }
        while (!pending.isEmpty()) {
            ScriptObject object = pending.pop();
            Tally tally = Tally.of(object);
            if (tally != null && isListed(object, tally) && !isReached[tally.index]) {
                isReached[tally.index] = true;
                References.listCounted(object, tally, pending);
            }
        }
        ObjectStack garbage = new ObjectStack();
        for (int i = 0; i < held.size(); i++) {
            if (!isReached[i]) {
                garbage.push(held.get(i));
            }
        }
        nextSearch = Math.max(FIRST_SEARCH, 2 * (held.size() - garbage.size()));
        return garbage;
    }

    private int[] countReferencesFromOutside() {
        int[] fromOutside = new int[held.size()];
        ObjectStack targets = new ObjectStack();
        for (int i = 0; i < held.size(); i++) {
            Tally tally = tallyOf(held.get(i));
            fromOutside[i] += tally.count;
            References.listCounted(held.get(i), tally, targets);
            while (!targets.isEmpty()) {
                Tally target = Tally.ownedBy(counts, targets.pop());
                if (target != null) {
                    fromOutside[target.index]--;
                }
            }
        }
        return fromOutside;
    }

    /** Not by its owner, which another realm's thread may clear at any time. */
    private boolean isListed(ScriptObject object, Tally tally) {
        int index = tally.index;
        return index >= 0 && index < held.size() && held.get(index) == object;
    }

    private static Tally tallyOf(ScriptObject object) {
        return Objects.requireNonNull(Tally.of(object));
    }
}
