package io.donguri.tjs2.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.BuiltinFunction.Body;
import io.donguri.tjs2.value.BuiltinProperty.Getter;
import io.donguri.tjs2.value.BuiltinProperty.Setter;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Collects the members of a built-in class, in the order in which scripts will list them. A function needs the
 * arguments that its signature requires, and ignores any more. The types say what its body converts them to.
 */
public final class ClassDeclaration {
    /** The manual's table for the members that only let a class be treated like any other. */
    private static final String FORMALITIES = "formalities";

    private final String qualifiedName;
    private final ClassDefinition.Builder builder;

    /** The name has a dot if the class is a member of another. */
    public ClassDeclaration(String qualifiedName, String doc) {
        int dot = qualifiedName.lastIndexOf('.');
        String name = qualifiedName.substring(dot + 1);
        String owner = qualifiedName.substring(0, Math.max(0, dot));
        this.qualifiedName = qualifiedName;
        this.builder = ClassDefinition.named(name);
        builder.declared(Declaration.parse(dot < 0 ? "classes" : owner, owner, "class " + name, doc));
    }

    private ClassDeclaration(String name, ClassDefinition.Builder builder) {
        this.qualifiedName = name;
        this.builder = builder;
    }

    /** For a {@link Platform}: begins with the members of a standard class, which later ones of the same name replace. */
    public static ClassDeclaration extending(String name) {
        return new ClassDeclaration(name, Objects.requireNonNull(StandardLibrary.definition(name)).toBuilder());
    }

    /** Puts code around a function that is already there. */
    public void wrap(String name, UnaryOperator<Body> around) {
        builder.wrap(name, around);
    }

    /** The body of a function that gives nothing. */
    public interface Action {
        void run(Frame frame, TjsObject self, Object[] arguments);
    }

    /** Begins a class that only groups functions. */
    public static ClassDeclaration namespace(String name, String doc) {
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
    public void state(Supplier<?> factory) {
        builder.state(factory);
    }

    /** The signature has one of the forms that {@link Declaration} lists. */
    public Member declare(String signature, String doc) {
        return declare(qualifiedName, signature, doc);
    }

    private Member declare(String topic, String signature, String doc) {
        Declaration declaration = Declaration.parse(topic, qualifiedName, signature, doc);
        builder.declared(declaration);
        return new Member(declaration);
    }

    public void declareFinalizer() {
        declare(FORMALITIES, "finalize()", "Does nothing. A subclass's finalizer may call it")
                .asNothing();
    }

    public void declareNested(ClassDefinition nested) {
        builder.nested(nested);
    }

    public ClassDefinition build() {
        return builder.build();
    }

    /** A declared member, which one of the {@code as} methods completes. */
    public final class Member {
        private final Declaration declaration;

        private Member(Declaration declaration) {
            this.declaration = declaration;
        }

        public void as(Body body) {
            if (declaration.isStatic()) {
                builder.staticMethod(declaration.name(), declaration.fewestArguments(), body);
            } else {
                builder.method(declaration.name(), declaration.fewestArguments(), body);
            }
        }

        public void asAction(Action action) {
            as((frame, self, args) -> {
                action.run(frame, self, args);
                return Nil.VOID;
            });
        }

        public void asNothing() {
            as((frame, self, args) -> Nil.VOID);
        }

        public void asProperty(Getter getter) {
            asProperty(getter, null);
        }

        public void asProperty(Getter getter, @Nullable Setter setter) {
            if (declaration.isStatic()) {
                builder.staticProperty(declaration.name(), getter, setter);
            } else {
                builder.property(declaration.name(), getter, setter);
            }
        }

        public void asValue(Object value) {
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
