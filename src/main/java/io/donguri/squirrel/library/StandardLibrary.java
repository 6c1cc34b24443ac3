package io.donguri.squirrel.library;

import static io.donguri.squirrel.value.Version.V2_2;
import static io.donguri.squirrel.value.Version.V3_0;
import static io.donguri.squirrel.value.Version.V3_1;
import static io.donguri.squirrel.value.Version.V3_2;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The built-ins of one build. Nothing is loaded before a script asks for it: a group of globals when one of them is
 * first named, and the methods of a type when one of them is first needed.
 *
 * <p>That takes an index of the globals' names, since most names that are looked up here are no built-in's, and finding
 * that out must not load every group. The index also gives the order in which the root table lists them. {@code
 * DeclarationsTest} holds it to the declarations.
 */
@SuppressWarnings("EnumOrdinal") // Enums index arrays, for speed.
public final class StandardLibrary implements Library {

    /** The globals that one class declares. */
    private enum Group {
        OUTPUT,
        BASE,
        STRINGS,
        MATH,
        BYTES,
        FILES,
        SYSTEM,
        JAVA,
        SERVICES
    }

    private final Build build;
    private final Map<String, Group> index = new LinkedHashMap<>();
    private final AtomicReferenceArray<@Nullable Declarations> groups =
            new AtomicReferenceArray<>(Group.values().length);
    private final AtomicReferenceArray<@Nullable SlotMap> methods = new AtomicReferenceArray<>(Type.values().length);

    public StandardLibrary(Build build) {
        this.build = build;
        index(Group.BASE, V2_2, "array assert collectgarbage compilestring dummy enabledebuginfo getconsttable");
        index(Group.BASE, V2_2, "getroottable getstackinfos newthread");
        index(Group.OUTPUT, V2_2, "print");
        index(Group.BASE, V2_2, "setconsttable setdebughook seterrorhandler setroottable suspend type");
        index(Group.BASE, V2_2, "_version_ _charsize_ _intsize_ _floatsize_");
        index(Group.BASE, V3_0, "callee");
        index(Group.OUTPUT, V3_0, "error");
        index(Group.BASE, V3_0, "resurrectunreachable _versionnumber_");
        index(Group.STRINGS, V2_2, "format split strip lstrip rstrip regexp");
        index(Group.STRINGS, V3_2, "printf");
        index(Group.STRINGS, V3_1, "escape startswith endswith");
        index(Group.MATH, V2_2, "abs fabs sqrt pow exp log log10 sin cos tan asin acos atan atan2 floor ceil");
        index(Group.MATH, V2_2, "rand srand PI RAND_MAX");
        index(Group.BYTES, V2_2, "stream blob casti2f castf2i swap2 swap4 swapfloat");
        index(Group.FILES, V2_2, "file dofile loadfile writeclosuretofile stdin stdout stderr remove rename");
        index(Group.SYSTEM, V2_2, "clock time date getenv system");
        index(Group.JAVA, V2_2, "Java");
    }

    private void index(Group group, Version since, String names) {
        if (build.version().isAtLeast(since)) {
            for (String name : names.split(" ", -1)) {
                index.put(name, group);
            }
        }
    }

    /** Takes the bytes over. */
    public static Instance newBlob(Root root, byte[] bytes) {
        return Arguments.wrap(Arguments.builtInClass(root, "blob"), new Blob(bytes));
    }

    @Override
    public SlotMap methodsOf(Type type) {
        SlotMap known = methods.get(type.ordinal());
        return known != null ? known : buildMethods(type);
    }

    private SlotMap buildMethods(Type type) {
        return publish(methods, type.ordinal(), declareMethods(type).functions());
    }

    @Override
    public @Nullable Object newGlobal(Root root, String name) {
        Group group = index.get(name);
        return group == null ? null : create(root, group, name);
    }

    /** A game has none of these. */
    public @Nullable Object newLastResort(Root root, String name) {
        return (name.equals("require") || name.equals("JSON"))
                        && build.profile().target().isEmpty()
                ? create(root, Group.SERVICES, name)
                : null;
    }

    private @Nullable Object create(Root root, Group group, String name) {
        Declarations globals = groups.get(group.ordinal());
        if (globals == null) {
            globals = publish(groups, group.ordinal(), declareGlobals(group));
        }
        Builtin builtin = globals.find(name);
        return builtin == null ? null : builtin.create(root, build);
    }

    @Override
    public Collection<String> globalNames() {
        return Collections.unmodifiableSet(index.keySet());
    }

    /** The built-ins of this version, or, for the manual, those of all versions. */
    public List<Declaration> declarations(boolean ofAllVersions) {
        List<Declaration> list = new ArrayList<>();
        for (Group group : Group.values()) {
            if (group != Group.SERVICES || build.profile().target().isEmpty()) {
                declareGlobals(group).describeTo(list, ofAllVersions);
            }
        }
        for (Type type : Type.values()) {
            if (type != Type.NATIVE_CLOSURE) { // to a script, that is a function like any other
                declareMethods(type).describeTo(list, ofAllVersions);
            }
        }
        return list;
    }

    private Declarations declareGlobals(Group group) {
        Declarations globals = new Declarations(build, group.name().toLowerCase(Locale.ROOT), "");
        switch (group) {
            case OUTPUT -> OutputLibrary.declare(globals);
            case BASE -> BaseLibrary.declare(globals);
            case STRINGS -> StringLibrary.declare(globals);
            case MATH -> MathLibrary.declare(globals);
            case BYTES -> BlobLibrary.declare(globals);
            case FILES -> FileLibrary.declare(globals);
            case SYSTEM -> SystemLibrary.declare(globals);
            case JAVA -> JavaLibrary.declare(globals);
            case SERVICES -> ServiceLibrary.declare(globals);
        }
        return globals;
    }

    private Declarations declareMethods(Type type) {
        Declarations declared = new Declarations(build, type.label, type.label);
        declared.receiver(type.label);
        switch (type) {
            case INTEGER, FLOAT, BOOL -> NumberMethods.declare(declared);
            case STRING -> StringMethods.declare(declared);
            case ARRAY -> ArrayMethods.declare(declared);
            case TABLE -> TableMethods.declare(declared);
            case CLOSURE, NATIVE_CLOSURE -> FunctionMethods.declare(declared);
            case CLASS -> ClassMethods.declareForClass(declared);
            case INSTANCE -> ClassMethods.declareForInstance(declared);
            case THREAD -> CoroutineMethods.declareForThread(declared);
            case GENERATOR -> CoroutineMethods.declareForGenerator(declared);
            case WEAKREF -> CommonMethods.declareForWeakRef(declared);
            case NULL, USERDATA -> {}
        }
        if (type != Type.NULL) {
            CommonMethods.declare(declared);
        }
        return declared;
    }

    /** Of two threads that made the same thing, both go on with the first one's. */
    private static <T> T publish(AtomicReferenceArray<@Nullable T> cache, int position, T made) {
        synchronized (cache) {
            T earlier = cache.get(position);
            if (earlier != null) {
                return earlier;
            }
            cache.set(position, made);
            return made;
        }
    }
}
