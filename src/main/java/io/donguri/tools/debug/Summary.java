package io.donguri.tools.debug;

import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaInspector;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import io.donguri.tools.Quoting;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;

/** Writes a value on one short line, and runs none of its code. */
final class Summary {
    static final int LONGEST_STRING = 1_000;

    /** In place of a value that only a getter could give. */
    static final String UNKNOWN = "<property>";

    private static final int WIDTH = 80;
    private static final int MOST_MEMBERS = 12;
    private static final int LONGEST_INNER_STRING = 30;

    private final Frame frame;
    private final Language language;
    private final Inspector inspector;

    Summary(Frame frame) {
        this.frame = frame;
        this.language = frame.realm().language;
        this.inspector = language.inspector();
    }

    String of(Object value) {
        return of(value, true);
    }

    /** A string whole and without quotes; any other value as {@link #of} has it. */
    String bare(Object value) {
        return Rope.isString(value) ? HostRealm.of(frame).profile.toJava(value.toString()) : of(value);
    }

    /** A thrown object's {@code message}, if it stores one. */
    String of(ScriptError error) {
        Object thrown = error.thrown();
        if (thrown == null) {
            return error.hasJavaMessage() ? error.message() : bare(error.message());
        }
        Object message = thrown instanceof ScriptObject ? inspector.peek(frame, thrown, "message") : null;
        return bare(message != null && Rope.isString(message) ? message : thrown);
    }

    String typeOf(Object value) {
        return JavaInspector.isJava(value) ? JavaInspector.className(value) : language.typeName(value);
    }

    /** As within a container: its own members are left out. */
    String brief(Object value) {
        return of(value, false);
    }

    private String of(Object value, boolean isOutermost) {
        if (Rope.isString(value)) {
            boolean isBytes = HostRealm.of(frame).profile.byteStrings();
            return Quoting.quoted(bare(value), isOutermost ? LONGEST_STRING : LONGEST_INNER_STRING, isBytes);
        } else if (JavaInspector.isJava(value)) {
            return ofJava(value, isOutermost);
        } else if (Listings.isRoot(frame, value)) {
            return "<globals>";
        } else if (value instanceof StandIn standIn && standIn.original instanceof Number) {
            return standIn.toString();
        } else if (value instanceof Double real && Double.isFinite(real) && real != 0) {
            return allDigits(real);
        }
        Language.Kind kind = value instanceof ScriptObject object ? language.kindOf(object) : Language.Kind.OTHER;
        if (kind == Language.Kind.LIST) {
            return "[" + members(value, isOutermost) + "]";
        }
        return kind == Language.Kind.MAP
                ? inspector.opening((ScriptObject) value) + members(value, isOutermost) + inspector.closing()
                : inspector.atom(frame, value);
    }

    /** The languages print only some, and would show two numbers alike that are not equal. */
    private String allDigits(Double real) {
        boolean isNarrow = frame.realm().codeOptions().profile().narrowFloats();
        BigDecimal digits =
                new BigDecimal(isNarrow ? Float.toString(real.floatValue()) : real.toString()).stripTrailingZeros();
        String text = Math.abs(real) >= 1e-7 && Math.abs(real) < 1e21 ? digits.toPlainString() : digits.toString();
        return Inspector.markingReal(real, text.toLowerCase(Locale.ROOT));
    }

    private String ofJava(Object value, boolean isOutermost) {
        String text = JavaInspector.text(value);
        if (text != null) {
            int longest = isOutermost ? LONGEST_STRING : WIDTH;
            return text.length() > longest ? text.substring(0, longest) + "..." : text;
        }
        String name = JavaInspector.className(value);
        Listing listing = isOutermost ? Listings.of(frame, value) : null;
        if (listing == null || (JavaInspector.isContainer(value) && listing.size() < 0)) {
            return name;
        }
        return name + (listing.isSequence() ? " [" + members(listing) + "]" : " {" + members(listing) + "}");
    }

    private String members(Object container, boolean isOutermost) {
        return isOutermost ? members(Objects.requireNonNull(Listings.of(frame, container))) : "...";
    }

    private String members(Listing listing) {
        StringJoiner text = new StringJoiner(", ");
        int count = 0;
        for (Listing.Member member : listing.page(frame, 0, MOST_MEMBERS + 1)) {
            if (text.length() > WIDTH || count == MOST_MEMBERS) {
                return text.add(listing.size() < 0 ? "..." : "... " + (listing.size() - count) + " more")
                        .toString();
            }
            Object value = member.value();
            String label = listing.isSequence() ? "" : member.name() + inspector.separator();
            text.add(label + (value == null ? UNKNOWN : of(value, false)));
            count++;
        }
        return text.toString();
    }
}
