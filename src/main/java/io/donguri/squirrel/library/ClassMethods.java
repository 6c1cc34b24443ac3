package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.optional;
import static io.donguri.squirrel.library.Arguments.orNull;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Values;

/** The methods of classes and of instances. */
final class ClassMethods {
    private ClassMethods() {}

    static void addToInstance(Methods methods) {
        TableMethods.addRawAccess(methods, "x", methods.isV3);
        methods.add("getclass", 1, "x", (frame, self, args) -> ((Instance) self).type);
    }

    static void addToClass(Methods methods) {
        TableMethods.addRawAccess(methods, "y", methods.isV3);
        methods.add("instance", 1, "y", (frame, self, args) -> ((ClassObject) self).instantiate());
        methods.add("getattributes", 2, "y.", (frame, self, args) -> attributes((ClassObject) self, args[0]));
        methods.add("setattributes", 3, "y..", ClassMethods::setAttributes);
        methods.since3("getbase", 1, "y", (frame, self, args) -> orNull(((ClassObject) self).base));
        methods.since3("newmember", -3, "y", (frame, self, args) -> {
            ((ClassObject) self)
                    .declareMember(frame, TableMethods.key(args[0]), args[1], optional(args, 2), isStatic(args));
            return self;
        });
        methods.since3("rawnewmember", -3, "y", (frame, self, args) -> {
            ((ClassObject) self)
                    .addMember(frame, TableMethods.key(args[0]), args[1], optional(args, 2), isStatic(args));
            return self;
        });
    }

    private static boolean isStatic(Object[] args) {
        return Values.isTrue(optional(args, 3));
    }

    private static Object attributes(ClassObject type, Object key) {
        Object attributes = key == Nil.NULL ? type.attributes : type.attributesOf(key);
        if (attributes == null) {
            throw ScriptError.of("wrong index");
        }
        return attributes;
    }

    private static Object setAttributes(Frame frame, Object self, Object[] args) {
        ClassObject type = (ClassObject) self;
        Object old = attributes(type, args[0]);
        if (args[0] == Nil.NULL) {
            type.attributes = args[1];
        } else {
            type.setAttributes(args[0], args[1]);
        }
        return old;
    }
}
