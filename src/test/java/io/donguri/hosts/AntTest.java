package io.donguri.hosts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.testing.EachEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.tools.ant.BuildException;
import org.apache.tools.ant.Project;
import org.apache.tools.ant.ProjectHelper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ant's {@code <script>} and {@code <scriptdef>}. */
class AntTest extends EachEngine {
    @TempDir
    Path directory;

    @Test
    void aScriptReadsAndSetsProperties() throws Exception {
        // Both names are also built-ins.
        Project project = run("""
                <property name="type" value="jar"/>
                <property name="Date" value="today"/>
                <script manager="javax" language="%s">project.setProperty("made", type + " " + Date);</script>
                """.formatted(lang.engineName));
        assertEquals("jar today", project.getProperty("made"));
    }

    @Test
    void aCompiledTaskGetsItsAttributes() throws Exception {
        Project project = run("""
                <scriptdef name="shout" manager="javax" language="%s" compiled="true">
                  <attribute name="word"/>
                  project.setProperty(attributes.word, attributes.get("word") + "!");
                </scriptdef>
                <shout word="one"/>
                <shout word="two"/>
                """.formatted(lang.engineName));
        assertEquals("one! two!", project.replaceProperties("${one} ${two}"));
    }

    @Test
    void aTaskCanFailTheBuildInItsOwnWords() {
        BuildException failure = assertThrows(BuildException.class, () -> run("""
                <scriptdef name="check" manager="javax" language="%s">self.fail("no licence");</scriptdef>
                <check/>
                """.formatted(lang.engineName)));
        assertEquals("no licence", failure.getMessage());
    }

    private Project run(String tasks) throws IOException {
        Path file = Files.writeString(
                directory.resolve("build.xml"), "<project><target name=\"main\">" + tasks + "</target></project>");
        Project project = new Project();
        project.init();
        ProjectHelper.configureProject(project, file.toFile());
        project.executeTarget("main");
        return project;
    }
}
