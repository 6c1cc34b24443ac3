package io.donguri.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.charset.Charset;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UTF-8       | 610a82a0   | UTF-8; set the option 'encoding' to the file's encoding (windows-31j for Shift_JIS)
            Shift_JIS   | 610a8740   | Shift_JIS; set the option 'encoding' to the file's encoding (windows-31j for Shift_JIS)
            MS932       | 610ae38182 | windows-31j; set the option 'encoding' to the file's encoding (UTF-8, for example)
            windows-31j | efbbbf0a82 | UTF-8, which the file's byte-order mark names; the file is damaged or mixes encodings
            """)
    void adviceOnBadBytesIsSomethingNotYetTried(Charset encoding, String bytes, String advice) {
        Source source = SourceLoader.load("a", HexFormat.of().parseHex(bytes), encoding);

        assertEquals(
                "a: line 2 is not valid " + advice,
                assertThrows(ScriptError.class, source::wholeText).message());
    }
}
