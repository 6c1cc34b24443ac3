package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** What Java learns of a value that a script throws. */
public class CausesTest extends EachMode {
    @SuppressWarnings("DoNotCallSuggester")
    public static final class Orders {
        public final IOException refusal = new IOException("out of stock");

        public void place() throws IOException {
            throw refusal;
        }

        public void cancel() throws IOException {
            throw new IOException("out of stock");
        }

        public Object through(Callable<Object> callback) throws Exception {
            return callback.call();
        }
    }

    private final Orders orders = new Orders();

    private Throwable causeOf(String script) {
        return assertRefused("", script, Options.none(), Map.of("orders", orders))
                .getCause();
    }

    @Test
    void aJavaExceptionThatIsThrownOrThrownAgainIsTheCause() {
        String again = "try { orders.place(); } catch (e) { throw e; }";
        for (String script : List.of(
                "throw orders.refusal;",
                again,
                "try { " + again + " } catch (outer) { throw outer; }",
                "try { throw orders.refusal; } catch (e) { throw e; }",
                "try { orders.place(); } catch (e) { try { orders.cancel(); } catch (other) {} throw e; }",
                function("fail", "e", "throw e;") + local("kept", "[]")
                        + " try { orders.place(); } catch (e) { kept.push(e); } fail(kept[0]);",
                "orders.through(function() { " + again + " });",
                "[1, 2].sort(function(a, b) { throw orders.refusal; });")) {
            assertSame(orders.refusal, causeOf(script), script);
        }
    }

    @Test
    void itStaysTheCauseAcrossRunsAndLanguages() throws Exception {
        engine.put("orders", orders);
        engine.eval(define("kept", "0") + " try { orders.place(); } catch (e) { kept = e; }"
                + function("fail", "", "throw kept;"));
        assertSame(orders.refusal, failureOf("throw kept;").getCause());
        for (Lang otherLang : EnumSet.complementOf(EnumSet.of(lang))) {
            var other = otherLang.newEngine();
            other.put("fail", engine.get("fail"));
            assertSame(
                    orders.refusal,
                    assertThrows(DonguriException.class, () -> other.eval("try { fail(); } catch (e) { throw e; }"))
                            .getCause());
        }
    }

    @Test
    void theScriptStillCatchesText() throws Exception {
        engine.put("orders", orders);
        assertEquals("java.io.IOException: out of stock", caughtFrom("try { orders.place(); } catch (e) { throw e; }"));
    }

    @Test
    void anotherErrorWithTheSameWordsHasNoCause() {
        assertNull(causeOf("try { orders.place(); } catch (e) { " + raise("java.io.IOException: out of stock") + " }"));
    }

    @Test
    void aThrownTablesMessageIsTheReason() {
        assertEquals(
                "在庫なし",
                failureOf("throw " + table("code", "7", "message", quoted("在庫なし")) + ";")
                        .reason());
        assertEquals(
                "late",
                failureOf(either(
                                "class Late { message = \"late\"; }; throw Late();",
                                "class Late { property message { getter { return 'late'; } } } throw new Late();"))
                        .reason());
        if (lang == Lang.SQUIRREL) {
            assertEquals(
                    "E7: late",
                    failureOf("throw { message = \"late\" }.setdelegate({ _tostring = @() \"E7\" })")
                            .reason());
        }
    }
}
