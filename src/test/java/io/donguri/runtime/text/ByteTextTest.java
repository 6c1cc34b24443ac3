package io.donguri.runtime.text;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ByteTextTest {
    @Test
    void anyBytesSurviveBeingText() {
        Random random = new Random(3);
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = new byte[random.nextInt(9)];
            random.nextBytes(bytes);
            String string = new String(bytes, StandardCharsets.ISO_8859_1);
            assertEquals(string, ByteText.encode(ByteText.decode(string)));
        }
    }

    @Test
    void textIsUtf8() {
        assertArrayEquals("é日🌰".getBytes(StandardCharsets.UTF_8), ByteText.toArray(ByteText.encode("é日🌰")));
        assertFalse(ByteText.hasEscapes("\uD83D\uDC80"), "the second half of a pair is no escape");
    }
}
