package io.donguri.squirrel.library;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Profile;
import io.donguri.squirrel.SquirrelLanguage;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Version;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the index and the argument checks to the declarations. */
class DeclarationsTest {
    @ParameterizedTest
    @EnumSource
    void theIndexNamesTheDeclaredGlobals(Version version) {
        StandardLibrary library = new StandardLibrary(new Build(version, Profile.DEFAULT));
        assertEquals(
                library.declarations(false).stream()
                        .filter(declaration -> declaration.owner().isEmpty()
                                && !declaration.topic().equals("services"))
                        .map(Declaration::name)
                        .collect(toSet()),
                Set.copyOf(library.globalNames()));
    }

    @Test
    void theIndexFindsEachGlobalInItsGroup() throws ScriptException {
        for (ScriptEngine engine : List.of(engine(2), engine(3))) {
            assertEquals(
                    "",
                    engine.eval(
                            "local missing = \"\"; foreach (name in names) if (!(name in getroottable())) missing += name; return missing"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachBuiltInIsDeclaredOnceAndWithKnownTypes(Version version) {
        Set<String> types = new HashSet<>(Set.of("any", "number", "this", "stream", "blob", "file"));
        for (Type type : Type.values()) {
            types.add(type.label);
        }
        Set<String> seen = new HashSet<>();
        for (Declaration declaration : new StandardLibrary(new Build(version, Profile.DEFAULT)).declarations(false)) {
            String name = declaration.qualifiedName();
            assertTrue(seen.add(name), name + " is declared twice");
            assertFalse(declaration.doc().isBlank() || declaration.doc().contains("\n"), name);
            List<String> used = new ArrayList<>(declaration.result());
            declaration.parameters().forEach(parameter -> used.addAll(parameter.types()));
            assertTrue(types.containsAll(used), name + " names " + used);
        }
    }

    @Test
    void aToolSeesTheSignatureOfItsOwnVersion() {
        assertTrue(signatures(SquirrelLanguage.V3).containsAll(Set.of("append(value): this", "callee(): function")));
        assertTrue(signatures(SquirrelLanguage.V2).containsAll(Set.of("append(value)", "assert(condition)")));
        assertFalse(signatures(SquirrelLanguage.V2).contains("callee(): function"));
    }

    /** One of each way in which the reference's counts and masks depart from the plain case. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            3 ; pow                    ; 3 -1 6 6
            3 ; print                  ; 2
            3 ; "".slice               ; -1 16 6 6
            3 ; "".tolower             ; -1 16 6 6
            2 ; "".tolower             ; 1 16
            3 ; [].insert              ; 3 64 6
            3 ; [].find                ; 2 64 -1
            3 ; [].clear               ; 1 -1
            3 ; [].weakref             ; 1
            3 ; true.tochar            ; 1 14
            3 ; newthread(abs).wakeupthrow ; -2 4096 -1 8
            3 ; setroottable           ; 2
            3 ; file.constructor       ; 3 32768
            3 ; blob.writeblob         ; -2 32768 32768
            3 ; clock                  ; 0
            3 ; collectgarbage         ; 0
            2 ; collectgarbage         ; 1 32
            """)
    void checksFollowFromTheSignature(int major, String function, String checks) throws ScriptException {
        assertEquals(checks, engine(major).eval("local infos = " + function + """
                .getinfos(), text = "" + infos.paramscheck
                if (infos.typecheck) foreach (mask in infos.typecheck) text += " " + mask
                return text
                """));
    }

    private static Set<String> signatures(SquirrelLanguage language) {
        return language.declarations().stream().map(Declaration::signature).collect(toSet());
    }

    private static ScriptEngine engine(int major) {
        ScriptEngine engine =
                (major == 2 ? new Squirrel2EngineFactory() : new SquirrelEngineFactory()).getScriptEngine();
        engine.put("names", List.copyOf((major == 2 ? SquirrelLanguage.V2 : SquirrelLanguage.V3).builtinNames()));
        return engine;
    }
}
