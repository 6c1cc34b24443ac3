package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SoakTest {
    @Test
    void aShortSoakGivesTheRightResults() throws Exception {
        try (Soak soak = new Soak()) {
            assertEquals(6_600, soak.run(0, 600));
        }
    }
}
