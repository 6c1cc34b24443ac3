package io.donguri.tjs2.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Realm;
import io.donguri.tjs2.library.storage.PlainStorage;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.BuiltinClass;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Library;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.SequenceMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The built-ins that every realm has. Each class is described once, by an immutable {@link ClassDefinition} that is
 * built when some script first names it; a realm gets its own class object on top of that, which scripts and hosts may
 * change.
 *
 * <p>The names here are an index, so that a name which is no built-in's loads nothing. {@code DeclarationsTest} holds
 * it to the declarations.
 */
public final class StandardLibrary implements Library, Storage.Provider {
    public static final StandardLibrary INSTANCE = new StandardLibrary(null);

    public static final List<String> GLOBAL_NAMES = List.of(
            "Array",
            "Dictionary",
            "Date",
            "Math",
            "RegExp",
            "Exception",
            "Debug",
            "Scripts",
            "System",
            "Storages",
            "Java");

    private final @Nullable Platform platform;

    public StandardLibrary(@Nullable Platform platform) {
        this.platform = platform;
    }

    @Override
    public Storage newStorage() {
        return platform == null ? new PlainStorage() : platform.newStorage();
    }

    public static @Nullable Object newGlobal(Realm realm, String name) {
        ClassDefinition definition = definition(name);
        return definition == null ? null : new BuiltinClass(definition, realm);
    }

    public static @Nullable Object newLastResort(Realm realm, String name) {
        return switch (name) {
            case "require" -> ServiceLibrary.newRequire();
            case "JSON" -> new BuiltinClass(ServiceLibrary.JSON, realm);
            default -> null;
        };
    }

    static @Nullable ClassDefinition definition(String name) {
        return switch (name) {
            case "Array" -> ArrayClass.DEFINITION;
            case "Dictionary" -> DictionaryClass.DEFINITION;
            case "Date" -> DateClass.DEFINITION;
            case "Math" -> MathClass.DEFINITION;
            case "RegExp" -> RegExpClass.DEFINITION;
            case "Exception" -> ExceptionClass.DEFINITION;
            case "Debug" -> DebugClass.DEFINITION;
            case "Scripts" -> ScriptsClass.DEFINITION;
            case "System" -> SystemClass.DEFINITION;
            case "Storages" -> StoragesClass.DEFINITION;
            case "Java" -> JavaNamespace.DEFINITION;
            default -> null;
        };
    }

    @Override
    public ArrayObject newArray(Object[] items) {
        return ArrayClass.DEFINITION.newArray(items);
    }

    /** The compiler asks this for every method that a script calls. */
    @Override
    public @Nullable SequenceMethod<CharSequence> stringMethod(String name) {
        return switch (name) {
            case "charAt",
                    "indexOf",
                    "substring",
                    "substr",
                    "toUpperCase",
                    "toLowerCase",
                    "trim",
                    "reverse",
                    "repeat",
                    "escape",
                    "replace",
                    "split",
                    "sprintf" -> StringMethods.ALL.find(name);
            default -> null;
        };
    }

    @Override
    public @Nullable SequenceMethod<Octet> octetMethod(String name) {
        return OctetMethods.ALL.find(name);
    }

    public static List<Declaration> declarations() {
        List<Declaration> all = new ArrayList<>(StringMethods.ALL.declarations());
        all.addAll(OctetMethods.ALL.declarations());
        for (String name : GLOBAL_NAMES) {
            all.addAll(Objects.requireNonNull(definition(name)).declarations);
        }
        all.add(ServiceLibrary.REQUIRE);
        all.addAll(ServiceLibrary.JSON.declarations);
        return all;
    }
}
