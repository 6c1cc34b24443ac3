package io.donguri.interop;

import static io.donguri.testing.Garbage.collectUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeCall;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeProperty;
import io.donguri.api.NativeRelease;
import io.donguri.api.ScriptFunction;
import io.donguri.api.ScriptValue;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Script classes written in Java. */
class NativeClassTest extends EachEngine {
    @NativeClass("Test")
    static class Cell {
        @NativeMember
        static final int MAX = 99;

        @NativeMember
        static final Cell ZERO = new Cell(0);

        @NativeMember
        static long level;

        @NativeMember
        long value;

        final AtomicInteger releases = new AtomicInteger();

        @NativeMember
        Cell() {
            this(0);
        }

        @NativeMember
        Cell(long value) {
            this.value = value;
        }

        @NativeMember
        static Cell sum(Cell a, Cell b) {
            return new Cell(a.value + b.value);
        }

        @NativeProperty
        long getSquare() {
            return value * value;
        }

        @NativeMember
        Cell add(int n) {
            value += n;
            return this;
        }

        @NativeMember
        void print(NativeCall call) {
            call.print(value + "\n");
        }

        @NativeRelease
        void release() {
            releases.incrementAndGet();
        }

        public void unmarked() {}
    }

    @NativeClass
    static class Named extends Cell {
        @NativeMember
        final String name;

        @NativeMember
        Named(String name) {
            this.name = name;
        }
    }

    @NativeClass
    static class Stuck {
        @NativeMember
        Stuck() {}

        @NativeRelease
        void release() throws IOException {
            throw new IOException("jammed");
        }
    }

    @NativeClass
    static class Broken {
        @NativeProperty
        void setBoth(int a, int b) {}
    }

    @BeforeEach
    void bind() {
        engine.put("Test", Cell.class);
    }

    private Cell cell(String script) throws DonguriException {
        return ((ScriptValue) engine.eval(script)).as(Cell.class);
    }

    @Test
    void hasAConstructorMethodsAndProperties() throws Exception {
        StringWriter out = capture(engine.getContext());
        engine.eval(define("a", construct("Test()")) + " a.value = 5; " + define("b", construct("Test(a.square)"))
                + " b.add(3); b.print();");
        assertEquals("28\n", out.toString());
        assertEquals(28, cell("b").value);
        assertNotNull(caughtFrom("a.square = 1"));
        assertContains("unmarked", caughtFrom("a.unmarked()"));
        assertEquals(true, engine.eval("Java.toBoolean(a instanceof " + either("Test", "\"Test\"") + ")"));
    }

    @Test
    void hasStaticsAndConstants() throws Exception {
        assertEquals(9L, engine.eval("Test.sum(" + construct("Test(3)") + ", Test.ZERO).square"));
        assertEquals(100L, engine.eval("Test.level = Test.MAX; Test.level += 1; Test.level"));
        assertEquals(100, Cell.level);
        assertNotNull(caughtFrom("Test.MAX = 1"));
    }

    @Test
    void badArgumentsGiveTheLanguagesOwnError() throws Exception {
        engine.eval(define("a", construct("Test()")));
        assertEquals(either("wrong number of parameters", "too few arguments"), caughtFrom("a.add()"));
        assertEquals(either("wrong number of parameters", null), caughtFrom("a.add(1, 2)"));
        assertContains(
                either("parameter 1 has an invalid type 'string'", "cannot convert the string"),
                caughtFrom(construct("Test(\"x\")")));
        assertContains("does not fit a Java int", caughtFrom("a.add(1 << 40)"));
        assertContains("not an instance of Test", caughtFrom("Test.add(1)"));
    }

    @Test
    void aScriptClassCanExtendIt() throws Exception {
        String parent = lang == Lang.SQUIRREL ? "base" : "::Test";
        engine.eval(
                either(
                        "class Twice extends Test { constructor(n) { " + parent
                                + ".constructor(2 * n); } function next() { add(1); value += 1; return square; } }",
                        "class Twice extends Test { function Twice(n) { super.Test(2 * n); } function next() { add(1); value += 1; return square; } }"));
        engine.eval(define("t", construct("Twice(2)")));
        assertEquals(36L, engine.eval("t.next()"));
        assertEquals(64L, engine.eval("t.add(0).next()"));
        assertEquals(8, cell("t").value);
    }

    @Test
    void aSubclassThatSkipsTheConstructorGetsAClearError() throws Exception {
        engine.eval(either(
                "class Lazy extends Test { constructor() {} }", "class Lazy extends Test { function Lazy() {} }"));
        assertContains("whose constructor has run", caughtFrom("(" + construct("Lazy()") + ").add(1)"));
    }

    @Test
    void aJavaSubclassIsASubclassToScripts() throws Exception {
        engine.put("Named", Named.class);
        engine.eval(define("n", construct("Named(\"x\")")));
        assertEquals("x4", engine.eval("n.name + n.add(2).square"));
        assertEquals(true, engine.eval("Java.toBoolean(n instanceof " + either("Test", "\"Test\"") + ")"));
    }

    @Test
    void anObjectThatJavaMadeIsAnInstanceAndStaysJavas() throws Exception {
        Cell own = new Cell(3);
        assertEquals(true, engine.eval("Java.toBoolean(own.add(1) == own)", bindings("own", own)));
        engine.close();
        assertEquals(List.of(4L, 0), List.of(own.value, own.releases.get()));
    }

    @Test
    void closingTheEngineReleasesOnce() throws Exception {
        Cell kept = cell(define("a", construct("Test()")) + " a");
        ScriptFunction use = (ScriptFunction) engine.eval("return " + lambda("", "a.square") + ";");
        engine.close();
        engine.close();
        assertEquals(1, kept.releases.get());
        assertThrows(IllegalStateException.class, () -> engine.eval("1"));
        assertContains(
                "has been released",
                assertThrows(DonguriException.class, use::call).reason());
    }

    @Test
    void collectionReleasesOnce() throws Exception {
        Cell dropped = cell(construct("Test()"));
        Cell kept = cell(define("a", construct("Test()")) + " a");
        collectUntil(() -> engine.get("a") != null && dropped.releases.get() > 0, "the hook never ran");
        assertEquals(0, kept.releases.get());
        engine.close();
        assertEquals(1, dropped.releases.get());
    }

    @Test
    void aFailingHookStopsNoOther() throws Exception {
        engine.put("Stuck", Stuck.class);
        Cell first = cell(define("a", construct("Test()")) + define("b", construct("Stuck()")) + " a");
        assertContains(
                "jammed",
                assertThrows(IllegalStateException.class, engine::close).getMessage());
        assertEquals(1, first.releases.get());
    }

    @Test
    void aMisplacedAnnotationIsReportedWhenTheClassIsBound() {
        assertContains(
                "Broken.setBoth is a @NativeProperty",
                assertThrows(IllegalArgumentException.class, () -> engine.put("Broken", Broken.class))
                        .getMessage());
    }
}
