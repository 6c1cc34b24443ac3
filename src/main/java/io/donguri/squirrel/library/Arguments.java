package io.donguri.squirrel.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Version;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What built-ins do with their arguments and results. The type masks have been checked by then. */
final class Arguments {
    private Arguments() {}

    static long integer(Frame frame, Object number) {
        return number instanceof Long whole ? whole : integer(Root.profileOf(frame), number);
    }

    static long integer(Profile profile, Object number) {
        Object plain = number instanceof StandIn standIn ? standIn.truncated() : number;
        return plain instanceof Long whole ? whole : profile.toInteger((Double) plain);
    }

    static long integer(Frame frame, Object[] args, int index, long absent) {
        return index < args.length ? integer(frame, args[index]) : absent;
    }

    /** For a value that no mask has checked; since 3.2 a bool counts too. Null if it is no number. */
    static @Nullable Long integerOrNull(Object value, Build build) {
        if (value instanceof Boolean flag && build.version().isAtLeast(Version.V3_2)) {
            return flag ? 1L : 0L;
        }
        return Values.isNumber(StandIn.plain(value)) ? (Long) integer(build.profile(), value) : null;
    }

    static double real(Object number) {
        return ((Number) StandIn.plain(number)).doubleValue();
    }

    static double real(Profile profile, Object number) {
        return number instanceof Long whole ? profile.toFloat(whole) : profile.round(real(number));
    }

    /** A string for a function that the reference hands to C. */
    static String cString(Frame frame, Object string) {
        return Root.profileOf(frame).asInC((String) string);
    }

    /** A string that names something outside the script, such as a file. */
    static String text(Frame frame, Object string) {
        return Root.profileOf(frame).toJava(cString(frame, string));
    }

    static Table table(Object value, String otherwise) {
        if (value instanceof Table table) {
            return table;
        }
        throw ScriptError.of(otherwise);
    }

    static Object optional(Object[] args, int index) {
        return index < args.length ? args[index] : Nil.NULL;
    }

    static Object orNull(@Nullable Object value) {
        return value == null ? Nil.NULL : value;
    }

    /** The range that the arguments of {@code slice} name. */
    record Range(int start, int end) {
        static Range of(Frame frame, Object[] args, int length) {
            long start = integer(frame, args, 0, 0);
            long end = integer(frame, args, 1, length);
            start += start < 0 ? length : 0;
            end += end < 0 ? length : 0;
            if (end < start) {
                throw ScriptError.of("wrong indexes");
            }
            if (start < 0 || end > length) {
                throw ScriptError.of("slice out of range");
            }
            return new Range((int) start, (int) end);
        }
    }

    /** The Java side of an instance of a built-in class. */
    static <T> T payload(Object self, Class<T> kind, String className, String ifMissing) {
        Instance instance = (Instance) self;
        if (kind.isInstance(instance.payload)) {
            return kind.cast(instance.payload);
        }
        throw ScriptError.of(isOfClass(instance, className) ? ifMissing : "invalid type tag");
    }

    /** Whether the instance's class is the built-in one of that name, or extends it. */
    static boolean isOfClass(Instance instance, String className) {
        for (ClassObject type = instance.type; type != null; type = type.base) {
            if (className.equals(type.builtinName)) {
                return true;
            }
        }
        return false;
    }

    /** The realm's own built-in class, whatever the script has since put under that name. */
    static ClassObject builtInClass(Root root, String name) {
        Object type = root.realm.builtin(name);
        return (ClassObject) (type != null ? type : Objects.requireNonNull(root.library.newGlobal(root, name)));
    }

    static Instance wrap(ClassObject type, Object payload) {
        Instance instance = type.instantiate();
        instance.payload = payload;
        return instance;
    }
}
