package io.donguri.squirrel.lifetime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import javax.script.ScriptException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When release hooks run, and in what order, in each dialect and in each form of a function. */
class ReleaseOrderTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            local a = G("a"); note("1"); a = null; note("2") => 1 ~a 2
            G("a"); note("1") => ~a 1
            note(G("a").name()); note("1") => ~a a 1
            if (G("a").name() == "a") note("1") => ~a 1
            { local a = G("a"), b = G("b"); { local c = G("c") } note("1") } note("2") => ~c 1 ~b ~a 2
            local a = G("a"), b = G("b"); a = null; b = null; note("1") => ~a ~b 1
            local a = G("a"); a = G("b"); note("1") => ~a 1 ~b
            local x = G("x"), c = G("c"), t = [x]; t = null; c = null; x = null => ~c ~x
            local f = function() { local a = G("a"), b = G("b"); return b }; local b = f(); note("1") => ~a 1 ~b
            local f = function(a, b) { note("1") }; f(G("a"), G("b")); note("2") => 1 ~b ~a 2
            local f = function(a, b) {}; f(G("a"), note("1")); note("2") => 1 ~a 2
            local t = [G("a")], f = function(a, b, c) {}; f(t[0], t.clear(), note("1")) => 1 ~a
            local t = [G("a"), [G("b")], G("c")]; t = null => ~a ~b ~c
            [G("a"), G("b"), G("c"), G("d"), G("e"), G("f"), G("g"), note("1")] => 1 ~a ~b ~c ~d ~e ~f ~g
            local C = class extends Guard { held = null }, c = C(log, "c"); c.held = G("h"); c = null => ~c ~h
            for (local i = 0; i < 2; note("s")) { local a = G("a" + i++); continue } => ~a0 s ~a1 s
            while (true) { local a = G("a"); break } note("1") => ~a 1
            foreach (a in [G("a"), G("b")]) note("1"); note("2") => 1 1 ~a ~b 2
            try { local a = G("a"); (function() { local b = G("b"); throw 1 })() } catch (e) { note("1") } => ~b ~a 1
            try { throw G("a") } catch (e) { note("1") } note("2") => 1 ~a 2
            local f = function() { note("1") }, g = function(f) { local a = G("a"); return f() }; g(f) => 1 ~a
            local g = (function() { local a = ::G("a"); yield 1; ::note("2") })(); resume g; note("1"); resume g => 1 2 ~a
            local g = (function(a) { local b = ::G("b"); yield 1 })(G("a")); resume g; note("1"); g = null => 1 ~a ~b
            local t = newthread(function() { local a = G("a"); suspend() }); t.call(); note("1"); t = null; note("2") => 1 ~a 2
            local a = G("a"), b = a.self(); a = null; note("1"); b = null; note("2") => 1 ~a 2
            local a = G("a"), b = Guard(a); b.meet(a); b.meet([a]); a = null; note("1") => ~a 1 ~a'
            local a = G("a"), f = a.name.bindenv(a); note(f()); a = null; note("1") => a ~a 1
            ::global <- G("a"); note("1"); delete ::global; note("2") => 1 ~a 2
            local t = {g = G("a")}; t.self <- t; t = null; note("1"); collectgarbage(); note("2") => 1 ~a 2
            local a = G("a"), t = {g = a}; t.self <- t; t = null; collectgarbage(); note("1"); a = null; note("2") => 1 ~a 2
            local C = class { static s = G("s"); f = G("f") }, c = C(); C = null; note("1"); c = null => 1 ~s ~f
            """)
    void hooksRunAsTheLastReferenceGoes(String script, String expected) throws ScriptException {
        for (String language : List.of("squirrel", "squirrel2")) {
            for (String freeze : List.of("never", "always")) {
                try (Fixture fixture = new Fixture(language, Fixture.EXACT.with("freeze", freeze))) {
                    String function = "function run() { " + script.replace("} note", "}\nnote") + " }\n";
                    for (String call : List.of("run()", "newthread(run).call()")) {
                        fixture.engine.eval(function + call);
                        assertEquals(expected, fixture.take(), language + ", " + freeze + ", " + call);
                    }
                    fixture.engine.close();
                    assertEquals("", fixture.take());
                }
            }
        }
    }
}
