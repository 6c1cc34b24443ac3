package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The metamethods. A class holds its own apart from its members; a table has those among its delegate's slots. */
public enum Metamethod {
    ADD("_add"),
    SUB("_sub"),
    MUL("_mul"),
    DIV("_div"),
    MODULO("_modulo"),
    UNM("_unm"),
    CMP("_cmp"),
    GET("_get"),
    SET("_set"),
    NEWSLOT("_newslot"),
    DELSLOT("_delslot"),
    CALL("_call"),
    CLONED("_cloned"),
    NEXTI("_nexti"),
    TYPEOF("_typeof"),
    TOSTRING("_tostring"),
    INHERITED("_inherited"),
    NEWMEMBER("_newmember");

    static final int COUNT = values().length;

    public final String key;

    Metamethod(String key) {
        this.key = key;
    }

    static @Nullable Metamethod named(Object key) {
        if (key instanceof String name && name.startsWith("_")) {
            for (Metamethod metamethod : values()) {
                if (metamethod.key.equals(name)) {
                    return metamethod;
                }
            }
        }
        return null;
    }

    /** This metamethod of a table or an instance. */
    public @Nullable Object of(Object target) {
        if (target instanceof Instance instance) {
            return instance.type.metamethod(this);
        }
        return target instanceof Table table && table.delegate != null ? table.delegate.find(key) : null;
    }

    /** Null if the target has no such metamethod. */
    public @Nullable Object call(Frame frame, Object target, Object... arguments) {
        Object function = of(target);
        return function == null ? null : invoke(frame, WeakRef.follow(frame, function), target, arguments);
    }

    /** Offers a read or write that found no slot to each of a table's delegates, the farthest first. */
    @Nullable
    Object callOnDelegates(Frame frame, Table table, Object... arguments) {
        if (table.delegate == null || table.delegate.delegate == null) {
            return null;
        }
        Deque<Table> asked = new ArrayDeque<>();
        for (Table link = table.delegate; link != null; link = link.delegate) {
            asked.push(link);
        }
        for (Table link : asked) {
            try {
                Object result = call(frame, link, arguments.clone());
                if (result != null) {
                    return result;
                }
            } catch (ScriptError inDelegate) {
                // The reference takes a failure further up the chain for a miss.
                Errors.rethrowIfFatal(inDelegate);
            }
        }
        return null;
    }

    /** Null if the operation is to go on as if there were no metamethod, which is what any failure means in 2.2. */
    @Nullable
    Object invoke(Frame frame, Object function, Object self, Object... arguments) {
        try {
            return Calls.callback(frame, function, self, arguments);
        } catch (ScriptError error) {
            boolean notFound = (this == GET || this == SET) && error.thrown() == Nil.NULL;
            if (notFound || (error.isCatchable() && Root.isV2(frame))) {
                return null;
            }
            throw error;
        }
    }
}
