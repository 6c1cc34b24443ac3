package io.donguri.squirrel.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Declaration.Kind;
import io.donguri.runtime.Declaration.Parameter;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Shortcut;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Version;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One declared built-in. It starts at {@link Declarations#declare}, and {@link #withMembers} or one of the
 * {@code as} methods completes it.
 *
 * <p>A function's checks follow from its signature, the way the reference makes them, since scripts can see them
 * through {@code getinfos}. A function with an optional or rest parameter takes any number of further arguments. The
 * type masks end with the last parameter that has a type, so {@code value: any} has a mask where a last {@code value}
 * has none.
 */
final class Builtin {
    private final Declaration declared;
    private List<String> receiver;
    private Version since = Version.V2_2;
    private @Nullable Version until;
    private boolean checksCount = true;
    private boolean checksTypes = true;

    private int arity;
    private int[] masks = {};
    private @Nullable Implementation implementation;
    private @Nullable Function<Root, Implementation> implementationInRealm;
    private @Nullable Shortcut shortcut;
    private @Nullable Object value;
    private @Nullable Function<Root, Object> valueInRealm;
    private @Nullable Consumer<Declarations> declareMembers;
    private volatile @Nullable Declarations members;

    Builtin(Declaration declared, List<String> receiver) {
        this.declared = declared;
        this.receiver = receiver;
    }

    /** The first version that has it. */
    Builtin since(Version first) {
        since = first;
        return this;
    }

    /** The last version that has it. Another declaration may take over its name. */
    Builtin until(Version last) {
        until = last;
        return this;
    }

    /** Where the reference checks {@code this} otherwise than for the methods around it. */
    Builtin receiver(String type) {
        receiver = List.of(type);
        return this;
    }

    /** The reference has no masks for the parameters, and the body checks their types in its own words. */
    Builtin checkedByBody() {
        checksTypes = false;
        return this;
    }

    /** The reference checks nothing, not even the number of arguments. */
    Builtin unchecked() {
        checksCount = false;
        receiver = List.of();
        return checkedByBody();
    }

    /** What the body does in its commonest case. */
    Builtin shortcut(Shortcut.Operation operation, Build build) {
        shortcut = new Shortcut(operation, build);
        return this;
    }

    void as(Implementation body) {
        implementation = body;
        deriveChecks();
    }

    /** For a global function that belongs to the realm which looked it up. */
    void asInRealm(Function<Root, Implementation> body) {
        implementationInRealm = body;
        deriveChecks();
    }

    void asValue(Object constant) {
        value = constant;
    }

    void asValueInRealm(Function<Root, Object> maker) {
        valueInRealm = maker;
    }

    /** For a class, or a constant that is a table of functions. */
    void withMembers(Consumer<Declarations> declare) {
        declareMembers = declare;
    }

    private void deriveChecks() {
        int fewest = declared.fewestArguments();
        arity = !checksCount ? 0 : fewest == declared.mostArguments() ? fewest + 1 : -(fewest + 1);
        List<Parameter> parameters = checksTypes ? declared.parameters() : List.of();
        int[] all = new int[1 + parameters.size()];
        int count = 0;
        for (int i = 0; i < all.length; i++) {
            List<String> types = i == 0 ? receiver : parameters.get(i - 1).types();
            all[i] = types.isEmpty() ? Type.ANY : 0;
            for (String type : types) {
                all[i] |= Type.mask(type.equals("blob") ? "instance" : type);
                count = i + 1;
            }
        }
        masks = Arrays.copyOf(all, count);
    }

    String name() {
        return declared.name();
    }

    boolean isIn(Version version) {
        return version.isAtLeast(since) && (until == null || until.isAtLeast(version));
    }

    Declaration declaration() {
        return declared.inVersions(since == Version.V2_2 ? null : since.label, until == null ? null : until.label);
    }

    /** They are declared on first use, so that naming one global does not load the methods of the class next to it. */
    Declarations members(Build build) {
        Declarations known = members;
        if (known == null) {
            known = new Declarations(build, name(), name());
            if (declared.kind() == Kind.CLASS) {
                known.receiver("instance");
            }
            if (declareMembers != null) {
                declareMembers.accept(known);
            }
            members = known;
        }
        return known;
    }

    BuiltinFunction function() {
        return new BuiltinFunction(name(), arity, masks, Objects.requireNonNull(implementation)).withShortcut(shortcut);
    }

    /** A realm's own instance of this global. */
    Object create(Root root, Build build) {
        if (value != null) {
            return value;
        } else if (valueInRealm != null) {
            return valueInRealm.apply(root);
        } else if (implementationInRealm != null) {
            return new BuiltinFunction(name(), arity, masks, implementationInRealm.apply(root));
        } else if (declareMembers == null) {
            return function();
        }
        SlotMap functions = members(build).functions();
        return declared.kind() == Kind.CLASS
                ? createClass(root, functions)
                : new Table(functions.shape(), functions.values);
    }

    /** Scripts can change a class, so it is state of its realm. */
    private ClassObject createClass(Root root, SlotMap methods) {
        List<String> base = declared.result();
        ClassObject type = new ClassObject(base.isEmpty() ? null : Arguments.builtInClass(root, base.get(0)));
        type.builtinName = name();
        for (Object name : methods.slotKeys()) {
            type.define(name, Objects.requireNonNull(methods.slot(name)), false);
        }
        root.realm.markState();
        return type;
    }
}
