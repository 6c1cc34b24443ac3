package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.optional;
import static io.donguri.squirrel.library.Arguments.orNull;
import static io.donguri.squirrel.value.Version.V3_0;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Version;

/** The methods of classes and of instances. */
final class ClassMethods {
    private ClassMethods() {}

    static void declareForInstance(Declarations methods) {
        TableMethods.declareRawAccess(methods, V3_0);
        methods.declare("getclass(): class", "The instance's class").as((frame, self, args) -> ((Instance) self).type);
    }

    static void declareForClass(Declarations methods) {
        TableMethods.declareRawAccess(methods, V3_0);
        methods.declare("instance(): instance", "An instance whose constructor has not run")
                .as((frame, self, args) -> ((ClassObject) self).instantiate(frame.run));
        methods.declare("getattributes(key: any): any", "The attributes of a member, or of the class if `key` is null")
                .as((frame, self, args) -> attributes((ClassObject) self, args[0]));
        methods.declare(
                        "setattributes(key: any, attributes: any): any",
                        "Replaces the attributes of a member or of the class, and returns the old ones")
                .as(ClassMethods::setAttributes);
        methods.declare("getbase(): class|null", "The base class, or null")
                .since(V3_0)
                .as((frame, self, args) -> orNull(((ClassObject) self).base));
        methods.declare("newmember(key, value, attributes?, isStatic?): class", "Adds a member through `_newmember`")
                .since(V3_0)
                .as(ClassMethods::newMember);
        methods.declare(
                        "rawnewmember(key, value, attributes?, isStatic?): class",
                        "Adds a member, and bypasses `_newmember`")
                .since(V3_0)
                .as(ClassMethods::rawNewMember);
    }

    private static Object newMember(Frame frame, Object self, Object[] args) {
        ((ClassObject) self)
                .declareMember(frame, TableMethods.key(args[0]), args[1], optional(args, 2), isStatic(args));
        return resultOfAdding(frame, self, args);
    }

    private static Object rawNewMember(Frame frame, Object self, Object[] args) {
        ((ClassObject) self).addMember(frame, TableMethods.key(args[0]), args[1], optional(args, 2), isStatic(args));
        return resultOfAdding(frame, self, args);
    }

    /** The class; before 3.2, the attributes that were given. */
    private static Object resultOfAdding(Frame frame, Object type, Object[] args) {
        return Root.of(frame).build.version().isAtLeast(Version.V3_2) ? type : optional(args, 2);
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
