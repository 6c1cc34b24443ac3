package io.donguri.squirrel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.testing.Garbage;
import io.donguri.testing.Lang;
import java.lang.ref.WeakReference;
import java.util.List;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Where Squirrel's own rules meet the objects of the host. */
public class HostBoundaryTest {
    public static final class Account {
        private long balance = 5;

        public long getBalance() {
            return balance;
        }

        public void setBalance(long value) {
            if (value < 0) {
                throw new IllegalArgumentException("overdrawn");
            }
            balance = value;
        }
    }

    @Test
    void aFailedUpdateInSquirrel2IsNotSilentWhenJavaRefusesIt() throws ScriptException {
        ScriptEngine engine = Lang.SQUIRREL2.newEngine();
        engine.put("account", new Account());
        engine.put("fixed", List.of(1L));
        assertEquals(0L, engine.eval("account.balance -= 5"));
        for (String update : List.of("account.balance -= 1", "account.balance--", "account[\"balance\"] += -1")) {
            ScriptException failure = assertThrows(ScriptException.class, () -> engine.eval(update));
            assertTrue(failure.getMessage().contains("overdrawn"), failure.getMessage());
        }
        assertThrows(ScriptException.class, () -> engine.eval("fixed[0]++"));
    }

    @Test
    void aCachedScriptDoesNotKeepAnObjectThatWasAConstant() throws Exception {
        Garbage.assertCollected(heldBy("getconsttable().HELD <- [held]", "HELD.len()"), "a constant");
    }

    @Test
    void aCachedScriptDoesNotKeepTheKeysOfATable() throws Exception {
        Garbage.assertCollected(heldBy("t <- {[held] = 1}", "local copy = clone t; copy.added <- 1"), "a key");
    }

    /** The global {@code held} of an engine that has run these scripts and is then dropped. */
    private static WeakReference<Object> heldBy(String... scripts) throws ScriptException {
        ScriptEngine engine = Lang.SQUIRREL.newEngine();
        Object held = new Account();
        engine.put("held", held);
        for (String script : scripts) {
            engine.eval(script);
        }
        return new WeakReference<>(held);
    }
}
