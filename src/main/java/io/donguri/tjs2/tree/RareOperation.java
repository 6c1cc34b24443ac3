package io.donguri.tjs2.tree;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Names;
import io.donguri.tjs2.value.TjsObject.Write;
import io.donguri.tjs2.value.Values;

/**
 * The operations that are too rare to deserve a node and a cache of their own. Their operands are listed in the order
 * of evaluation.
 */
public enum RareOperation {
    /** Object, context. */
    IN_CONTEXT_OF,
    /** Value, class name. */
    INSTANCE_OF,
    /** Pattern with its flags. */
    REGEX,
    /** Target, key. */
    TYPE_OF_MEMBER,
    /** Target, key. */
    DELETE_MEMBER,
    /** Name. */
    DELETE_NAME,
    /** Target, key. */
    READ_SLOT,
    /** Name. */
    READ_NAMED_SLOT,
    /** Value, target, key. */
    WRITE_SLOT,
    /** Value, property. */
    WRITE_PROPERTY,
    /** Name. Gives the callee with its context. */
    FIND_METHOD;

    public Object apply(Frame frame, Object a, Object b, Object c) {
        return switch (this) {
            case IN_CONTEXT_OF -> Values.bind(a, b == Nil.NULL ? null : Values.toObject(b));
            case INSTANCE_OF -> Values.bool(isInstance(a, b));
            case REGEX -> regex(frame, a);
            case TYPE_OF_MEMBER -> Members.typeOf(frame, a, b);
            case DELETE_MEMBER -> Values.bool(Members.delete(frame, a, b));
            case DELETE_NAME -> Values.bool(Names.delete(frame, (String) a));
            case READ_SLOT -> Members.getRaw(frame, a, b);
            case READ_NAMED_SLOT -> Names.getRaw(frame, (String) a);
            case WRITE_SLOT -> {
                Members.set(frame, b, c, a, Write.RAW);
                yield a;
            }
            case WRITE_PROPERTY -> {
                Members.assignThrough(frame, b, a);
                yield a;
            }
            case FIND_METHOD -> Names.method(frame, (String) a);
        };
    }

    private static boolean isInstance(Object value, Object type) {
        return Values.isHostObject(type) ? Host.isInstance(value, type) : Values.isInstance(value, Values.toText(type));
    }

    private static Object regex(Frame frame, Object literal) {
        Object regex = Values.toObject(Global.of(frame).get(frame, "RegExp")).construct(frame, Values.NO_ARGUMENTS);
        Dispatch.invoke(frame, regex, "_compile", new Object[] {literal});
        return regex;
    }
}
