package io.donguri.tjs2.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.engine.Tjs2EngineFactory;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Declaration.Kind;
import io.donguri.tjs2.Tjs2Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Holds the index, the members and the argument checks to the declarations. */
class DeclarationsTest {
    private static final List<Declaration> ALL = Tjs2Language.INSTANCE.declarations();

    private final ScriptEngine engine = new Tjs2EngineFactory().getScriptEngine();

    @Test
    void theIndexNamesTheDeclaredGlobals() {
        List<String> all = new ArrayList<>(StandardLibrary.GLOBAL_NAMES);
        all.addAll(List.of("require", "JSON"));
        assertEquals(names(""), all);
    }

    @Test
    void aClassHasTheDeclaredMembersInOrder() throws ScriptException {
        for (Declaration type : ALL) {
            if (type.kind() == Kind.CLASS) {
                List<?> pairs = (List<?>) engine.eval("var a = []; a.assign(" + type.qualifiedName() + "); a");
                List<Object> members = new ArrayList<>();
                for (int i = 0; i < pairs.size(); i += 2) {
                    members.add(pairs.get(i));
                }
                assertEquals(names(type.qualifiedName()), members);
            }
        }
    }

    @Test
    void typesAreKnownAndEachHasOneLineOfText() {
        List<String> types = new ArrayList<>(StandardLibrary.GLOBAL_NAMES);
        types.addAll(Set.of("any", "void", "null", "Integer", "Real", "String", "Octet", "Object", "Function"));
        for (Declaration declaration : ALL) {
            assertFalse(declaration.doc().isBlank() || declaration.doc().contains("\n"), declaration.qualifiedName());
            List<String> used = new ArrayList<>(declaration.result());
            declaration.parameters().forEach(parameter -> used.addAll(parameter.types()));
            assertTrue(types.containsAll(used), declaration.qualifiedName() + " names " + used);
        }
    }

    @Test
    void aFunctionNeedsItsRequiredArguments() {
        for (Declaration function : ALL) {
            if (function.fewestArguments() > 0) {
                assertRefused(function, function.fewestArguments() - 1);
            }
        }
    }

    /** This also shows that the index has each of them. */
    @Test
    void aStringMethodRefusesMoreThanItDeclares() throws ScriptException {
        for (Declaration method : ALL) {
            if (method.owner().equals("String") && method.kind() == Kind.FUNCTION) {
                if (method.mostArguments() < Integer.MAX_VALUE) {
                    assertRefused(method, method.mostArguments() + 1);
                } else {
                    assertTrue(engine.eval(call(method, 9)).toString().contains("text"), method.name());
                }
            }
        }
    }

    private void assertRefused(Declaration function, int count) {
        String call = call(function, count);
        String message = assertThrows(ScriptException.class, () -> engine.eval(call), call)
                .getMessage();
        assertTrue(message.matches("too few arguments: .*|\\w+ takes .* arguments?, not .*"), call + ": " + message);
    }

    private static String call(Declaration function, int count) {
        String receiver = switch (function.owner()) {
            case "String" -> "'text'";
            case "Octet" -> "<% 01 %>";
            default -> function.owner();
        };
        return (receiver.isEmpty() ? "global" : receiver) + "." + function.name() + "("
                + String.join(", ", Collections.nCopies(count, "/z/")) + ")"
                + (function.result().contains("Array") ? "[0]" : "");
    }

    private static List<String> names(String owner) {
        return ALL.stream()
                .filter(declaration -> declaration.owner().equals(owner))
                .map(Declaration::name)
                .toList();
    }
}
