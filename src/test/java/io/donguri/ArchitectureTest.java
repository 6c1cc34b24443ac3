package io.donguri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.donguri.runtime.Run;
import org.junit.jupiter.api.Test;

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
