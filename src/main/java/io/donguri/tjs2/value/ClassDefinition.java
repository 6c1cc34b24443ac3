package io.donguri.tjs2.value;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Unweighed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A built-in class as Java defines it. It is immutable; each realm that uses it makes a {@link BuiltinClass}. */
@Unweighed
public final class ClassDefinition {
    /** What {@code new} makes. */
    public enum Kind {
        INSTANCE,
        ARRAY,
        DICTIONARY
    }

    /** Of the class and its members. A host's class has none. */
    public final List<Declaration> declarations;

    final String name;
    final Kind kind;

    /** Functions, properties, plain values and the definitions of nested classes. */
    final Map<String, Object> members;

    final Set<String> statics;
    final InitialMembers initialMembers;
    private final List<String> baseNames;
    private final @Nullable Supplier<?> state;

    private final boolean hasNativeFallbacks;

    private ClassDefinition(Builder builder) {
        hasNativeFallbacks = builder.members.containsKey("_get") || builder.members.containsKey("_set");
        declarations = List.copyOf(builder.declarations);
        name = builder.name;
        kind = builder.kind;
        members = builder.members;
        statics = builder.statics;
        baseNames = builder.baseNames;
        state = builder.state;
        Map<String, Object> inherited = new LinkedHashMap<>();
        for (Map.Entry<String, Object> member : members.entrySet()) {
            if (!statics.contains(member.getKey())) {
                inherited.put(member.getKey(), Bound.toHolder((TjsObject) member.getValue()));
            }
        }
        initialMembers = new InitialMembers(inherited);
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** For a class that has all these members, and more. */
    public Builder toBuilder() {
        Builder builder = new Builder(name).instances(kind);
        builder.members.putAll(members);
        builder.statics.addAll(statics);
        builder.baseNames.addAll(baseNames);
        builder.declarations.addAll(declarations);
        builder.state = state;
        return builder;
    }

    /** An instance that no constructor has run on, and that no script's changes to the class have reached. */
    public TjsObject newInstance() {
        return switch (kind) {
            case ARRAY -> newArray(Values.NO_ARGUMENTS);
            case DICTIONARY -> new Dictionary();
            case INSTANCE -> {
                Instance instance = new Instance();
                record(instance);
                instance.copySlotsFromTemplate(initialMembers.members);
                yield instance;
            }
        };
    }

    /** For the definition of Array. Takes the items over. */
    public ArrayObject newArray(Object[] items) {
        return new ArrayObject(initialMembers.members, true, items);
    }

    /** Notes that the object is of this class, and gives it the class's state. */
    void record(TjsObject object) {
        Object ownState = kind != Kind.INSTANCE ? newInstance() : state == null ? null : state.get();
        for (String base : baseNames) {
            object.lineage = new Lineage(base, null, object.lineage);
        }
        object.lineage = new Lineage(name, ownState, object.lineage);
        if (hasNativeFallbacks) {
            object.enableNativeFallbacks();
        }
    }

    /** The method named like the class is its constructor. Static members are not copied to instances. */
    public static final class Builder {
        private final String name;
        private final Map<String, Object> members = new LinkedHashMap<>();
        private final Set<String> statics = new HashSet<>();
        private final List<String> baseNames = new ArrayList<>();
        private final List<Declaration> declarations = new ArrayList<>();
        private Kind kind = Kind.INSTANCE;
        private @Nullable Supplier<?> state;

        private Builder(String name) {
            this.name = name;
        }

        public Builder instances(Kind instances) {
            kind = instances;
            return this;
        }

        /** Instances are {@code instanceof} this class too, whose members must be added here. Name the nearest first. */
        public Builder derivedFrom(String base) {
            baseNames.add(0, base);
            return this;
        }

        /** Makes what {@link TjsObject#state} gives for each instance. */
        public Builder state(Supplier<?> factory) {
            state = factory;
            return this;
        }

        public Builder method(String member, int fewestArguments, BuiltinFunction.Body body) {
            members.put(member, new BuiltinFunction(name + "." + member, fewestArguments, body));
            return this;
        }

        public Builder wrap(String member, UnaryOperator<BuiltinFunction.Body> around) {
            BuiltinFunction function = (BuiltinFunction) Objects.requireNonNull(members.get(member));
            return method(member, function.fewestArguments, around.apply(function.body));
        }

        public Builder staticMethod(String member, int fewestArguments, BuiltinFunction.Body body) {
            statics.add(member);
            return method(member, fewestArguments, body);
        }

        public Builder property(String member, BuiltinProperty.Getter getter, BuiltinProperty.@Nullable Setter setter) {
            members.put(member, new BuiltinProperty(member, getter, setter));
            return this;
        }

        public Builder staticProperty(
                String member, BuiltinProperty.Getter getter, BuiltinProperty.@Nullable Setter setter) {
            statics.add(member);
            return property(member, getter, setter);
        }

        public Builder nested(ClassDefinition definition) {
            statics.add(definition.name);
            members.put(definition.name, definition);
            declarations.addAll(definition.declarations);
            return this;
        }

        public Builder declared(Declaration declaration) {
            if (members.containsKey(declaration.name())) {
                declarations.removeIf(replaced -> replaced.qualifiedName().equals(declaration.qualifiedName()));
            }
            declarations.add(declaration);
            return this;
        }

        public ClassDefinition build() {
            return new ClassDefinition(this);
        }
    }
}
