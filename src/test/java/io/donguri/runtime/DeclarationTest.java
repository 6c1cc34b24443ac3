package io.donguri.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.runtime.Declaration.Kind;
import io.donguri.runtime.Declaration.Parameter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeclarationTest {
    @Test
    void aSignatureGivesNamesTypesAndCounts() {
        Declaration put = parse("put(key: string|number, value?, ...more: bool): table|null");
        assertEquals("Math.Box.put", put.qualifiedName());
        assertEquals(
                List.of(
                        new Parameter("key", List.of("string", "number"), false, false),
                        new Parameter("value", List.of(), true, false),
                        new Parameter("more", List.of("bool"), false, true)),
                put.parameters());
        assertEquals(List.of("table", "null"), put.result());
        assertEquals(1, put.fewestArguments());
        assertEquals(Integer.MAX_VALUE, put.mostArguments());
        assertEquals(2, parse("f(a, b?)").mostArguments());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            f()                            ; FUNCTION
            static max(...values: Real): Real ; FUNCTION
            constructor(size?: number)     ; CONSTRUCTOR
            Box(a, b)                      ; CONSTRUCTOR
            count: Integer                 ; PROPERTY
            static readonly last: RegExp|void ; READ_ONLY_PROPERTY
            const PI: float                ; CONSTANT
            class stream                   ; CLASS
            class blob extends stream      ; CLASS
            """)
    void eachFormIsReadAndWrittenBack(String signature, Kind kind) {
        assertEquals(kind, parse(signature).kind());
        assertEquals(signature, parse(signature).signature());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "f(", "f(a,b)", "f(a?, b)", "f(...a, b)", "f(...a?)", "f(): ", "f(a: x|)", "const f()"})
    void aMalformedSignatureIsRefused(String signature) {
        assertThrows(IllegalArgumentException.class, () -> parse(signature));
    }

    private static Declaration parse(String signature) {
        return Declaration.parse("topic", "Math.Box", signature, "doc");
    }
}
