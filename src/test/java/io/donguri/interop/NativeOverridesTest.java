package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.NamedFunction;
import io.donguri.api.NativeCall;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeError;
import io.donguri.api.NativeMember;
import io.donguri.api.Options;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Names of native functions, calls from Java into a subclass, and {@code _get} and {@code _set} in each language. */
public class NativeOverridesTest extends EachMode {
    @NativeClass
    public static class Actor {
        @NativeMember
        Actor() {}

        @NativeMember
        long speed(long base) {
            return base;
        }

        @NativeMember
        long move(NativeCall call, long base, long ticks) {
            return (Long) call.callMethod("speed", base) * ticks;
        }
    }

    @NativeClass
    public static class Flags {
        private final Map<String, Object> values = new HashMap<>(Map.of("f0", 1L));

        @NativeMember
        Flags() {}

        @NativeMember
        Object _get(String name) {
            if (!values.containsKey(name)) {
                throw NativeError.throwing(null);
            }
            return values.get(name);
        }

        @NativeMember
        long _get(long index) {
            return index * 2;
        }

        @NativeMember
        void _set(String name, Object value) {
            if (!name.startsWith("f")) {
                throw new NativeError("no such flag");
            }
            values.put(name, value);
        }
    }

    @Test
    void aFunctionHasItsNameAndItsGreatestNumberOfArguments() throws Exception {
        engine.put("pair", new NamedFunction("組", 2, NativeCall::count));
        assertEquals(2L, engine.eval("pair(1, 2)"));
        assertEquals("wrong number of parameters: 組 takes at most 2, not 3", caughtFrom("pair(1, 2, 3)"));
        if (lang != Lang.TJS2) {
            assertEquals("組", engine.eval("pair.getinfos().name"));
        }
    }

    @Test
    void aNativeMethodCallsTheSubclassesOverride() throws Exception {
        String base = either(lang == Lang.SQUIRREL ? "base" : "Actor", "super");
        String script = "class Runner extends Actor { " + either("", "function Runner() { super.Actor(); }")
                + function("speed", "n", "if (n < 0) throw 99; return " + base + ".speed(n) * 10;") + " }"
                + local("thrown", "0") + " try { (" + construct("Runner()")
                + ").move(-1, 1); } catch (e) { thrown = e; }"
                + "return [(" + construct("Actor()") + ").move(2, 3), (" + construct("Runner()")
                + ").move(2, 3), thrown];";
        assertGives(List.of(6L, 60L, 99L), script, Options.none(), Map.of("Actor", Actor.class));
    }

    @Test
    void getAndSetStandInForMissingMembers() throws Exception {
        String script = define("outer", "100")
                + "class Mine extends Flags { " + either("own = 5;", "var own = 5; function Mine() { super.Flags(); }")
                + fn("sum", "", "f0 + own + outer") + " }"
                + local("m", construct("Mine()")) + repeat(5, "m.f0 += 1; m.f1 = i;")
                + " m.own = 6; return [m.f0, m.f1, m[21], m.sum()];";
        assertGives(List.of(6L, 4L, 42L, 112L), script, Options.none(), Map.of("Flags", Flags.class));
        assertContains(
                "does not exist",
                failureOf("(" + construct("Flags()") + ").absent").reason());
        if (lang != Lang.SQUIRREL2) {
            assertEquals("no such flag", caughtFrom("(" + construct("Flags()") + ").other = 1"));
        }
    }
}
