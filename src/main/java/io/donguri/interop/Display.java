package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.ValueList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code toString} of views, in the style of Java's collections. It ends on any data, and does not fail. */
final class Display {
    private static final int DEEPEST = 32;
    private static final int LONGEST = 1 << 20;
    private static final String OMITTED = "...";

    /** The display whose call of some {@code toString} led to the one in progress on this thread, if any. */
    private static final ThreadLocal<Display> OUTER = new ThreadLocal<>();

    private final Frame frame;
    private final Guest guest;
    private final Language language;
    private final StringBuilder text = new StringBuilder();

    /** A Java object in the data may print a view in turn. All such displays share the bounds of the first. */
    private final Display first;

    private final Set<Object> open;
    private long length;
    private int lengthCounted;

    private Display(Frame frame, @Nullable Display outer) {
        this.frame = frame;
        this.guest = HostRealm.of(frame).embedding.guest;
        this.language = guest.language();
        this.first = outer == null ? this : outer.first;
        this.open = outer == null ? Collections.newSetFromMap(new IdentityHashMap<>()) : outer.open;
    }

    static String of(View view) {
        return of(view.realm(), view.typeName(), display -> display.append(view.target()));
    }

    /** For a part of a view, such as a map's values. */
    static String ofItems(HostRealm realm, Iterable<?> items, boolean areEntries) {
        return of(realm, "items", display -> display.appendItems(items.iterator(), areEntries));
    }

    private static String of(HostRealm realm, String what, Consumer<Display> writing) {
        Display outer = OUTER.get();
        try {
            return realm.enter(frame -> {
                Display display = new Display(frame, outer);
                OUTER.set(display);
                writing.accept(display);
                return display.text.toString();
            });
        } catch (DonguriException e) {
            return "(" + what + ": " + e.reason() + ")";
        } finally {
            if (outer == null) {
                OUTER.remove();
            } else {
                OUTER.set(outer);
            }
        }
    }

    private void appendItems(Iterator<?> items, boolean areEntries) {
        HostRealm realm = HostRealm.of(frame);
        text.append('[');
        for (int i = 0; Outside.run(frame, items::hasNext) && beginItem(i); i++) {
            Object item = Outside.run(frame, items::next);
            if (areEntries && item instanceof Map.Entry<?, ?> entry) {
                append(Conversions.toScript(realm, entry.getKey()));
                text.append('=');
                item = Outside.run(frame, entry::getValue);
            }
            append(Conversions.toScript(realm, item));
        }
        text.append(']');
    }

    private void append(Object value) {
        frame.run.work(1);
        byte[] bytes = guest.bytesOf(value);
        if (bytes != null) {
            text.append('<')
                    .append(HexFormat.ofDelimiter(" ").formatHex(bytes, 0, Math.min(bytes.length, LONGEST / 3)));
            text.append(bytes.length > LONGEST / 3 ? OMITTED : "").append('>');
        } else if (value instanceof ScriptObject object) {
            switch (guest.describesItself(object) ? Language.Kind.OTHER : language.kindOf(object)) {
                case LIST -> appendNested(object, "[", () -> appendElements(language.elements(object)), "]");
                case MAP -> appendNested(object, "{", () -> appendMembers(object), "}");
                default -> appendOwnText(object);
            }
        } else if (value instanceof View foreign) {
            // Its own realm may be busy, and is not waited for.
            text.append('(').append(foreign.typeName()).append(')');
        } else if (Conversions.isHostObject(value)) {
            appendText(HostRealm.of(frame).profile.toJava(Host.toText(frame, value)));
        } else {
            appendText(String.valueOf(Conversions.toJava(HostRealm.of(frame), value)));
        }
    }

    private void appendOwnText(ScriptObject object) {
        appendNested(
                object, "", () -> appendText(HostRealm.of(frame).profile.toJava(language.toText(frame, object))), "");
    }

    private void appendText(String item) {
        frame.run.work(item.length());
        text.append(item, 0, Math.min(item.length(), LONGEST)).append(item.length() > LONGEST ? OMITTED : "");
    }

    private void appendNested(ScriptObject object, String opening, Runnable contents, String closing) {
        text.append(opening);
        if (open.size() < DEEPEST && hasRoom() && open.add(object)) {
            try {
                contents.run();
            } finally {
                open.remove(object);
            }
        } else {
            text.append(OMITTED);
        }
        text.append(closing);
    }

    private void appendElements(ValueList list) {
        for (int i = 0; i < list.size && beginItem(i); i++) {
            append(list.items[i]);
        }
    }

    private void appendMembers(ScriptObject object) {
        int count = 0;
        for (Object key : language.memberKeys(frame, object)) {
            frame.run.work(1);
            Object value = member(object, key);
            // A TJS2 instance has its methods among its members, and they say nothing about it.
            boolean isMethod = !guest.isTable(object) && language.isCallable(value);
            if (!isMethod) {
                if (!beginItem(count++)) {
                    return;
                }
                append(key);
                text.append('=');
                append(value);
            }
        }
    }

    private Object member(ScriptObject object, Object key) {
        try {
            Object value = language.findMember(frame, object, key);
            return value == null ? Nil.NULL : value;
        } catch (ScriptError e) {
            if (!e.isCatchable()) {
                throw e;
            }
            return "(unreadable)";
        }
    }

    /** False if there is no room for another item. */
    private boolean beginItem(int index) {
        if (index > 0) {
            text.append(", ");
        }
        boolean hasRoom = hasRoom();
        text.append(hasRoom ? "" : OMITTED);
        return hasRoom;
    }

    private boolean hasRoom() {
        first.length += text.length() - lengthCounted;
        lengthCounted = text.length();
        return first.length <= LONGEST;
    }
}
