package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import io.donguri.api.Options;
import io.donguri.testing.EachEngine;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A Java method that is hot, called from a function that is frozen, behaves as a cold one does. */
public class DirectCallTest extends EachEngine {
    private static final int HOT = 12_000;

    public static class Target {
        public static int twice(int n) {
            return 2 * n;
        }

        public int checked(int n) throws IOException {
            if (n < 0) {
                throw new IOException("below zero: " + n);
            }
            return n;
        }

        public String of(int n) {
            return "int";
        }

        public String of(long n) {
            return "long";
        }

        public String of(int a, int b) {
            return "two";
        }

        public long applyTo(LongUnaryOperator step, long n) {
            return step.applyAsLong(n);
        }
    }

    @BeforeEach
    void bindTarget() {
        engine.put("target", new Target());
    }

    @Test
    void aPublicMethodGetsAShortcut() throws Exception {
        Method method = Target.class.getMethod("checked", int.class);
        assertNotNull(DirectCall.of(new Signature(method, Target.class, false), method));
    }

    @Test
    void otherArgumentsAreConvertedOrRefused() throws Exception {
        heat("target.checked(n)");
        assertEquals(List.of(7L, 2L), engine.eval("[hot(7), hot(2.0)]"));
        assertContains("cannot call Target.checked", caughtFrom("hot(1 << 40)"));
        assertContains("cannot call Target.checked", caughtFrom("hot(null)"));
        assertContains("cannot call Target.checked", caughtFrom("target.checked(1, 2)"));
    }

    @Test
    void anExceptionReachesTheScript() throws Exception {
        heat("1 + target.checked(n)");
        assertContains("below zero: -3", caughtFrom("hot(-3)"));
        assertEquals(4L, engine.eval("hot(3)"));
    }

    @Test
    void overloadsAreStillChosen() throws Exception {
        engine.eval(repeat(HOT, "target.of(i, i); target.of(Java.to(i, \"int\"));"));
        heat("target.of(n)");
        assertEquals(List.of("long", "int", "two"), engine.eval("[hot(1), hot(Java.to(1, \"int\")), target.of(1, 2)]"));
    }

    @Test
    void aStaticMethodTakesNoReceiver() throws Exception {
        engine = lang.newEngine(Options.none().with("allow", "classes"));
        engine.eval(define("Target", "Java.type(" + quoted(Target.class.getName()) + ")"));
        heat("Target.twice(n)");
        assertEquals(42L, engine.eval("hot(21)"));
    }

    @Test
    void integersStillFitWhatACollectionHolds() throws Exception {
        engine.put("list", new ArrayList<>(List.of(5, 6)));
        heat("list.indexOf(n)");
        assertEquals(1L, engine.eval("hot(6)"));
    }

    @Test
    void theMethodMayCallBack() throws Exception {
        engine.put("step", (LongUnaryOperator) n -> n + 1);
        heat("target.applyTo(step, n)");
        engine.eval("step = " + lambda("n", "target.checked(n) * 3") + ";");
        assertEquals(15L, engine.eval("hot(5)"));
    }

    @Test
    void anotherEnginesFilterStillRefuses() throws Exception {
        heat("target.checked(n)");
        engine = lang.newEngine(Options.none().withMemberFilter((type, member) -> false));
        engine.put("target", new Target());
        engine.eval(fn("hot", "n", "target.checked(n)") + repeat(HOT, "try { hot(i); } catch (e) {}"));
        assertContains("the host's member filter refuses it", caughtFrom("hot(1)"));
    }

    private void heat(String call) throws Exception {
        engine.eval(fn("hot", "n", call) + repeat(HOT, "hot(i);"));
    }
}
