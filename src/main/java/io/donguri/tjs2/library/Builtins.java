package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.BuiltinClass;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The globals that every realm has. Each is described once, by an immutable {@link ClassDefinition} that is built when
 * some script first names it; a realm gets its own class object on top of that, which scripts and hosts may change.
 */
public final class Builtins {
    public static final List<String> NAMES = List.of(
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

    private Builtins() {}

    public static @Nullable Object create(Realm realm, String name) {
        ClassDefinition definition = switch (name) {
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
        return definition == null ? null : new BuiltinClass(definition, realm);
    }

    /** Begins a class that only groups functions. */
    static ClassDefinition.Builder namespace(String name) {
        return ClassDefinition.named(name)
                .method("finalize", 0, Builtins::doNothing)
                .staticMethod(name, 0, (frame, self, args) -> {
                    throw ScriptError.of("the class " + name + " has no instances");
                });
    }

    /** The body of the empty finalizers and constructors that subclasses chain to. */
    static Object doNothing(Frame frame, TjsObject self, Object[] args) {
        return Nil.VOID;
    }
}
