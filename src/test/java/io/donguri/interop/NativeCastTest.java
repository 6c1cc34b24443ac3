package io.donguri.interop;

import io.donguri.api.NativeCast;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeFunction;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeProperty;
import io.donguri.api.Options;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Arguments converted by the language's own rules. */
public class NativeCastTest extends EachMode {
    @NativeClass
    public static final class Layer {
        @NativeMember
        @NativeCast
        public int left;

        private int top;

        @NativeMember
        @NativeCast
        public Layer(int left) {
            this.left = left;
        }

        @NativeProperty
        public int getTop() {
            return top;
        }

        @NativeProperty
        public void setTop(@NativeCast int top) {
            this.top = top;
        }

        @NativeMember
        public String half(@NativeCast int cast, int strict) {
            return cast + "," + strict;
        }

        @NativeMember
        @NativeCast
        public long sum(int... numbers) {
            return Arrays.stream(numbers).sum();
        }

        @NativeMember
        @NativeCast
        public String pick(int number) {
            return "int";
        }

        @NativeMember
        @NativeCast
        public String pick(String text) {
            return "String";
        }
    }

    private static final Map<String, Object> GLOBALS = Map.of(
            "Layer", Layer.class,
            "day", LocalDate.of(2030, 1, 31),
            "toInt", (NativeFunction) call -> call.cast(0, int.class),
            "toReal", (NativeFunction) call -> call.cast(0, double.class),
            "toText", (NativeFunction) call -> call.cast(0, String.class),
            "toFlag", (NativeFunction) call -> call.cast(0, boolean.class) ? "yes" : "no",
            "strict", (NativeFunction) call -> call.getLong(0));

    private void assertGives(Object expected, String script) throws Exception {
        assertGives(expected, script, Options.none(), GLOBALS);
    }

    private void assertRefused(String script) {
        assertRefused(either("invalid type", "cannot convert"), script, Options.none(), GLOBALS);
    }

    @Test
    void bothLanguagesTruncateWrapAndMakeText() throws Exception {
        assertGives(List.of(3L, -3L, 5L, 2.0), "[toInt(3.5), toInt(-3.5), toInt((1 << 32) + 5), toReal(2)]");
        assertGives(List.of("7", "2.5", "2030-01-31"), "[toText(7), toText(2.5), toText(day)]");
        assertGives(List.of("no", "no", "yes"), "[toFlag(null), toFlag(0.0), toFlag([])]");
        assertRefused("toInt([])");
        assertRefused("toInt(null)");
    }

    @Test
    void eachHasItsOwnRulesForTheRest() throws Exception {
        if (lang == Lang.TJS2) {
            assertGives(
                    List.of(3L, 3L, 16L, 0L, 0L, 1.5, "", "no"),
                    "[toInt('3'), toInt(7/2), toInt('0x10'), toInt('x'), toInt(void), toReal('1.5'), toText(void), toFlag('x')]");
        } else {
            assertRefused("toInt(\"3\")");
            assertGives(List.of("null", "yes"), "[toText(null), toFlag(\"\")]");
        }
    }

    @Test
    void theStrictGettersStayStrict() {
        assertRefused("strict(3.5)");
        assertRefused("strict(\"3\")");
        assertRefused(local("a", construct("Layer(0)")) + " a.half(1, 2.5)");
    }

    @Test
    void annotatedMembersCastToo() throws Exception {
        String three = either("3.5", "'3'");
        assertGives(
                List.of(3L, 4L, 3L, "3,1", 5L, "int", "String"),
                local("a", construct("Layer(" + three + ")")) + local("first", "a.left") + " a.left = 4.5; a.top = "
                        + three
                        + "; return [first, a.left, a.top, a.half(" + three + ", 1), a.sum(2.9, " + three
                        + "), a.pick(1), a.pick(\"1\")];");
    }
}
