package io.donguri.squirrel.library;

import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.WeakRef;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The built-ins of one dialect. Nothing is made before a script asks for it: a global when a realm first looks up its
 * name, and the methods of a type when one of them is first needed.
 */
@SuppressWarnings("EnumOrdinal") // Types index an array, for speed.
public final class StandardLibrary implements Library {
    private static final StandardLibrary V2 = new StandardLibrary(Dialect.V2);
    private static final StandardLibrary V3 = new StandardLibrary(Dialect.V3);

    /** The globals that one class makes: those of both dialects, and those that came with Squirrel 3. */
    private enum Group {
        BASE(
                "array assert collectgarbage compilestring dummy enabledebuginfo getconsttable getroottable"
                        + " getstackinfos newthread print setconsttable setdebughook seterrorhandler setroottable"
                        + " suspend type _version_ _charsize_ _intsize_ _floatsize_",
                "callee error resurrectunreachable _versionnumber_"),
        STRING("format split strip lstrip rstrip regexp", "printf escape startswith endswith"),
        MATH("abs fabs sqrt pow exp log log10 sin cos tan asin acos atan atan2 floor ceil rand srand PI RAND_MAX", ""),
        BLOB("stream blob casti2f castf2i swap2 swap4 swapfloat", ""),
        FILE("file dofile loadfile writeclosuretofile stdin stdout stderr remove rename", ""),
        SYSTEM("clock time date getenv system", ""),
        JAVA("Java", "");

        private final String shared;
        private final String since3;

        Group(String shared, String since3) {
            this.shared = shared;
            this.since3 = since3;
        }
    }

    private final Dialect dialect;
    private final Map<String, Group> globals = new LinkedHashMap<>();
    private final AtomicReferenceArray<@Nullable SlotMap> methods = new AtomicReferenceArray<>(Type.values().length);

    private StandardLibrary(Dialect dialect) {
        this.dialect = dialect;
        for (Group group : Group.values()) {
            String names = dialect == Dialect.V3 ? group.shared + " " + group.since3 : group.shared;
            for (String name : names.split(" ", -1)) {
                globals.put(name, group);
            }
        }
        globals.remove("");
    }

    public static StandardLibrary of(Dialect dialect) {
        return dialect == Dialect.V2 ? V2 : V3;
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

    private synchronized SlotMap buildMethods(Type type) {
        SlotMap known = methods.get(type.ordinal());
        if (known != null) {
            return known;
        }
        Methods table = new Methods(dialect);
        switch (type) {
            case INTEGER, FLOAT, BOOL -> NumberMethods.addTo(table);
            case STRING -> StringMethods.addTo(table);
            case ARRAY -> ArrayMethods.addTo(table);
            case TABLE -> TableMethods.addTo(table);
            case CLOSURE, NATIVE_CLOSURE -> FunctionMethods.addTo(table);
            case CLASS -> ClassMethods.addToClass(table);
            case INSTANCE -> ClassMethods.addToInstance(table);
            case THREAD -> CoroutineMethods.addToThread(table);
            case GENERATOR -> CoroutineMethods.addToGenerator(table);
            case WEAKREF -> table.add("ref", 1, "r", (frame, self, args) -> ((WeakRef) self).get(frame));
            case NULL, USERDATA -> {}
        }
        if (type != Type.NULL) {
            table.add("tostring", 1, ".", (frame, self, args) -> Values.toText(frame, self));
            table.add("weakref", 1, "", (frame, self, args) -> WeakRef.to(self));
        }
        SlotMap built = table.finish();
        methods.set(type.ordinal(), built);
        return built;
    }

    @Override
    public @Nullable Object newGlobal(Root root, String name) {
        Group group = globals.get(name);
        if (group == null) {
            return null;
        }
        return switch (group) {
            case BASE -> BaseLibrary.create(root, name);
            case STRING -> StringLibrary.create(root, name);
            case MATH -> MathLibrary.create(root, name);
            case BLOB -> BlobLibrary.create(root, name);
            case FILE -> FileLibrary.create(root, name);
            case SYSTEM -> SystemLibrary.create(name);
            case JAVA -> JavaLibrary.create();
        };
    }

    @Override
    public Collection<String> globalNames() {
        return Collections.unmodifiableSet(globals.keySet());
    }
}
