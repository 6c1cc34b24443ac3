package io.donguri.cli;

import static io.donguri.cli.Outcome.printing;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them give the result of a clean file, or a message that names the cause. */
@ParameterizedClass
@ValueSource(strings = {"nut", "nut2", "tjs"})
class SavedFilesTest extends CommandFixture {
    private static final Charset SHIFT_JIS = Charset.forName("windows-31j");
    private static final Outcome GREETING = printing("表示\n");

    @Parameter
    String extension;

    @Test
    void aByteOrderMarkNamesTheEncoding() throws IOException {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertEquals(GREETING, Outcome.of("--encoding=windows-31j", saved("\uFEFF" + script("表示"), charset)));
        }
    }

    @Test
    void lineEndsDoNotMatter() throws IOException {
        assertEquals(GREETING, Outcome.of(saved(script("表示").replace("\n", "\r\n"), UTF_8)));
        assertEquals(GREETING, Outcome.of(saved(script("表示") + "// no final line end", UTF_8)));
    }

    @Test
    void onlyTjs2TakesCarriageReturnsAlone() throws IOException {
        Outcome outcome = Outcome.of(saved(script("表示").replace("\n", "\r"), UTF_8));
        if (extension.equals("tjs")) {
            assertEquals(GREETING, outcome);
        } else {
            assertFails(ExitCode.FAILED, "end in CR alone", outcome);
        }
    }

    @Test
    void aShebangLineIsSkippedAndCounted() throws IOException {
        assertEquals(GREETING, Outcome.of(saved("#!/usr/bin/env donguri\n" + script("表示"), UTF_8)));
        assertFails(ExitCode.FAILED, extension + ":2:1:", Outcome.of(saved("#!/usr/bin/env donguri\n)", UTF_8)));
    }

    @Test
    void commentsMayBeInAnotherEncoding() throws IOException {
        assertEquals(printing("ok\n"), Outcome.of(saved("/* 表示する */ // 日本語の表\n" + script("ok"), SHIFT_JIS)));
    }

    @Test
    void textInAnotherEncodingNeedsTheFlag() throws IOException {
        String file = saved(script("表示"), SHIFT_JIS);
        assertFails(ExitCode.FAILED, "line 2 is not valid UTF-8", Outcome.of(file));
        assertFails(ExitCode.FAILED, "--encoding", Outcome.of("check", file));
        assertEquals(GREETING, Outcome.of("--encoding", "windows-31j", file));
    }

    @Test
    void utf16WithoutAMarkNeedsTheFlag() throws IOException {
        for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
            assertFails(ExitCode.FAILED, "--encoding", Outcome.of(saved(script("ok"), charset)));
            assertEquals(GREETING, Outcome.of("--encoding", charset.name(), saved(script("表示"), charset)));
        }
    }

    @Test
    void bytecodeIsRefusedByName() throws IOException {
        byte[] header = extension.equals("tjs") ? "TJS2100\0".getBytes(UTF_8) : new byte[] {(byte) 0xFA, (byte) 0xFA};
        String file = file("a." + extension, header);
        assertFails(ExitCode.FAILED, "compiled bytecode", Outcome.of(file));
        assertFails(ExitCode.FAILED, "compiled bytecode", Outcome.of("check", file));
    }

    @Test
    void pathsMayHoldJapaneseAndSpaces() throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "this locale cannot name such files");
        assertEquals(GREETING, Outcome.of(file("私の mod/第 1 章." + extension, script("表示"))));
        assertEquals(printing("1 file checked, no errors\n"), Outcome.of("check", folder.toString()));
    }

    private String script(String text) {
        return "// greets\n" + (extension.equals("tjs") ? "Debug.message(\"" + text : "print(\"" + text + "\\n")
                + "\");\n";
    }

    private String saved(String text, Charset charset) throws IOException {
        return file("a." + extension, text.getBytes(charset));
    }
}
