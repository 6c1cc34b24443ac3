package io.donguri.tjs2.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.BuiltinFunction.Body;
import io.donguri.tjs2.value.BuiltinProperty.Getter;
import io.donguri.tjs2.value.BuiltinProperty.Setter;
import io.donguri.tjs2.value.ClassDefinition;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the members of a built-in class, in the order in which scripts will list them. A function needs the
 * arguments that its signature requires, and ignores any more. The types say what its body converts them to.
 */
final class ClassDeclaration {
    /** The manual's table for the members that only let a class be treated like any other. */
    private static final String FORMALITIES = "formalities";

    private final String qualifiedName;
    private final ClassDefinition.Builder builder;

    /** @param qualifiedName with a dot if the class is a member of another */
    ClassDeclaration(String qualifiedName, String doc) {
        int dot = qualifiedName.lastIndexOf('.');
        String name = qualifiedName.substring(dot + 1);
        String owner = qualifiedName.substring(0, Math.max(0, dot));
        this.qualifiedName = qualifiedName;
        this.builder = ClassDefinition.named(name);
        builder.declared(Declaration.parse(dot < 0 ? "classes" : owner, owner, "class " + name, doc));
    }

    /** Begins a class that only groups functions. */
    static ClassDeclaration namespace(String name, String doc) {
        ClassDeclaration type = new ClassDeclaration(name, doc);
        type.declareFinalizer();
        type.declare(FORMALITIES, "static " + name + "()", "Throws, since the class has no instances")
                .as((frame, self, args) -> {
                    throw ScriptError.of("the class " + name + " has no instances");
                });
        return type;
    }

    void instances(ClassDefinition.Kind kind) {
        builder.instances(kind);
    }

    /** Makes the native state of each instance. */
    void state(Supplier<?> factory) {
        builder.state(factory);
    }

    /** @param signature in one of the forms that {@link Declaration} lists */
    Member declare(String signature, String doc) {
        return declare(qualifiedName, signature, doc);
    }

    private Member declare(String topic, String signature, String doc) {
        Declaration declaration = Declaration.parse(topic, qualifiedName, signature, doc);
        builder.declared(declaration);
        return new Member(declaration);
    }

    void declareFinalizer() {
        declare(FORMALITIES, "finalize()", "Does nothing. A subclass's finalizer may call it")
                .asNothing();
    }

    void declareNested(ClassDefinition nested) {
        builder.nested(nested);
    }

    ClassDefinition build() {
        return builder.build();
    }

    /** A declared member, which one of the {@code as} methods completes. */
    final class Member {
        private final Declaration declaration;

        private Member(Declaration declaration) {
            this.declaration = declaration;
        }

        void as(Body body) {
            if (declaration.isStatic()) {
                builder.staticMethod(declaration.name(), declaration.fewestArguments(), body);
            } else {
                builder.method(declaration.name(), declaration.fewestArguments(), body);
            }
        }

        void asNothing() {
            as((frame, self, args) -> Nil.VOID);
        }

        void asProperty(Getter getter) {
            asProperty(getter, null);
        }

        void asProperty(Getter getter, @Nullable Setter setter) {
            if (declaration.isStatic()) {
                builder.staticProperty(declaration.name(), getter, setter);
            } else {
                builder.property(declaration.name(), getter, setter);
            }
        }

        void asValue(Object value) {
            asProperty((frame, self) -> value);
        }

        /** For the few functions that do not ignore further arguments. */
        void refuseMore(Object[] args) {
            String name = declaration.name();
            Arguments.count(
                    declaration.kind() == Declaration.Kind.CONSTRUCTOR ? name + "'s constructor" : name,
                    args,
                    declaration.fewestArguments(),
                    declaration.mostArguments());
        }
    }
}
