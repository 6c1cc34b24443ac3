package io.donguri.runtime.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CFormatTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            '',   0, -1, g, 1234567,   1.23457e+06
            '',   0, -1, g, 999999.5,  1e+06
            '',   0, -1, g, 0.0001,    0.0001
            '',   0, -1, g, 0.00001,   1e-05
            '',   0, -1, g, -0.0,      -0
            '#',  0, -1, g, 1.5,       1.50000
            '',   0,  0, f, 2.5,       2
            '#',  0,  0, f, 3.5,       4.
            '',   0,  2, f, 1.005,     1.00
            '',   0,  2, f, 0.125,     0.12
            '',   0, 20, f, 0.1,       0.10000000000000000555
            '',   0,  0, f, 1e23,      99999999999999991611392
            '+0', 9,  2, f, 3.14159,   +00003.14
            '',   0,  2, E, 4.9e-324,  4.94E-324
            '',   0, -1, e, 0,         0.000000e+00
            '0',  6, -1, f, -Infinity, '  -inf'
            '-',  5, -1, G, NaN,       'NAN  '
            """)
    void formatsFloats(String flags, int width, int precision, char conversion, double value, String expected) {
        assertEquals(expected, new CFormat(flags, width, precision).floating(conversion, value));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            '',   0, -1, d, -9223372036854775808, -9223372036854775808
            '',   0, -1, u, -1,  18446744073709551615
            '#0', 8, -1, X, 255, 0X0000FF
            '#',  0, -1, x, 0,   0
            '#',  0, -1, o, 8,   010
            '0',  6,  3, d, -5,  '  -005'
            ' ',  0, -1, i, 5,   ' 5'
            '',   0,  0, d, 0,   ''
            """)
    void formatsIntegers(String flags, int width, int precision, char conversion, long value, String expected) {
        assertEquals(expected, new CFormat(flags, width, precision).integer(conversion, value));
    }

    @Test
    void roundsTheExactValueHalfToEven() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double value = random.nextInt(1_000_000) / Math.pow(random.nextBoolean() ? 2 : 10, random.nextInt(12));
            int precision = 1 + random.nextInt(17);
            BigDecimal exact = new BigDecimal(value);
            assertEquals(
                    exact.setScale(precision, RoundingMode.HALF_EVEN).toPlainString(),
                    new CFormat("", 0, precision).floating('f', value));
            assertEquals(
                    exact.round(new MathContext(precision, RoundingMode.HALF_EVEN))
                            .stripTrailingZeros(),
                    new BigDecimal(CFormat.general(value, precision)).stripTrailingZeros());
        }
    }
}
