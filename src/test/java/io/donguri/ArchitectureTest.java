package io.donguri;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.donguri.runtime.Limits;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.Settings;
import io.donguri.tree.freeze.Freezer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the layout that docs/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Run.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesImportOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("io.donguri.cli..")
                .layer("engine")
                .definedBy("io.donguri.engine..")
                .layer("tools")
                .definedBy("io.donguri.tools..")
                .layer("kirikiri")
                .definedBy("io.donguri.kirikiri..")
                .layer("squirrel")
                .definedBy("io.donguri.squirrel..")
                .layer("tjs2")
                .definedBy("io.donguri.tjs2..")
                .layer("interop")
                .definedBy("io.donguri.interop..")
                .layer("tree")
                .definedBy("io.donguri.tree..")
                .layer("parsing")
                .definedBy("io.donguri.parsing..")
                .layer("runtime")
                .definedBy("io.donguri.runtime..")
                .layer("api")
                .definedBy("io.donguri.api..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("engine")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("tools")
                .mayOnlyAccessLayers("interop", "tree", "parsing", "runtime", "api")
                .whereLayer("tools")
                .mayOnlyBeAccessedByLayers("engine", "cli")
                .whereLayer("kirikiri")
                .mayOnlyAccessLayers("tjs2", "parsing", "runtime")
                .whereLayer("squirrel")
                .mayOnlyAccessLayers("interop", "tree", "parsing", "runtime", "api")
                .whereLayer("tjs2")
                .mayOnlyAccessLayers("interop", "tree", "parsing", "runtime", "api")
                .whereLayer("interop")
                .mayOnlyAccessLayers("tree", "runtime", "api")
                .whereLayer("tree")
                .mayOnlyAccessLayers("runtime", "api")
                .whereLayer("parsing")
                .mayOnlyAccessLayers("runtime")
                .whereLayer("runtime")
                .mayOnlyAccessLayers("api")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"io.donguri.squirrel", "io.donguri.tjs2"})
    void eachLanguageHasItsOwnLayers(String language) {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("entry")
                .definedBy(language)
                .layer("library")
                .definedBy(language + ".library..")
                .layer("syntax")
                .definedBy(language + ".syntax..")
                .layer("tree")
                .definedBy(language + ".tree..")
                .layer("value")
                .definedBy(language + ".value..")
                .whereLayer("library")
                .mayOnlyAccessLayers("value")
                .whereLayer("syntax")
                .mayOnlyAccessLayers("tree", "value")
                .whereLayer("tree")
                .mayOnlyAccessLayers("value")
                .whereLayer("value")
                .mayNotAccessAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void onlyTheAdapterKnowsJavaxScript() {
        noClasses()
                .that()
                .resideOutsideOfPackages("io.donguri.engine..", "io.donguri.cli..", "io.donguri.api..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.script..")
                .check(PRODUCT);
    }

    @Test
    void theCommandLineImportsNoLanguage() {
        noClasses()
                .that()
                .resideInAPackage("io.donguri.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.donguri.squirrel..", "io.donguri.tjs2..")
                .check(PRODUCT);
    }

    /** Those libraries are optional. */
    @Test
    void onlyTheToolsForEditorsKnowLsp4jGsonAndToml() {
        noClasses()
                .that()
                .resideOutsideOfPackages("io.donguri.tools.dap", "io.donguri.tools.lsp")
                .and()
                .haveNameNotMatching(".*\\.(ReportFormats|ProjectFile)")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.eclipse.lsp4j..", "com.google.gson..", "org.tomlj..")
                .check(PRODUCT);
    }

    @Test
    void onlyJsonKnowsJackson() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.donguri.interop.json")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml..")
                .check(PRODUCT);
    }

    @Test
    void onlyFreezingKnowsAsm() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.donguri.tree.freeze")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.objectweb.asm..")
                .check(PRODUCT);
    }

    @Test
    void theFreezerIsTheOnlyWayIntoItsPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.donguri.tree.freeze")
                .should()
                .dependOnClassesThat(resideInAPackage("io.donguri.tree.freeze").and(not(equivalentTo(Freezer.class))))
                .check(PRODUCT);
    }

    /** Code that depended on any other setting could be served from a cache to an engine in which that differs. */
    @Test
    void compilersSeeNoSettingButTheCodeOptions() {
        noClasses()
                .that()
                .resideInAnyPackage("..syntax..", "io.donguri.parsing..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Settings.class, Limits.class)
                .orShould()
                .accessField(Realm.class, "settings")
                .orShould()
                .accessField(Run.class, "limits")
                .check(PRODUCT);
    }

    @Test
    void noInternalClassSharesANameWithAnExportedOne() {
        Set<String> exported = PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && isExported(type))
                .map(JavaClass::getSimpleName)
                .collect(Collectors.toSet());
        assertTrue(exported.contains("NativeFunction"));
        assertEquals(
                List.of(),
                PRODUCT.stream()
                        .filter(type -> !isExported(type) && exported.contains(type.getSimpleName()))
                        .map(JavaClass::getName)
                        .toList());
    }

    private static boolean isExported(JavaClass type) {
        return Set.of("io.donguri.api", "io.donguri.engine").contains(type.getPackageName())
                && type.getModifiers().contains(JavaModifier.PUBLIC);
    }

    @Test
    void onlyParsingKnowsAntlr() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..syntax..", "io.donguri.parsing..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.antlr..")
                .check(PRODUCT);
    }
}
