package io.donguri.interop;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.EachEngine;
import java.lang.invoke.MethodHandles;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import javax.script.Bindings;
import org.junit.jupiter.api.Test;

/** What a script may touch. */
public class AccessTest extends EachEngine {
    public static class Box {
        public final Class<?> type = String.class;
        public Object content;
        public String secret = "pin";

        public String getSecret() {
            return secret;
        }

        public String getLabel() {
            return "box";
        }
    }

    @Test
    void membersThatGiveReflectionAreRefused() throws Exception {
        engine.getBindings(ENGINE_SCOPE)
                .putAll(Map.of("box", new Box(), "thread", Thread.currentThread(), "day", DayOfWeek.MONDAY));
        for (String route : List.of(
                "box.getClass()",
                "box[\"class\"]",
                "box.type",
                "thread.contextClassLoader",
                "day.getDeclaringClass()",
                "Java.type(\"java.lang.System\")",
                "Java.to(null, \"java.lang.Runtime\")")) {
            assertContains("allow=classes", caughtFrom("return " + route));
        }
    }

    @Test
    void reflectionThatArrivesAsAnObjectIsInert() throws Exception {
        Box box = new Box();
        engine.put("box", box);
        Map<Object, String> uses = Map.of(
                StringBuilder.class,
                "getName()",
                getClass().getClassLoader(),
                "getResource(\"x\")",
                String.class.getMethod("length"),
                "invoke(\"x\")",
                MethodHandles.lookup(),
                "lookupModes()");
        for (Map.Entry<Object, String> use : uses.entrySet()) {
            box.content = use.getKey();
            assertContains("allow=classes", caughtFrom("box.content." + use.getValue()));
        }
        engine.put("Builder", StringBuilder.class);
        assertContains("allow=classes", caughtFrom(construct("Builder()")));
    }

    @Test
    void allowingClassesGivesConstructorsAndStatics() throws Exception {
        engine = lang.newEngine(Options.none().with("allow", "classes"));
        Bindings globals = bindings();
        engine.eval(
                define("Builder", "Java.type(\"java.lang.StringBuilder\")")
                        + define("Int", "Java.type(\"java.lang.Integer\")"),
                globals);
        assertEquals(
                List.of("ba", "ff", 2147483647L, "java.lang.Integer"),
                engine.eval(
                        "[(" + construct("Builder(\"ab\")")
                                + ").reverse().toString(), Int.toHexString(255), Int.MAX_VALUE, Int.getName()]",
                        globals));
        assertContains("there is no Java class 'no.Such'", caughtFrom("Java.type(\"no.Such\")"));
        assertContains(
                "no public constructor", caughtFrom(local("T", "Java.type(\"java.util.List\")") + construct("T()")));
    }

    @Test
    void theFilterSeesEveryWayToAMember() throws Exception {
        engine = lang.newEngine(Options.none()
                .with("allow", "classes")
                .withMemberFilter(
                        (type, member) -> type == Box.class && member.getName().equals("getLabel")));
        engine.put("box", new Box());
        engine.put("task", (Runnable) () -> {});
        assertEquals("boxbox", engine.eval("box.label + box.getLabel()"));
        for (String use : List.of(
                "return box.secret",
                "box.getSecret()",
                "box.secret = \"\"",
                "return box.content",
                "task()",
                "Java.type(\"java.lang.System\").nanoTime()",
                local("T", "Java.type(\"java.lang.Object\")") + construct("T()"))) {
            assertContains("the host's member filter refuses it", caughtFrom(use));
        }
    }

    @Test
    void aFunctionKeepsItsOwnEnginesOptionsInAnother() throws Exception {
        DonguriEngine trusted = lang.newEngine(Options.none().with("allow", "classes"));
        engine.eval(fn("reach", "", "Java.type(\"java.lang.System\")"));
        trusted.put("reach", engine.get("reach"));
        assertContains(
                "allow=classes",
                assertThrows(DonguriException.class, () -> trusted.eval("reach()"))
                        .reason());
    }
}
