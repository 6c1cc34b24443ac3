package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a script can reach by default, and with {@code files.root}. */
class SandboxTest {
    @TempDir
    Path scratch;

    /** Every way to a file. Each uses the path {@code p}. */
    static List<Case> fileUses() {
        return Case.table("""
                32 file(p, "r");
                32 file(p, "w");
                32 file(p, "a+");
                32 dofile(p);
                32 loadfile(p);
                32 remove(p);
                32 rename(p, "moved");
                32 rename("inside", p);
                T  [].load(p);
                T  [1].save(p);
                T  [1].save(p, "o1");
                T  [].loadStruct(p);
                T  [1].saveStruct(p);
                T  Dictionary.loadStruct(p);
                T  (Dictionary.saveStruct incontextof %[])(p, "b");
                T  Scripts.execStorage(p);
                T  Scripts.evalStorage(p);
                T  Storages.isExistentStorage(p);
                T  Storages.getPlacedPath(p);
                T  Storages.getFullPath(p);
                """, "hot");
    }

    static List<Case> otherPowers() {
        return Case.table("""
                32  getenv("DONGURI_UNSET");
                32  system("exit");
                32T Java.type("java.lang.String");
                32T Java.to([], "java.io.File[]");
                """, "hot");
    }

    static List<Case> optionChanges() {
        return Case.table("""
                32 foreach (name in ["allow", "donguri.allow"]) getroottable()[name] <- "all";
                T  global.allow = global["donguri.allow"] = "all";
                """, "hot");
    }

    static List<Case> rootRemovals() {
        return Case.table("""
                32 remove(".");
                32 remove("");
                32 rename("sub/..", "other");
                """, "hot");
    }

    @ParameterizedTest
    @MethodSource("fileUses")
    void filesAreRefusedByDefault(Case use) throws Exception {
        Path file = Files.writeString(scratch.resolve("file"), "1");
        assertRefused(use, Options.none(), file.toString(), "allow=files");
        assertRefused(use, Options.none().with("allow", "classes"), file.toString(), "allow=files");
    }

    @ParameterizedTest
    @MethodSource("otherPowers")
    void processesTheEnvironmentAndClassesAreRefusedByDefault(Case use) throws Exception {
        assertRefused(use, Options.none(), "", "option allow=");
        assertRefused(use, confinedTo(scratch), "", "option allow=");
    }

    @ParameterizedTest
    @MethodSource("optionChanges")
    void globalsAreNotOptions(Case change) throws Exception {
        DonguriEngine engine = change.engine(Options.none());
        engine.eval(change.script());
        Case use = new Case(change.lang(), change.freeze(), "Java.type(\"java.lang.String\");");
        assertTrue(String.valueOf(engine.eval(use.catching())).contains("allow=classes"));
    }

    @ParameterizedTest
    @MethodSource("fileUses")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making links needs a privilege")
    void noPathLeavesTheRoot(Case use) throws Exception {
        Path root = Files.createDirectory(scratch.resolve("root"));
        Path sibling = Files.createDirectory(scratch.resolve("root2"));
        Path outside = Files.writeString(sibling.resolve("outside"), "1");
        Path inside = Files.writeString(root.resolve("inside"), "2");
        Files.createSymbolicLink(root.resolve("to-file"), outside);
        Files.createSymbolicLink(root.resolve("to-directory"), sibling);
        Files.createSymbolicLink(root.resolve("dangling"), sibling.resolve("absent"));
        Files.createSymbolicLink(sibling.resolve("back"), inside);
        for (String path : List.of(
                "../root2/outside",
                "absent/../../root2/new",
                outside.toString(),
                "to-file",
                "to-directory/outside",
                "to-directory/new",
                "dangling",
                "../root2/back",
                "to-directory/back")) {
            assertRefused(use, confinedTo(root), path, "files.root");
        }
    }

    @ParameterizedTest
    @MethodSource("rootRemovals")
    void theRootItselfStays(Case removal) throws Exception {
        assertRefused(removal, confinedTo(Files.createDirectory(scratch.resolve("root"))), "", "files.root");
    }

    private static Options confinedTo(Path root) {
        return Options.none().with("allow", "files").with("files.root", root);
    }

    private void assertRefused(Case use, Options options, String path, String option) throws Exception {
        String before = contents();
        DonguriEngine engine = use.engine(options);
        engine.put("p", path);
        String caught = String.valueOf(engine.eval(use.catching()));
        assertTrue(caught.contains(option), path + ": " + caught);
        assertEquals(before, contents(), path);
    }

    private String contents() throws IOException {
        StringBuilder listing = new StringBuilder();
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted().toList()) {
                listing.append(path).append(' ').append(Files.isSymbolicLink(path));
                listing.append(Files.isRegularFile(path) ? Files.readString(path) : "")
                        .append('\n');
            }
        }
        return listing.toString();
    }
}
