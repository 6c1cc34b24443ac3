package io.donguri.squirrel.syntax;

import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.Shape;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Values;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one compilation read from a realm's constant table, and what it defined. Compiling changes no realm: a run checks
 * that the reads still hold in its realm, and then replays the definitions there.
 */
final class ConstantLog {
    /** Logged for a name that is no constant. */
    private static final Object ABSENT = new Object();

    /** Logged for a name that is an enum; its members are logged as they are read. */
    private static final Object ENUM = new Object();

    /** A name, or an enum's member, and what it was. */
    private record Read(String name, @Nullable String member, Object value) {}

    private final Map<String, Read> reads = new HashMap<>();
    private final Table defined = new Table();

    private boolean foundAny;

    /** The value of a constant, or the table of an enum, that this script has defined. */
    @Nullable
    Object findDefined(String name) {
        return defined.find(name);
    }

    /** The same for one that the script has not defined, if the realm has it. */
    @Nullable
    Object findInRealm(@Nullable Table realmConstants, String name) {
        Object value = realmConstants == null ? null : realmConstants.find(name);
        if (!reads.containsKey(name)) {
            reads.put(name, new Read(name, null, summarize(value)));
            foundAny |= value != null;
        }
        return value;
    }

    @Nullable
    Object findMember(String name, Table members, String member) {
        Object value = members.find(member);
        if (value != null && !defined.has(name)) {
            reads.put(name + "." + member, new Read(name, member, value));
        }
        return value;
    }

    /** Whether a script put an object in the constant table, and the code now holds it. */
    boolean readAnObject() {
        for (Read read : reads.values()) {
            Object value = read.value();
            boolean isScalar =
                    value == Nil.NULL || value instanceof Boolean || Values.isNumber(value) || Rope.isString(value);
            if (!isScalar && value != ABSENT && value != ENUM) {
                return true;
            }
        }
        return false;
    }

    void define(String name, Object value) {
        defined.put(name, value);
    }

    boolean holdsIn(Root root) {
        Table constants = root.existingConstants();
        if (constants == null) {
            return !foundAny;
        }
        for (Read read : reads.values()) {
            Object value = constants.find(read.name());
            String member = read.member();
            Object now = member == null ? summarize(value) : value instanceof Table table ? table.find(member) : null;
            if (now == null || now.getClass() != read.value().getClass() || !Relations.equal(now, read.value(), true)) {
                return false;
            }
        }
        return true;
    }

    void replayIn(Root root) {
        Shape names = defined.shape();
        for (int i = names.next(0); i >= 0; i = names.next(i + 1)) {
            Object value = defined.slotAt(i);
            Object own = value instanceof Table members ? newEnum(root, members) : value;
            root.realm.leaveToCollector(own);
            root.constants().put(names.keyAt(i), own);
        }
        if (root.realm.lifetimes != null) {
            for (Read read : reads.values()) {
                root.realm.leaveToCollector(read.value());
            }
        }
    }

    /** Not a clone, which with {@code tables=hashed} would have another order. */
    private static Table newEnum(Root root, Table members) {
        return root.build.newTable(members.shape(), members.copyOfValues());
    }

    private static Object summarize(@Nullable Object value) {
        return value == null ? ABSENT : value instanceof Table ? ENUM : value;
    }
}
