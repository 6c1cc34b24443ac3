package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.StandIn;
import org.jspecify.annotations.Nullable;

/**
 * Reading a member. The order is: the object's own slots, its delegates, {@code _get}, its type's built-in methods, and
 * last, if the object is {@code this}, the running function's root table.
 */
public final class Lookups {
    /** How the source refers to a member. */
    public enum Use {
        /** {@code x.name}. */
        READ,
        /** {@code name} or {@code this.name}, which fall back to the root table. */
        READ_ON_THIS,
        CALL,
        CALL_ON_THIS;

        public final boolean isOnThis = name().endsWith("THIS");

        public static Use of(boolean call, boolean onThis) {
            return call ? (onThis ? CALL_ON_THIS : CALL) : (onThis ? READ_ON_THIS : READ);
        }

        boolean isCall() {
            return this == CALL || this == CALL_ON_THIS;
        }
    }

    /** A longer chain of delegates is work that the limits must count. */
    static final int QUICK_DELEGATES = 8;

    private Lookups() {}

    /** The same as the other {@code get}, but cached, for the objects that have no {@code _get} to ask. */
    public static Object get(Frame frame, Object target, SlotCache member, Use use) {
        Type type;
        if (target instanceof Instance instance) {
            Object method = cached(member, instance.type.methods);
            if (method != null) {
                return method;
            }
            if (cached(member, instance) != null
                    || instance.type.metamethod(Metamethod.GET) != null
                    || instance.type.nativeType != null) {
                return get(frame, target, member.name, use);
            }
            type = Type.INSTANCE;
        } else if (target instanceof Table table) {
            int links = 0;
            for (Table link = table; link != null; link = link.delegate, links++) {
                Object value = link.find(member);
                if (value != null) {
                    frame.run.workIfMany(links);
                    return WeakRef.follow(frame, value);
                }
            }
            if (table.delegate != null) {
                return get(frame, target, member.name, use);
            }
            type = Type.TABLE;
        } else {
            Object javaMethod = use.isCall() ? Host.plainMethod(target, member) : null;
            return javaMethod != null ? javaMethod : get(frame, target, member.name, use);
        }
        Closure function = (Closure) frame.function;
        Object value = cached(member, function.home.library.methodsOf(type));
        if (value == null && use.isOnThis && function.home.dialect == Dialect.V3) {
            value = rootOf(function).find(member);
        }
        return value != null ? WeakRef.follow(frame, value) : get(frame, target, member.name, use);
    }

    private static @Nullable Object cached(SlotCache member, SlotMap map) {
        int position = SlotCache.find(member, map);
        return position < 0 ? null : map.slotAt(position);
    }

    /** A key that is about to be hashed and compared. */
    public static Object flatKey(Frame frame, Object ropeOrKey) {
        frame.run.scan(ropeOrKey);
        return Rope.flatten(ropeOrKey);
    }

    public static Object get(Frame frame, Object target, Object ropeOrKey, Use use) {
        Object key = flatKey(frame, ropeOrKey);
        Object value = findWithBuiltIns(frame, target, key, use.isCall());
        if (value == null && !isElement(target, key) && fallsBack(frame, target, use.isOnThis)) {
            Table root = rootOf(frame);
            value = Root.of(frame).build.hasRootPerFunction()
                    ? findWithBuiltIns(frame, root, key, use.isCall())
                    : findRaw(frame, root, key);
        }
        if (value == null && key instanceof String name) {
            Object last = fallsBack(frame, target, use.isOnThis) && !(target instanceof Root) ? rootOf(frame) : target;
            value = last instanceof Root root ? root.realm.lastResort(name) : null;
        }
        if (value == null) {
            throw Errors.noSuchIndex(frame, target, key);
        }
        return value;
    }

    /** What {@code ::} means in the running function. */
    public static Table rootOf(Frame frame) {
        return frame.function instanceof Closure closure
                ? rootOf(closure)
                : Root.of(frame).current();
    }

