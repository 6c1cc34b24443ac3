package io.donguri.tjs2.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.tjs2.value.TjsObject.Write;
import org.jspecify.annotations.Nullable;

/**
 * The operators on members and properties, for a target of any type. Inline caches come here when they miss.
 *
 * <p>Getters, setters and methods without a context of their own run on the target's, or else on the caller's.
 */
public final class Members {
    private Members() {}

    /** The {@code this} of the running function. */
    public static TjsObject self(Frame frame) {
        return frame.self instanceof TjsObject self ? self : Global.of(frame);
    }

    public static Object get(Frame frame, Object target, Object key) {
        Object value = getRaw(frame, target, key);
        return value instanceof Bound ? Property.read(frame, value, context(frame, target)) : value;
    }

    /** {@code &target[key]}. */
    public static Object getRaw(Frame frame, Object target, Object key) {
        frame.run.scan(key);
        if (Sequences.isSequence(target)) {
            return Sequences.get(target, key);
        }
        TjsObject object = Values.toObject(target);
        Object name = object.key(key);
        Object member = object.lookUp(frame, name);
        return member != null ? member : absent(object, name);
    }

    private static Object absent(TjsObject object, Object name) {
        Object lastResort = lastResort(object, name);
        if (lastResort != null) {
            return lastResort;
        } else if (!object.defaultsToVoid(name)) {
            throw Errors.missingMember(name, object.asThis());
        }
        return Nil.VOID;
    }

    private static @Nullable Object lastResort(TjsObject object, Object name) {
        return object instanceof Global global ? global.realm.lastResort(name.toString()) : null;
    }

    public static void set(Frame frame, Object target, Object key, Object value, Write mode) {
        frame.run.scan(key);
        if (Sequences.isSequence(target)) {
            throw ScriptError.of("cannot change " + Errors.describe(target));
        }
        TjsObject object = Values.toObject(target);
        Object name = object.key(key);
        if (!object.assign(frame, name, value, context(frame, target), mode)) {
            throw Errors.missingMember(name, target);
        }
    }

    /** {@code target[key] op= operand}. */
    public static Object update(Frame frame, Object target, Object key, Update update, Object operand) {
        frame.run.scan(key);
        TjsObject object = Values.toObject(target);
        Object name = object.key(key);
        Object result = tryUpdate(frame, object, name, context(frame, target), update, operand);
        if (result == null) {
            throw Errors.missingMember(name, target);
        }
        return result;
    }

    static @Nullable Object tryUpdate(
            Frame frame, TjsObject object, Object key, TjsObject context, Update update, Object operand) {
        Object member = object.lookUp(frame, key);
        if (member == null) {
            if (!object.defaultsToVoid(key) || !object.assign(frame, key, Nil.VOID, context, Write.CREATE)) {
                return null;
            }
            member = Nil.VOID;
        }
        Object result = update.apply(frame, Property.read(frame, member, context), operand);
        return object.assign(frame, key, result, context, Write.EXISTING) ? result : null;
    }

    public static boolean delete(Frame frame, Object target, Object key) {
        TjsObject object = Values.toObject(target);
        String name = Values.toText(key);
        return !name.isEmpty() && object.isValid() && object.delete(frame, object.key(key));
    }

    /** {@code typeof target[key]}. */
    public static String typeOf(Frame frame, Object target, Object key) {
        if (Sequences.isSequence(target)) {
            return Values.typeOf(Sequences.get(target, key));
        }
        Object value = find(frame, target, key);
        return value == null ? "undefined" : Values.typeOf(value);
    }

    /** The value of an object's member; null if there is none, even in a dictionary. */
    public static @Nullable Object find(Frame frame, Object target, Object key) {
        TjsObject object = Values.toObject(target);
        Object member = object.lookUp(frame, object.key(key));
        return member == null ? null : Property.read(frame, member, context(frame, target));
    }

    /** The callee of {@code target[key](...)}, with its context, for a target that is no string or octet. */
    public static Object method(Frame frame, Object target, Object key) {
        frame.run.scan(key);
        TjsObject object = Values.toObject(target);
        Object name = object.key(key);
        Object method = findMethod(frame, object, name, context(frame, target));
        method = method != null ? method : lastResort(object, name);
        if (method == null) {
            throw Errors.missingMember(name, target);
        }
        return method;
    }

    static @Nullable Object findMethod(Frame frame, TjsObject object, Object key, TjsObject context) {
        Object member =
                object instanceof HostObject host ? Host.method(frame, host.target, key) : object.lookUp(frame, key);
        if (member == null) {
            return null;
        }
        Object function = Property.read(frame, member, context);
        if (Values.isHostObject(function)) {
            return new Bound(new HostObject(function), context);
        }
        TjsObject callee = Values.asObject(function);
        return callee == null || Values.contextOf(function) != null ? function : callee.in(context);
    }

    /** Calls what a slot holds. A property is read first. */
    static Object callMember(Frame frame, Object member, TjsObject context, Object[] arguments) {
        return call(frame, Property.read(frame, member, context), context, arguments);
    }

    /** For the methods that the engine calls if they are there. Null if the member cannot be called. */
    static @Nullable Object callIfCallable(Frame frame, Object member, TjsObject context, Object[] arguments) {
        Object function = Property.read(frame, member, context);
        return isCallable(function) ? call(frame, function, context, arguments) : null;
    }

    public static boolean isCallable(Object value) {
        TjsObject object = Values.asObject(value);
        return object == null ? Host.isCallable(value) : object.isCallable() && object.isValid();
    }

    public static Object call(Frame frame, Object function, TjsObject context, Object[] arguments) {
        if (function == Nil.NULL || !Values.isObject(function)) {
            throw Errors.notCallable(function);
        }
        return Values.toObject(function).call(frame, Values.contextOf(function, context), arguments);
    }

    /** {@code *property}. */
    public static Object dereference(Frame frame, Object property) {
        return asProperty(property).get(frame, context(frame, property));
    }

    /** {@code *property = value}. */
    public static void assignThrough(Frame frame, Object property, Object value) {
        asProperty(property).set(frame, context(frame, property), value);
    }

    private static Property asProperty(Object value) {
        if (Values.asObject(value) instanceof Property property) {
            property.requireValid();
            return property;
        }
        throw ScriptError.of(Errors.describe(value) + " is not a property");
    }

    private static TjsObject context(Frame frame, Object target) {
        return Values.isHostObject(target) || target instanceof StandIn
                ? Values.toObject(target)
                : Values.contextOf(target, self(frame));
    }
}
