package io.donguri.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.testing.EachEngine;
import io.donguri.testing.Threads;
import java.util.Comparator;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import javax.script.ScriptException;
import org.junit.jupiter.api.function.Executable;

/** What the tests of the {@code javax.script} contract share. They also cover what real hosts rely on beyond it. */
public abstract class ContractFixture extends EachEngine {
    /** What scripts see as {@code host}. */
    public static class Host {
        final IllegalStateException failure = new IllegalStateException("raised in Java");
        final CyclicBarrier meeting = new CyclicBarrier(2);
        volatile Supplier<Object> kept;
        volatile Callable<Object> hook;
        volatile Object seen;

        public int twice(int n) {
            return 2 * n;
        }

        public void note(String text, int n) {
            seen = text + n;
        }

        public String kind(long n) {
            return "long";
        }

        public String kind(double n) {
            return "double";
        }

        public String kind(String n) {
            return "string";
        }

        public int count(String first, Object... rest) {
            return 1 + rest.length;
        }

        public String showLong(long n) {
            return Long.toString(n);
        }

        public String showFlag(boolean flag) {
            return flag ? "yes" : "no";
        }

        public void fail() {
            throw failure;
        }

        public void runHook() throws Exception {
            seen = hook.call();
        }

        public void keep(Supplier<Object> f) {
            kept = f;
        }

        public int applyTo(IntUnaryOperator f, int n) {
            return f.applyAsInt(n);
        }

        public int order(Comparator<Integer> c) {
            return c.compare(9, 4);
        }

        public int meet() throws Exception {
            meeting.await(20, TimeUnit.SECONDS);
            return 1;
        }

        public int applyElsewhere(IntUnaryOperator f, int n) throws Exception {
            return Threads.start(() -> f.applyAsInt(n)).get(20, TimeUnit.SECONDS);
        }
    }

    public interface Plus {
        long plus(int n);
    }

    final Host bindHost() {
        Host host = new Host();
        engine.put("host", host);
        return host;
    }

    /** Integers compare by value, whatever their class. */
    static void assertValue(Object expected, Object actual) {
        assertEquals(widened(expected), widened(actual));
    }

    static void assertAbsent(Executable read, String what) {
        assertThrows(ScriptException.class, read, what + " is visible");
    }

    private static Object widened(Object value) {
        return value instanceof Integer number ? (Object) number.longValue() : value;
    }
}