    @Pure
    public static Table rootOf(Closure function) {
        return function.home.build.hasRootPerFunction() ? function.root : function.home.current();
    }

    /** In 2.2 what counts is that the object is {@code this}, however the source got at it. */
    static boolean fallsBack(Frame frame, Object target, boolean onThis) {
        return onThis || (target == frame.self && frame.function instanceof Closure && Root.isV2(frame));
    }

    private static @Nullable Object findWithBuiltIns(Frame frame, Object target, Object key, boolean call) {
        Type type = Type.of(target);
        Object value = type == Type.USERDATA && call ? Host.method(frame, target, key) : find(frame, target, key);
        if (value != null || (type == Type.CLASS && !call && Root.isV2(frame))) {
            return value;
        }
        Object builtIn = Root.of(frame).library.methodsOf(type).slot(key);
        // An exact number has the methods of its Java class too, such as setScale.
        return builtIn == null && target instanceof StandIn number && number.isExact
                ? Host.get(frame, number.original, key)
                : builtIn;
    }

    /** A member that is the object's own or that it delegates; null if there is none. */
    public static @Nullable Object find(Frame frame, Object target, Object key) {
        if (Type.of(target) == Type.USERDATA) {
            return Host.get(frame, target, key);
        }
        Object value = findRaw(frame, target, key);
        if (value != null) {
            return value;
        }
        if (target instanceof Table table && table.delegate != null) {
            for (Table link = table.delegate; link != null && value == null; link = link.delegate) {
                frame.run.work(1);
                frame.run.scan(key);
                value = findRaw(frame, link, key);
            }
            value = value != null
                    ? value
                    : Root.of(frame).library.methodsOf(Type.TABLE).slot(key);
            value = value != null ? value : Metamethod.GET.callOnDelegates(frame, table, key);
        }
        value = value != null ? value : HostProperties.get(frame, target, key);
        return value != null ? value : Metamethod.GET.call(frame, target, key);
    }

    /** What {@code rawget} gives; null if there is no such slot or element. */
    public static @Nullable Object findRaw(Frame frame, Object target, Object key) {
        Object stored = stored(frame, target, key);
        if (!(stored instanceof WeakRef reference)) {
            return stored;
        }
        // A static member keeps its weak reference.
        ClassObject type =
                target instanceof Instance instance ? instance.type : target instanceof ClassObject own ? own : null;
        return type != null && type.methods.slot(key) != null ? stored : reference.get(frame);
    }

    private static @Nullable Object stored(Frame frame, Object target, Object key) {
        if (target instanceof Table table) {
            return table.find(key);
        } else if (target instanceof Instance instance) {
            return instance.find(key);
        } else if (target instanceof ClassObject type) {
            return type.find(key);
        } else if (!isElement(target, key)) {
            return null;
        }
        long index = Values.toInteger(frame, StandIn.plain(key));
        if (target instanceof ScriptArray array) {
            return index >= 0 && index < array.size ? array.items[(int) index] : null;
        }
        CharSequence text = (CharSequence) target;
        long position = index < 0 ? index + text.length() : index;
        return position >= 0 && position < text.length()
                ? (Object) Root.profileOf(frame).codeOf(text.charAt((int) position))
                : null;
    }

    private static boolean isElement(Object target, Object key) {
        return Values.isNumber(StandIn.plain(key)) && (target instanceof ScriptArray || Rope.isString(target));
    }

    /** The {@code in} operator. */
    public static boolean contains(Frame frame, Object ropeOrKey, Object target) {
        Object key = flatKey(frame, ropeOrKey);
        if (target instanceof Table table) {
            Table link = table;
            while (link != null && !link.has(key)) {
                frame.run.work(1);
                link = link.delegate != null && Root.isV2(frame) ? link.delegate : null;
            }
            return link != null;
        }
        return Type.of(target) == Type.USERDATA
                ? Host.has(frame, target, key)
                : stored(frame, target, key) != null || HostProperties.find(target, key) != null;
    }
}
