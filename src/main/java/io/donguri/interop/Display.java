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
import java.util.Set;

/** The {@code toString} of views, in the style of Java's collections. It ends on any data, and does not fail. */
final class Display {
    private static final int DEEPEST = 32;
    private static final int LONGEST = 1 << 20;
    private static final String OMITTED = "...";

    private final Frame frame;
    private final Guest guest;
    private final Language language;
    private final StringBuilder text = new StringBuilder();
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

    private Display(Frame frame) {
        this.frame = frame;
        this.guest = HostRealm.of(frame).embedding.guest;
        this.language = guest.language();
    }

    static String of(View view) {
        try {
            return view.realm().enter(frame -> {
                Display display = new Display(frame);
                display.append(view.target());
                return display.text.toString();
            });
        } catch (DonguriException e) {
            return "(" + view.typeName() + ": " + e.reason() + ")";
        }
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
                case LIST -> appendNested(object, '[', () -> appendElements(language.elements(object)), ']');
                case MAP -> appendNested(object, '{', () -> appendMembers(object), '}');
                default -> text.append(language.toText(frame, object));
            }
        } else if (value instanceof View foreign) {
            // It may lead back here, through a realm that knows nothing of what is open.
            text.append('(').append(foreign.typeName()).append(')');
        } else if (Conversions.isHostObject(value)) {
            text.append(Host.toText(frame, value));
        } else {
            text.append(value instanceof Nil ? "null" : value);
        }
    }

    private void appendNested(ScriptObject object, char opening, Runnable contents, char closing) {
        text.append(opening);
        if (open.size() < DEEPEST && open.add(object)) {
            contents.run();
            open.remove(object);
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
        if (text.length() > LONGEST) {
            text.append(OMITTED);
            return false;
        }
        return true;
    }
}
