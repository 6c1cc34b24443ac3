package io.donguri.cli;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language;
import io.donguri.runtime.Profile;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.ValueList;
import io.donguri.tools.Quoting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Writes a value for the REPL: on one line if it fits, and cut short if it is huge or cyclic. */
final class ValuePrinter {
    private static final int WIDTH = 78;
    private static final int DEEPEST = 8;
    private static final int MOST_ITEMS = 100;
    private static final int MOST_ITEMS_IN_ALL = 2_000;
    private static final int LONGEST_STRING = 2_000;
    private static final int WIDEST_PACKED_ITEM = 16;
    private static final String INDENT = "  ";

    private final Frame frame;
    private final Language language;
    private final Inspector inspector;
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private int itemsLeft = MOST_ITEMS_IN_ALL;

    ValuePrinter(Frame frame, Inspector inspector) {
        this.frame = frame;
        this.language = frame.realm().language;
        this.inspector = inspector;
    }

    String print(Object value) {
        if (Rope.isString(value)) {
            Profile profile = frame.realm().codeOptions().profile();
            return profile.toScript(
                    Quoting.quoted(profile.toJava(value.toString()), LONGEST_STRING, profile.byteStrings()));
        }
        if (value instanceof ScriptObject object) {
            Language.Kind kind = language.kindOf(object);
            if (kind == Language.Kind.LIST) {
                ValueList list = language.elements(object);
                return container(object, "[", list.size, i -> print(list.items[i]), "]");
            }
            if (kind == Language.Kind.MAP) {
                List<?> keys = inspector.keys(frame, object);
                return container(
                        object,
                        inspector.opening(object),
                        keys.size(),
                        i -> member(object, keys.get(i)),
                        inspector.closing());
            }
        }
        return inspector.atom(frame, value);
    }

    private String member(ScriptObject object, Object key) {
        Object value = inspector.peek(frame, object, key);
        return inspector.label(key, print(key)) + print(value == null ? Nil.NULL : value);
    }

    private String container(ScriptObject object, String opening, int size, IntFunction<String> item, String closing) {
        Object identity = inspector.identity(object);
        if (!open.add(identity)) {
            return "<cycle>";
        }
        List<String> items = new ArrayList<>();
        while (items.size() < Math.min(size, MOST_ITEMS) && open.size() <= DEEPEST && itemsLeft > 0) {
            itemsLeft--;
            items.add(item.apply(items.size()));
        }
        if (items.size() < size) {
            items.add("... " + (size - items.size()) + " more");
        }
        open.remove(identity);
        String flat = opening + String.join(", ", items) + closing;
        if (flat.indexOf('\n') < 0 && Excerpt.widthOf(flat) <= room()) {
            return flat;
        }
        String rows = String.join(",\n", opening.equals("[") ? packed(items) : items);
        return opening + "\n" + INDENT + rows.replace("\n", "\n" + INDENT) + "\n" + closing;
    }

    private int room() {
        return WIDTH - INDENT.length() * open.size();
    }

    /** Fills rows with short items, so that a list of numbers does not take a line for each. */
    private List<String> packed(List<String> items) {
        if (items.stream().anyMatch(item -> item.length() > WIDEST_PACKED_ITEM)) {
            return items;
        }
        List<String> rows = new ArrayList<>();
        for (String item : items) {
            int last = rows.size() - 1;
            String joined = last < 0 ? "" : rows.get(last) + ", " + item;
            if (last >= 0 && Excerpt.widthOf(INDENT + joined) < room()) {
                rows.set(last, joined);
            } else {
                rows.add(item);
            }
        }
        return rows;
    }
}
